// Tells a browser that is too old for the page so. It is ES3, and no module, so that any browser can read it.
if (!window.HTMLDialogElement || !window.CSS || !CSS.supports("selector(:has(a))")) {
  document.body.className = "outdated";
  document.body.textContent = "This browser is too old for the game. It needs iOS 15.4, Chrome 105 or Firefox 121, " +
    "or newer. Update it, or ask the host for a chair at their screen.";
}
