// One tap, one act; controls.py has the kernel's half. These listeners serve every panel on the page, and outlive
// each, since the second half of a double tap may come when its panel has gone.

// As long and as far apart as the halves of a double tap can be.
const DOUBLE_MS = 500, DOUBLE_PIXELS = 30;

const panelOf = element => element?.closest?.(".eduboard");
const controlOf = element => (panelOf(element) && !element.closest(".eb-film") ? element.closest('[class*="eb-tap-"]') : null);

// The link of the nearest panel that has one. A panel within another is heard through the outer until then.
function linkOf(element) {
  const panel = panelOf(element);
  return panel && (panel.querySelector(":scope > .eb-page-link")?.link ?? linkOf(panel.parentElement));
}

function nameOf(control) {
  const [, number, revision] = control.className.match(/eb-tap-(\d+)-(\d+)/);
  return { control: Number(number), revision: Number(revision) };
}

function sendFiles(upload, files) {
  linkOf(upload).sendFiles(nameOf(upload).control, [...files].slice(0, upload.matches(".eb-many") ? undefined : 1));
}

function listenToTaps() {
  const on = (types, listener, options) => types.split(" ").forEach(type =>
    document.addEventListener(type, listener, { capture: true, ...options }));
  const swallow = event => { event.preventDefault(); event.stopPropagation(); };
  // The last tap: when, where, and how to send it again.
  let last = null, isSecondHalf = false, isEdited = false;
  const isSoon = event => Boolean(last) && event.timeStamp - last.time < DOUBLE_MS;
  // It stays in the page, since Safari may drop a loose one while its dialog is open.
  const chooser = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true }));

  function tapOn(control, x, y) {
    const box = control.getBoundingClientRect(), link = linkOf(control);
    const tap = { event: "tap", ...nameOf(control), x: (x - box.x) / box.width, y: (y - box.y) / box.height };
    return () => { link.sendTap(tap, isEdited); isEdited = false; };
  }

  on("pointerdown", event => {
    isSecondHalf = isSoon(event) && Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_PIXELS;
  });
  // Whatever has come under the finger must not open, take the focus or select anything.
  on("mousedown dblclick", event => isSecondHalf && swallow(event));
  on("input change", event => {
    // Enter itself makes a field report a change, which is no new typing.
    if (event.type === "change" && event.target.closest?.(".eb-submits")) return;
    if (panelOf(event.target)) [last, isEdited] = [null, true];
  });

  on("click", event => {
    if (event.target === chooser) return;
    const box = event.target.getBoundingClientRect?.(), isKey = event.detail === 0 && box;
    const [x, y] = isKey ? [box.x + box.width / 2, box.y + box.height / 2] : [event.clientX, event.clientY];
    const control = linkOf(event.target) && controlOf(event.target), now = { time: event.timeStamp, x, y, isKey };
    // A second Enter goes to wherever the first has put the focus.
    if (last && (isKey ? isSoon(event) && last.isKey : isSecondHalf)) {
      swallow(event);
      last.time = event.timeStamp;
      last.send?.();
    } else if (control?.matches(".eb-upload")) {
      swallow(event);
      last = now;
      Object.assign(chooser, { value: "", multiple: control.matches(".eb-many"), onchange: () => sendFiles(control, chooser.files) });
      chooser.click();
    } else if (control) {
      swallow(event);
      last = { ...now, send: tapOn(control, x, y) };
      last.send();
    } else {
      // A link or a fold acts by itself, and must act only once as well.
      last = panelOf(event.target) && event.target.closest("a, summary, .eb-film, .eb-full") ? now : null;
    }
  });

  on("pointermove", event => {
    const slider = event.buttons === 1 && controlOf(event.target)?.closest(".eb-drags");
    if (slider && linkOf(slider)) tapOn(slider, event.clientX, event.clientY)();
  });

  // ipycanvas only paints. Left to listen, it would swallow every key, stop the wheel and swipes from
  // scrolling, scroll the page itself on a click, and send the kernel each pixel that the mouse crosses.
  on("mousedown mouseup mousemove mouseout wheel touchstart touchmove touchend touchcancel keydown",
    event => event.target.matches?.(".eb-board canvas") && event.stopPropagation(), { passive: true });

  // Panels keep JupyterLab's shortcuts out, further down. The one that saves is handed on to the cell.
  on("keydown", event => {
    const cell = panelOf(event.target)?.closest(".jp-Cell");
    if (!cell || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
    swallow(event);
    cell.dispatchEvent(new KeyboardEvent("keydown", event));
  });

  // Enter in such a field presses the next button. While Chinese is typed, Enter only picks a word: 229 says so.
  on("keydown", event => {
    const form = event.key === "Enter" && event.keyCode !== 229 && event.target.closest?.(".eb-submits")?.parentElement;
    const isNext = button => button.offsetParent && event.target.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (form) [...form.querySelectorAll("button")].find(isNext)?.click();
  });

  on("keydown", event => {
    if (event.key !== "Enter" && event.key !== " ") last = null;
    // The keyboard plays through the list, so a canvas is no stop.
    if (event.key === "Tab") document.querySelectorAll(".eb-board canvas").forEach(canvas => { canvas.tabIndex = -1; });
  });

  on("focusin click", event => {
    if (!panelOf(event.target)) return;
    // Otherwise, on our lists and buttons, JupyterLab takes the arrows to change cell and "x" to cut it.
    event.target.dataset.lmSuppressShortcuts = true;
    if (event.target.matches("textarea[readonly]")) event.target.select();
  });

  on("dragover drop", event => {
    const uploads = event.dataTransfer.types.includes("Files") && panelOf(event.target)?.querySelectorAll(".eb-upload");
    const upload = [...uploads || []].find(button => button.offsetParent);
    if (!upload) return;
    swallow(event);
    if (event.type === "drop") sendFiles(upload, event.dataTransfer.files);
  });
}
