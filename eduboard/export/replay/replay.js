// Everything that is shown was drawn, worded and escaped by page.py; this only chooses the move. film.js stands before it.
const byId = (id) => document.getElementById(id);
const packed = Uint8Array.from(atob(byId("film").textContent), (letter) => letter.charCodeAt(0));
const { markup, moves } = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
const wide = matchMedia("(orientation: landscape) and (min-width: 960px)");
const READING_MILLISECONDS = 1200;
let line = [], place = 0, isAutoplaying = false, timer, endFilm = () => {};

function show(wanted, isFilmed = false) {
  endFilm();
  clearTimeout(timer);
  const last = line.length - 1;
  place = Math.max(0, Math.min(wanted, last));
  byId("story").innerHTML = line[place].story;
  byId("slider").max = last;
  byId("slider").value = place;
  byId("slider").setAttribute("aria-valuetext", byId("story").querySelector("h2").textContent);
  // Not "disabled", which would drop the keyboard's focus.
  byId("back").setAttribute("aria-disabled", place === 0);
  byId("forward").setAttribute("aria-disabled", place === last);
  if (place === last) setAutoplay(false);
  draw(isFilmed && place === wanted);
}

// A reel's last shot is the picture that the move leaves.
function draw(isFilmed) {
  document.querySelector("main").classList.toggle("wide", wide.matches);
  const reel = line[place][wide.matches ? "wide" : "upright"], board = byId("board");
  const film = { size: reel.size, markup: reel.markup.map((number) => markup[number]), shots: isFilmed ? reel.shots.slice(0, -1) : [] };
  board.replaceChildren();
  endFilm = playFilm(board, film, () => {
    board.innerHTML = reel.shots.at(-1).layers.map(([, number]) => film.markup[number]).join("");
    if (isAutoplaying) timer = setTimeout(() => show(place + 1, true), READING_MILLISECONDS);
  });
}

function setAutoplay(on) {
  isAutoplaying = on;
  byId("autoplay").setAttribute("aria-pressed", on);
}

function go(wanted, isFilmed) {
  setAutoplay(false);
  show(wanted, isFilmed);
}

// Another line opens where it leaves the last one.
function chooseLine() {
  const left = line;
  line = [];
  for (let at = Number(byId("line").value); at >= 0; at = moves[at].before) line.unshift(moves[at]);
  go(line.findIndex((move, at) => move !== left[at]));
}

const actions = {
  back: () => go(place - 1),
  forward: () => go(place + 1, true),
  picture: () => endFilm(),
  autoplay: () => {
    setAutoplay(!isAutoplaying);
    show(isAutoplaying ? (place + 1) % line.length : place, isAutoplaying);
  },
};
const keys = {
  Home: () => go(0),
  End: () => go(line.length),
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  // A presenter's clicker sends these.
  PageUp: actions.back,
  PageDown: actions.forward,
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("slider").addEventListener("input", (event) => go(Number(event.target.value)));
byId("line").addEventListener("change", chooseLine);
wide.addEventListener("change", () => show(place));
document.addEventListener("keydown", (event) => {
  if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey || event.target.id === "line") return;
  event.preventDefault();
  keys[event.key]();
});
chooseLine();
byId("trouble").hidden = true;
