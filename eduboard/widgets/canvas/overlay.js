// Lies over a board's canvas; board.py joins film.js and painter.js to the front of this file.

// By then the picture that a film has uncovered is painted, and a child has not yet made the next move.
const SPARE_TIME_MS = 200;

export default {
  render({ model, el }) {
    el.innerHTML = `<svg class="eb-sprites" aria-hidden="true">${model.get("sprites")}</svg>
      <div class="eb-film" hidden><svg aria-hidden="true" stroke-linejoin="round" stroke-linecap="round"></svg></div>`;
    const screen = el.querySelector(".eb-film"), svg = screen.firstElementChild;
    let end = () => {}, timer, spareTimer, measured, manager;
    model.widget_manager.get_model(model.get("manager")).then(found => { manager = found; }, () => { /* It is closed. */ });
    const send = message => { try { model.send(message); } catch { /* The kernel has gone. */ } };

    const onFilm = ({ number, film }) => {
      end();
      if (!film || !el.offsetWidth || document.hidden) return send({ ended: number });
      clearTimeout(spareTimer);
      screen.hidden = false;
      end = playFilm(svg, film, () => {
        screen.hidden = true;
        releaseFrames(manager);
        send({ ended: number });
        spareTimer = setTimeout(layOutEnd, SPARE_TIME_MS, svg, film);
      });
      // The film covers the canvas, whose new picture would only hold up its first frames.
      if (manager && !screen.hidden) holdFrames(manager);
    };
    model.get("layout").on("msg:custom", onFilm);
    screen.addEventListener("click", () => end());
    // The keyboard skips it too: by Escape, or by going to a move in the list, which the film would cover.
    const onKey = event => ["Escape", "ArrowUp", "ArrowDown"].includes(event.key)
      && event.target.closest?.(".eduboard")?.contains(el) && end();
    document.addEventListener("keydown", onKey, true);

    const tell = box => {
      if (box.width && box.height && JSON.stringify(box) !== measured) {
        measured = JSON.stringify(box);
        send(box);
      }
    };
    const observer = new ResizeObserver(() => {
      // Measured now: between two frames the box may have a passing size, whose end the observer would not report.
      const box = { width: el.offsetWidth, height: el.offsetHeight, density: devicePixelRatio };
      // A window that is being dragged would ask for a picture for each pixel.
      clearTimeout(timer);
      timer = setTimeout(tell, measured ? 50 : 0, box);
    });
    observer.observe(el);
    return () => {
      observer.disconnect();
      document.removeEventListener("keydown", onKey, true);
      model.get("layout").off("msg:custom", onFilm);
      end();
      clearTimeout(spareTimer);
    };
  },
};
