// What only the page can do for a panel: fill the screen, print, keep the focus, and notice that the kernel has gone.

function listenForComfort() {
  document.addEventListener("click", event => {
    const button = !event.defaultPrevented && event.target.closest?.(".eb-full");
    if (!button) return;
    const panel = [...document.querySelectorAll(".eduboard")].find(each => each.contains(button));
    if (document.fullscreenElement) document.exitFullscreen();
    else panel.requestFullscreen();
  });

  // A browser will not open a data link in a tab, but it will open the same bytes as a blob.
  document.addEventListener("click", event => {
    const link = !event.defaultPrevented && event.target.closest?.("a.eb-prints");
    if (!link) return;
    const bytes = Uint8Array.from(atob(link.href.split(",")[1]), letter => letter.charCodeAt(0));
    const tab = window.open(URL.createObjectURL(new Blob([bytes], { type: "text/html" })));
    if (!tab) return;
    event.preventDefault();
    tab.addEventListener("load", () => tab.print());
  });

  // A classroom's server has no HTTPS, and without it there is no navigator.clipboard.
  document.addEventListener("click", event => {
    const button = event.target.closest?.(".eb-copy");
    if (!button) return;
    button.previousElementSibling.select();
    button.toggleAttribute("data-copied", document.execCommand("copy"));
  });

  // On a narrow screen an activity's page opens below the fold. Its animation is there only to tell of that.
  document.addEventListener("animationstart", event => {
    if (event.animationName !== "eb-opened") return;
    (event.target.closest(".eb-desk") ?? event.target).scrollIntoView({ block: "nearest" });
  });

  // The list of moves folds away when it loses the focus. During a click, that would move the button that is pressed.
  document.addEventListener("mousedown", () => {
    const keys = document.querySelector(".eb-keys:focus-within");
    if (!keys || keys.matches(":hover")) return;
    keys.toggleAttribute("data-held", true);
    addEventListener("mouseup", () => setTimeout(() => keys.removeAttribute("data-held")), { capture: true, once: true });
  }, true);

  // When the control that the keyboard is on goes, the focus moves to the nearest that is left.
  let around = [], isKeyboard = false;
  const isUsable = element => element.isConnected && !element.disabled && element.getClientRects().length > 0;
  document.addEventListener("keydown", () => { isKeyboard = true; }, true);
  document.addEventListener("pointerdown", () => { isKeyboard = false; }, true);
  document.addEventListener("focusin", event => {
    around = [];
    for (let element = event.target; element.closest?.(".eduboard"); element = element.parentElement) around.push(element);
  });
  setInterval(() => {
    if (!isKeyboard || !around.length || isUsable(around[0])) return;
    const controls = around.filter(isUsable).map(box => [...box.querySelectorAll("button, select, input, textarea")].filter(isUsable));
    const nearest = controls.find(some => some.length);
    (nearest?.find(control => control.matches(".eb-main")) ?? nearest?.[0])?.focus({ preventScroll: true });
  }, 100);
}

// Calls `onChange(isGone)`, and returns a function that stops watching. A kernel that has restarted knows no old widget.
function watchKernel(kernel, onChange) {
  let hasEnded = false;
  const look = () => {
    hasEnded ||= kernel.isDisposed || ["restarting", "autorestarting", "dead"].includes(kernel.status);
    onChange(hasEnded || kernel.connectionStatus !== "connected");
  };
  const signals = [kernel?.statusChanged, kernel?.connectionStatusChanged, kernel?.disposed].filter(Boolean);
  signals.forEach(signal => signal.connect(look));
  return () => signals.forEach(signal => signal.disconnect(look));
}
