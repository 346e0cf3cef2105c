// Starts the worker, stands in for the server that Voilà's scripts expect, and keeps the site for use offline.

const { version, isTeachers, sizes } = window.eduboardSite, opening = window.eduboardOpening;
const address = new URL(".", location).href, root = `${address}${version}/`, fetchFromHost = window.fetch.bind(window);
const OURS = `eduboard ${address} `, VERSIONS_KEPT = 2, SILENT_AFTER = 100000;
const progress = document.querySelector("#opening progress"), bytes = Object.values(sizes).reduce((sum, size) => sum + size);
const downloaded = new Map();
let received = 0, silence;

// A stalled download, or a worker that the tablet has ended, tells nobody. If it does go on, the page still opens.
function unlessMoreHappens(why) {
  clearTimeout(silence);
  silence = setTimeout(() => opening.fail(why), SILENT_AFTER);
}

async function download(name) {
  const answer = await fetchFromHost(root + name, { cache: "no-cache" }), chunks = [];
  if (!answer.ok) throw new Error(`${name}: ${answer.status}`);
  for (let reader = answer.body.getReader(), read; !(read = await reader.read()).done;) {
    chunks.push(read.value);
    received += read.value.length;
    unlessMoreHappens(received < bytes ? "download" : "python");
    // Python's start has no steps to count, so from here the bar just moves.
    if (received < bytes) progress.value = received / bytes;
    else progress.removeAttribute("value");
  }
  const content = new Blob(chunks), isGzip = name === "python.bin" || name === "boot.bin";
  // A filter's own page, or an upload that is half done.
  if (content.size !== sizes[name]) throw new Error(`${name}: ${content.size} / ${sizes[name]}`);
  downloaded.set(root + name, content);
  return new Response(isGzip ? content.stream().pipeThrough(new DecompressionStream("gzip")) : content).arrayBuffer();
}

// This version is kept once it has worked. Its pages go in last, so a page that is found there has all its files.
async function keepForOffline(wanted) {
  // There is none on plain HTTP, or in some private windows.
  if (!navigator.serviceWorker) return;
  await navigator.serviceWorker.register("offline.js");
  const kept = await caches.open(OURS + version);
  await Promise.all([...new Set([...downloaded.keys(), ...wanted])].map(async file => {
    if (await kept.match(file)) return;
    await (downloaded.has(file) ? kept.put(file, new Response(downloaded.get(file))) : kept.add(new Request(file, { cache: "force-cache" })));
  }));
  downloaded.clear();
  const names = (await caches.keys()).filter(name => name.startsWith(OURS));
  const earlier = await Promise.all(names.map(async name => (await (await caches.open(name)).keys()).map(request => request.url)));
  const here = location.href.replace(/(index\.html)?([?#].*)?$/, "");
  for (const page of new Set([address, here, ...earlier.flat().filter(file => !file.slice(address.length).includes("/"))])) {
    const answer = await fetchFromHost(page, { cache: "no-cache" }).catch(() => null), text = answer?.ok ? await answer.text() : "";
    if (text.includes(version)) await kept.put(page, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  }
  if (!await kept.match(here)) return;
  // A tab of the version before may still be open. Being the last that worked, this one must also be found first.
  const others = names.filter(name => name !== OURS + version), isLast = names.at(-1) === OURS + version;
  await Promise.all((isLast ? others.slice(0, 1 - VERSIONS_KEPT) : others).map(name => caches.delete(name)));
  await navigator.serviceWorker.ready;
  document.documentElement.dataset.offline = version;
}

function start() {
  const worker = new Worker(`${root}worker.js`, { type: "module" });
  let socket, hasFailed = false, onReady;
  const ready = new Promise(done => { onReady = done; });

  function fail(why, cause) {
    hasFailed = true;
    worker.terminate();
    if (opening.isOpen()) window.eduboardConnection?.cutOff();
    else opening.fail(why, cause);
  }

  addEventListener("error", event => event.target.src?.startsWith(root) && !opening.isOpen() && fail("download", event.target.src), true);
  worker.onerror = event => opening.isOpen() || fail("download", event.message);
  worker.onmessage = ({ data }) => {
    if (data.frame) return socket?.onmessage?.({ data: data.frame });
    if (data.failed || data.warning?.startsWith("wasm instantiation failed")) return fail("python", data.failed ?? data.warning);
    // This may be the only copy of a teacher's lesson, so the browser is asked never to clear it by itself.
    if (data.stored && isTeachers) return navigator.storage?.persist?.();
    if (data.unstored && isTeachers) return window.eduboardConnection?.warn("unstored");
    if (!data.widget) return;
    const output = document.querySelector("[type='application/vnd.voila.cell-output+json']");
    output.textContent = output.textContent.replace('"model_id": ""', `"model_id": "${data.widget}"`);
    onReady();
    unlessMoreHappens("stuck");
  };
  worker.postMessage({ name: "link", content: { isTeachers, address, query: location.search.slice(1), fragment: location.hash.slice(1) } });
  unlessMoreHappens("download");
  for (const name in sizes) {
    download(name).then(content => worker.postMessage({ name, content }, [content]), error => fail("download", error.message));
  }

  window.WebSocket = class {
    protocol = "v1.kernel.websocket.jupyter.org";
    constructor() { socket = this; setTimeout(() => this.onopen()); }
    send(frame) { worker.postMessage(frame); }
    close() {}
  };
  // Voilà says goodbye to its server, and asks it whether the kernel is there.
  navigator.sendBeacon = () => true;
  window.fetch = async (request, options) => {
    if (!/(^|\/)api\/(kernels|shutdown)\/worker/.test(request.url ?? request)) return fetchFromHost(request, options);
    await ready;
    return new Response(JSON.stringify({ id: "worker", name: "eduboard" }), { status: hasFailed ? 404 : 200 });
  };

  // A link that was cut short may be followed by the whole one, for which a browser loads nothing.
  const first = new URL(location);
  addEventListener("hashchange", () => location.hash && location.hash !== first.hash && location.reload());

  opening.whenOpen(async () => {
    document.querySelector("#opening .waiting").remove();
    // The front page has no board, so a board's scripts have not been asked for yet.
    await jupyterapp.widgetManager.loadClass("CanvasModel", "ipycanvas", "*").catch(() => {});
    const loaded = performance.getEntriesByType("resource").map(entry => entry.name).filter(name => name.startsWith(root));
    keepForOffline([...loaded, ...["worker.js", "pyodide.js", "pyodide-core.js", "pyodide-lock.js"].map(name => root + name)]).catch(console.warn);
  });
}

if (!window.DecompressionStream) opening.fail("browser");
else if (!window.WebAssembly || location.protocol === "file:") opening.fail(window.WebAssembly ? "file" : "python");
else if (opening.isFit) try { start(); } catch (error) { opening.fail("stuck", error.message); }
