// The page's Python. It gets the link, answers with its widget's id, and then trades the frames of a websocket.
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide-core.js";
import lockFileContents from "./pyodide-lock.js";

const LESSONS = "/lessons", fetchFromHost = self.fetch;
const settled = request => new Promise((done, fail) => {
  request.onsuccess = request.oncomplete = () => done(request.result);
  request.onerror = request.onabort = () => fail(request.error);
});

// The page does the fetching, so that it can show the progress and keep a copy.
const parts = {};
const part = name => parts[name] ??= (() => {
  let give;
  return Object.assign(new Promise(done => { give = done; }), { give });
})();
const PYODIDE_ASKS_FOR = { "pyodide.asm.wasm": "python.bin", "python_stdlib.zip": "boot.bin" };
self.fetch = async address => {
  const name = PYODIDE_ASKS_FOR[String(address).split("/").pop()];
  return name ? new Response(await part(name), { headers: { "Content-Type": "application/wasm" } }) : fetchFromHost(address);
};

// Own lessons are files, each named by its content. Each is stored by itself, so two tabs lose nothing of each other's.
async function keptLessons(files, owner) {
  files.mkdirTree(`${LESSONS}/earlier`);
  const paths = () => [LESSONS, `${LESSONS}/earlier`]
    .flatMap(folder => files.readdir(folder).filter(name => name.endsWith(".md")).map(name => `${folder}/${name}`));
  const write = ({ path, text, saved }) => { files.writeFile(path, text); files.utime(path, saved, saved); };
  const name = `eduboard ${owner}`, otherTabs = new BroadcastChannel(name);
  let database;
  try {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("lessons", { keyPath: "path" });
    database = await settled(opening);
    (await settled(database.transaction("lessons").objectStore("lessons").getAll())).forEach(write);
  } catch { /* It matters only once there is something to store. */ }
  let stored = paths();
  otherTabs.onmessage = ({ data: { added, gone } }) => {
    added.forEach(write);
    gone.filter(path => stored.includes(path)).forEach(path => files.unlink(path));
    stored = paths();
  };
  return async () => {
    const before = stored, now = stored = paths(), gone = before.filter(path => !now.includes(path));
    const added = now.filter(path => !before.includes(path))
      .map(path => ({ path, text: files.readFile(path, { encoding: "utf8" }), saved: +files.stat(path).mtime }));
    if (!added.length && !gone.length) return;
    otherTabs.postMessage({ added, gone });
    try {
      const change = database.transaction("lessons", "readwrite"), lessons = change.objectStore("lessons");
      added.forEach(lesson => lessons.put(lesson));
      gone.forEach(path => lessons.delete(path));
      await settled(change);
      postMessage({ stored: true });
    } catch {
      postMessage({ unstored: true });
    }
  };
}

async function start() {
  const indexURL = new URL(".", location).href;
  const python = await loadPyodide({ indexURL, lockFileContents, createPyodideModule });
  python._api.on_fatal = error => postMessage({ failed: String(error) });
  python.runPython(new TextDecoder().decode(await part("importer.bin")));
  python.runPython("lambda archive: unpack(archive.to_bytes())")(await part("archive.bin"));
  const page = python.pyimport("eduboard.hosts.site.worker.page");
  page.prepare();
  const { isTeachers, address, query, fragment } = await part("link");
  const storeLessons = await keptLessons(python.FS, `${address} ${isTeachers ? "teacher" : "pupil"}`);
  const send = bytes => {
    const frame = bytes.toJs().buffer;
    postMessage({ frame }, [frame]);
  };
  const widget = page.open_page(isTeachers, address, query, fragment, LESSONS, send);
  const hear = python.runPython("lambda hear: lambda frame: hear(frame.to_bytes())")(page.MESSENGER.hear);
  storeLessons();
  onmessage = ({ data }) => { hear(data); storeLessons(); };
  for (const name in parts) delete parts[name];
  postMessage({ widget });
}

onmessage = ({ data }) => part(data.name).give(data.content);
// Pyodide only warns of a WebAssembly that will not compile, and then waits for ever.
console.warn = (...words) => postMessage({ warning: words.join(" ") });
start().catch(error => postMessage({ failed: String(error) }));
