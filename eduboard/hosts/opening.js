// Says why a page does not open. It is in the JavaScript of 2009, so that the oldest tablet can say so too.

window.eduboardOpening = (function () {
  // A site's bare address opens in the browser's language. After a reload it is bare because English was chosen.
  if (window.eduboardSite && !location.search && window.performance && performance.navigation.type === 0) {
    LANGUAGES.slice(1).forEach(function (lang) {
      if (lang.slice(0, 2) === navigator.language.slice(0, 2)) history.replaceState(null, "", "?lang=" + lang + location.hash);
    });
  }
  var box = document.getElementById("opening"), asked = /[?&]lang=([a-z]{2})/i.exec(location.search);
  LANGUAGES.forEach(function (lang) {
    if (asked && lang.indexOf(asked[1].toLowerCase()) === 0) document.documentElement.lang = lang;
  });

  function isOpen() { return !box.getClientRects().length; }

  // The first cause is the true one. Should the page open after all, the note goes with the rest.
  function fail(why, cause) {
    if (box.hasAttribute("data-why")) return;
    box.setAttribute("data-why", why);
    document.getElementById("cause").textContent = (cause || "").slice(-300);
  }

  function whenOpen(act) {
    var looking = setInterval(function () { if (isOpen()) { clearInterval(looking); act(); } }, 200);
  }

  // The boards' layout needs all three. Every browser that has them also runs the scripts.
  var isFit = Boolean(window.CSS && CSS.supports("(container-type: inline-size) and (height: 1dvh) and selector(:has(a))"));
  if (!isFit) fail("browser");
  return { isFit: isFit, isOpen: isOpen, whenOpen: whenOpen, fail: fail };
})();
