// The page's half of painter.py. ipycanvas's manager draws each frame after a private promise, `currentProcessing`.

// By manager, since all views of a board have one, and whichever is uncovered first needs the picture.
const releases = new WeakMap();

// Frames that come from now on wait, in their order.
function holdFrames(manager) {
  releaseFrames(manager);
  const released = new Promise(release => releases.set(manager, release));
  manager.currentProcessing = manager.currentProcessing.then(() => released);
}

// They are drawn before the page is next painted.
function releaseFrames(manager) {
  releases.get(manager)?.();
}
