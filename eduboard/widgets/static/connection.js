// On a page of Voilà or the app: keep the address, say when the kernel cannot be reached, and load again once it can.
// connection.py puts NOTES in front of this.

const ASK_EVERY = 2000, ANSWER_WITHIN = 6000, LONG_AWAY = 30000, LEAVING_TAKES = 10000, STUCK_AFTER = 20000;
// A page loads again by itself at most so often in a row: without having opened, and soon after it has.
const MOST_UNOPENED = 2, MOST_QUICK_TRIES = 6, SOCKET_WITHIN = 12000;

function showNote(name) {
  let note = document.getElementById("eb-connection");
  if (!name) return note?.remove();
  if (!note) {
    note = Object.assign(document.createElement("div"), { id: "eb-connection", role: "alert" });
    note.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 10000; padding: 14px 20px; background: #fff3b8;
      border-bottom: 3px solid #8a7a68; color: #3b2f2a; font: bold 20px/1.35 sans-serif; text-align: center; pointer-events: none`;
  }
  const lang = document.querySelector(".eduboard[lang]")?.lang ?? document.documentElement.lang;
  note.lang = lang in NOTES ? lang : "en";
  if (note.textContent !== NOTES[note.lang][name]) note.textContent = NOTES[note.lang][name];
  const parent = document.fullscreenElement ?? document.body;
  if (note.parentElement !== parent) parent.append(note);
}

// Tells whether websockets have been tried for a while, and none has brought a message. Call it before Voilà's scripts run.
function watchSockets() {
  let firstAt = Infinity, closed = 0, hasHeard = false;
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      firstAt = Math.min(firstAt, performance.now());
      this.addEventListener("message", () => { hasHeard = true; }, { once: true });
      this.addEventListener("close", () => closed++);
    }
  };
  return () => !hasHeard && (closed >= 3 || performance.now() - firstAt > SOCKET_WITHIN);
}

// The page's one connection. Panels tell it when they are `cutOff`, and which work they have `inHand`.
// `toResume` is the work that was in hand before the page came back by itself.
function keepConnected({ isOwnServer }) {
  if (window.eduboardConnection) return window.eduboardConnection;
  const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const address = new URL(location);
  const token = config.token ?? address.searchParams.get("token"), xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  const headers = { ...token && { Authorization: `token ${token}` }, ...xsrf && { "X-XSRFToken": xsrf } };
  const { resume = [], tries = 0, unopened = 0, ...state } = history.state ?? {};
  if (isOwnServer) address.searchParams.delete("back");
  history.replaceState(state, "", address);

  const toResume = new Set(resume), inHand = new Map();
  let isCutOff = false, isAsking = false, isComingBack = false, wasHidden = false, awaySince = null, leftAt = -Infinity;
  let loadedAt = performance.now(), lastingNote = null;
  // Only our own hosts' pages have this.
  const opening = window.eduboardOpening, isOpening = () => Boolean(opening && !opening.isOpen());
  const socketsAreBlocked = isOwnServer ? watchSockets() : () => false;

  function showAddress(query, isNewPage) {
    const here = new URL(location), token = here.searchParams.get("token");
    here.search = [token && new URLSearchParams({ token }), query].filter(Boolean).join("&");
    if (here.href === location.href) return;
    if (isNewPage) here.hash = "";
    history[isNewPage ? "pushState" : "replaceState"](null, "", here);
    if (isNewPage) toResume.clear();
  }

  function comeBack() {
    if (isOpening() && unopened >= MOST_UNOPENED) return opening.fail("stuck");
    // A page that fails as soon as it opens must not keep the server busy.
    const triesSoFar = performance.now() < LONG_AWAY ? tries : 0;
    if (triesSoFar >= MOST_QUICK_TRIES) lastingNote = "stops";
    showNote(lastingNote === "stops" ? lastingNote : "back");
    if (lastingNote === "stops") return;
    if (performance.now() < triesSoFar * ASK_EVERY) return;
    const here = new URL(location);
    if (isOwnServer) here.searchParams.set("back", config.kernelId);
    const counts = { tries: triesSoFar + 1, unopened: isOpening() ? unopened + 1 : 0 };
    history.replaceState({ ...history.state, resume: [...toResume, ...inHand.values()], ...counts }, "", here);
    isComingBack = true;
    leftAt = performance.now();
    location.reload();
  }

  // An outage or a sleep may have broken the websocket without either end knowing yet.
  const socketAnswers = () => Promise.race([
    window.jupyterapp?.widgetManager?.kernel.requestKernelInfo().then(() => true, () => false) ?? true,
    new Promise(done => setTimeout(done, ANSWER_WITHIN, false)),
  ]);

  async function ask() {
    if (isAsking || opening?.isFit === false || performance.now() < leftAt + LEAVING_TAKES) return;
    if (isOwnServer && !navigator.cookieEnabled) return showNote("cookies");
    isAsking = true;
    let status, kernel;
    const wasCutOff = isCutOff, late = new AbortController();
    // While a class loads its scripts over one Wi-Fi, a slow answer is no outage.
    setTimeout(() => late.abort(), isOpening() ? LONG_AWAY : ANSWER_WITHIN);
    try {
      const options = { headers, cache: "no-store", redirect: "error", signal: late.signal };
      const answer = await fetch(`${config.baseUrl}api/kernels/${config.kernelId}`, options);
      kernel = answer.ok && await answer.json();
      status = answer.status;
    } catch { /* No answer is the answer. */ }
    if (kernel && !kernel.missed && !isCutOff && (awaySince || wasHidden)) {
      wasHidden = false;
      if (!await socketAnswers()) isCutOff = true;
    }
    isAsking = false;
    if (performance.now() < leftAt + LEAVING_TAKES) return;
    // The server may have gone since it answered, and loading again would end on the browser's error page.
    if (isCutOff && !wasCutOff) return ask();
    // A hub's login may run out while the page's websocket still works.
    if (status === 403) return showNote(isOwnServer || isCutOff ? "old" : null);
    if (status !== 200 && status !== 404) {
      awaySince ??= Date.now();
      return showNote(Date.now() - awaySince > LONG_AWAY ? "long" : "away");
    }
    // The server answers, so loading again would mend nothing.
    if (kernel && !kernel.missed && !awaySince && isOpening() && socketsAreBlocked()) return opening.fail("sockets");
    // Voilà's scripts do not try again if a request fails while they start.
    const isStuck = isOpening() && (awaySince !== null || performance.now() - loadedAt > STUCK_AFTER * (unopened + 1));
    isCutOff ||= !kernel || kernel.missed || isStuck;
    awaySince = null;
    // A tab that nobody looks at needs no kernel yet.
    if (isCutOff && document.visibilityState === "visible") comeBack();
    else showNote(lastingNote);
  }

  const cutOff = () => { isCutOff = true; ask(); };
  // Another server is asked only in trouble or after a tap, or a Binder or a hub would never end for being idle.
  let wasTapped = false;
  addEventListener("pointerdown", () => { wasTapped = true; }, true);
  setInterval(() => {
    if (document.visibilityState === "visible" && (isOwnServer || isCutOff || wasTapped || awaySince)) ask();
    wasTapped = false;
  }, ASK_EVERY);
  addEventListener("online", ask);
  document.addEventListener("visibilitychange", () => {
    if (document.visibilityState === "visible") ask();
    // On another server a kernel that is only busy would be lost by loading again.
    else wasHidden = isOwnServer;
  });
  addEventListener("popstate", () => toResume.clear());
  document.addEventListener("load", () => { loadedAt = performance.now(); }, true);
  addEventListener("error", event => event.target.src?.startsWith(location.origin) && cutOff(), true);
  // Voilà drops its connection here, which is no fault to mend.
  addEventListener("beforeunload", () => { leftAt = performance.now(); }, true);
  // Voilà ends its kernel only on beforeunload, which an iPad never sends.
  addEventListener("pagehide", event => {
    if (isOwnServer && (isComingBack || event.persisted)) return;
    fetch(`${config.baseUrl}voila/api/shutdown/${config.kernelId}`, { method: "POST", headers, keepalive: true }).catch(() => {});
  });
  addEventListener("pageshow", event => { if (event.persisted) { leftAt = -Infinity; cutOff(); } });
  return window.eduboardConnection = { cutOff, warn: name => showNote(lastingNote = name), inHand, toResume, showAddress };
}
