// Plays a film of film.py in an <svg>, whose page holds the sprites.

const GLIDE_MS = 450;
// Where motion is reduced, a shorter shot would only flicker.
const SHORTEST_STILL_MS = 400;
// The layers that each <svg> was left with. A film starts much as the last one ended, and sprites are slow to lay out.
const lastLayers = new WeakMap();

function keyframes(poses) {
  const frames = poses.map(([offset, x, y, scale, turn, opacity]) =>
    ({ offset, opacity, easing: "ease-in-out", transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})` }));
  return [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }];
}

function groupOf(markup) {
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  group.innerHTML = markup;
  return group;
}

function follow(group, poses, duration) {
  Object.assign(group.style, { transformBox: "fill-box", transformOrigin: "50% 100%" });
  group.animate(keyframes(poses), { duration, fill: "both" });
}

function glide(group, from, timing) {
  const to = group.getBBox(), across = from.width / to.width || 1, down = from.height / to.height || 1;
  // Text that has changed its width must not be squeezed.
  const [a, d] = [across, down].map(scale => Number.isFinite(scale) && !group.querySelector("text") ? scale : 1);
  const x = from.x + from.width / 2 - (to.x + to.width / 2) * a, y = from.y + from.height / 2 - (to.y + to.height / 2) * d;
  group.removeAttribute("style");
  if (Math.abs(x) + Math.abs(y) > 0.5) group.animate({ transform: [`matrix(${a}, 0, 0, ${d}, ${x}, ${y})`, "none"] }, timing);
}

function stopAnimations(svg) {
  svg.getAnimations({ subtree: true }).forEach(animation => animation.cancel());
}

// Goes from the layers in sight to a shot's, and returns those. What has not changed is not drawn again.
function showShot(svg, film, shot, before, isStill) {
  const duration = shot.seconds * 1000, timing = { duration: Math.min(duration, GLIDE_MS), easing: "ease-in-out" };
  const moves = duration > 0 && !isStill, left = new Set(before);
  const layers = shot.layers.map(([key, number]) => {
    const markup = film.markup[number];
    const old = before.find(each => left.has(each) && each.key === key && (key || each.markup === markup));
    left.delete(old);
    const isSame = old?.markup === markup;
    return { key, markup, group: isSame ? old.group : groupOf(markup), isNew: !old, from: moves && key && old && !isSame && old.group.getBBox() };
  });
  // A piece that has gone stays just above the layer that it lay on.
  const order = [...layers], leaving = moves ? [...left].filter(old => old.key) : [];
  for (const old of leaving) {
    const under = before.slice(0, before.indexOf(old)).reverse()
      .map(each => order.findIndex(layer => layer === each || (each.key ? layer.key === each.key : layer.group === each.group)))
      .find(place => place >= 0);
    order.splice((under ?? order.findIndex(layer => layer.key) - 1) + 1 || order.length, 0, old);
  }
  const groups = order.map(layer => layer.group);
  [...svg.children].filter(child => !groups.includes(child)).forEach(child => child.remove());
  groups.forEach((group, place) => svg.children[place] === group || svg.insertBefore(group, svg.children[place] ?? null));

  for (const layer of moves ? order : []) {
    if (shot.ways[layer.key]) follow(layer.group, shot.ways[layer.key], duration);
    else if (leaving.includes(layer)) layer.group.animate({ opacity: [1, 0] }, { ...timing, fill: "both" });
    else if (layer.key && layer.isNew) layer.group.animate({ opacity: [0, 1] }, timing);
    else if (layer.from) glide(layer.group, layer.from, timing);
  }
  for (const [number, poses, still] of shot.actors) {
    const frames = keyframes(isStill ? [poses[Math.min(still, poses.length - 1)]] : poses);
    const actor = svg.appendChild(groupOf(film.markup[number]));
    if (isStill) Object.assign(actor.style, { transform: frames[0].transform, opacity: frames[0].opacity });
    else actor.animate(frames, { duration, fill: "both" });
  }
  return layers;
}

// Lays out a film's last picture, which is the next one's first, even if it was skipped and the <svg> is hidden.
function layOutEnd(svg, film) {
  const cut = { ...film.shots.at(-1), seconds: 0, actors: [] };
  lastLayers.set(svg, showShot(svg, film, cut, lastLayers.get(svg), true));
  svg.getBBox();
}

// Returns a function that ends the film early. `onEnd` is called either way, once, and must hide or fill the <svg>.
function playFilm(svg, film, onEnd) {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches, shots = [...film.shots];
  let layers = lastLayers.get(svg) ?? [], timer, hasEnded = false;
  const end = () => {
    if (hasEnded) return;
    hasEnded = true;
    clearTimeout(timer);
    stopAnimations(svg);
    lastLayers.set(svg, layers);
    onEnd();
  };
  const next = () => {
    const shot = shots.shift(), duration = shot?.seconds * 1000;
    if (!shot) return end();
    layers = showShot(svg, film, shot, layers, isStill);
    if (duration > (isStill ? SHORTEST_STILL_MS : 0)) timer = setTimeout(() => { stopAnimations(svg); next(); }, duration);
    else next();
  };
  svg.setAttribute("viewBox", `0 0 ${film.size[0]} ${film.size[1]}`);
  next();
  return end;
}
