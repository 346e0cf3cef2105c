// What is wrong with the layout of the first panel on the page, as a list of sentences.
() => {
  const SMALLEST_TYPE = 12, SMALLEST_CONTROL = 44, SMALLEST_SCROLLING_BOX = 250, SMALLEST_DRAWER = 100;
  const panel = document.querySelector(".eduboard"), faults = [], things = [];
  const isSeen = element => element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    && !element.closest(".eb-unseen, .eb-unlabelled > label, svg");
  const nameOf = node => `"${(node.textContent.trim() || node.ariaLabel || node.placeholder || node.className).slice(0, 40)}"`;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  const isWider = (box, frame) => box.left < frame.left - 1 || box.right > frame.right + 1;
  const isTaller = (box, frame) => box.top < frame.top - 1 || box.bottom > frame.bottom + 1;

  function add(node, owner, box) {
    if (isWider(box, { left: 0, right: innerWidth })) faults.push(`${nameOf(node)} leaves the window`);
    for (let around = owner; panel.contains(around); around = around.parentElement) {
      const { overflowY } = getComputedStyle(around), frame = around.getBoundingClientRect();
      if (overflowY === "visible" && around !== panel && !around.matches("button")) continue;
      const scrolls = ["auto", "scroll"].includes(overflowY);
      if (isWider(box, frame) || (!scrolls && isTaller(box, frame))) faults.push(`${nameOf(node)} is cut off`);
      box = common(box, frame);
      if (box.bottom <= box.top) return;
    }
    things.push({ node, box });
  }

  for (const element of [...panel.querySelectorAll("*")].filter(isSeen)) {
    const style = getComputedStyle(element), size = parseFloat(style.fontSize), box = element.getBoundingClientRect();
    const isField = element.matches("select, input, textarea"), isControl = isField || element.matches("button, a.eb-link, summary");
    if (isControl || element.matches(".eb-board")) add(element, element.parentElement, box);
    if (isControl && !element.closest(".eb-tile, .eb-rung") && Math.min(box.width, box.height) < SMALLEST_CONTROL - 1) {
      faults.push(`${nameOf(element)} is too small for a finger`);
    }
    const scrolls = ["auto", "scroll"].includes(style.overflowY) && element.scrollHeight > element.clientHeight + 1;
    // On a phone the drawer shares the window with the board.
    if (scrolls && box.height < (element.closest(".eb-drawer") ? SMALLEST_DRAWER : SMALLEST_SCROLLING_BOX)) faults.push(`${nameOf(element)} scrolls in a small box`);
    const texts = element.matches(".eb-icon") ? [] : [...element.childNodes].filter(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if ((isField || texts.length) && size < SMALLEST_TYPE) faults.push(`${nameOf(element)} has type of ${size} pixels`);
    for (const text of isField ? [] : texts) {
      const range = new Range();
      range.selectNode(text);
      for (const { left, right, top, height } of range.getClientRects()) {
        // A line's own box is as tall as the font's tallest sign.
        if (right > left) add(text, element, { left, right, top: top + (height - size) / 2, bottom: top + (height + size) / 2 });
      }
    }
  }
  things.forEach((one, index) => things.slice(0, index).forEach(other => {
    const { left, right, top, bottom } = common(one.box, other.box);
    if (right - left > 1 && bottom - top > 1 && !other.node.contains(one.node)) faults.push(`${nameOf(one.node)} lies on ${nameOf(other.node)}`);
  }));
  return [...new Set(faults)];
}
