// Tells a browser that is too old for the page so. It is ES3, and no module, so that any browser can read it.
if (!window.HTMLDialogElement || !window.CSS || !CSS.supports("selector(:has(a))")) {
  document.body.className = "outdated";
  document.body.textContent = document.getElementsByClassName("too-old")[0].textContent;
}
