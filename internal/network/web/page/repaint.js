// A browser never asks again for a picture that failed to load, so the page does.

const retryMs = 1500;
let connections = 0;

/** @param {HTMLLinkElement} sheet */
function reload(sheet) {
  const copy = Object.assign(document.createElement("link"), { rel: sheet.rel, href: sheet.href });
  copy.addEventListener("load", () => { sheet.remove(); });
  copy.addEventListener("error", () => { copy.remove(); });
  sheet.after(copy);
}

/** A fragment makes an address new to the style, and leaves it the same to the cache. @param {HTMLElement} part */
function renew(part) {
  for (const name of [...part.style]) {
    const value = part.style.getPropertyValue(name);
    part.style.setProperty(name, value.replace(/(url\([^#)]*?)(#\d+)?("?\))/g, `$1#${connections}$3`));
  }
}

/** Call on each connection. Styles do not tell of their failures, so all their pictures are asked for again. */
export function repaint() {
  connections++;
  if (connections === 1) return;
  for (const sheet of document.querySelectorAll("link")) if (sheet.rel === "stylesheet") reload(sheet);
  for (const part of document.querySelectorAll('[style*="url("]')) if (part instanceof HTMLElement) renew(part);
}

/** @param {HTMLImageElement} image */
function retry(image) {
  if (image.isConnected) image.setAttribute("src", image.src);
}

document.addEventListener("error", ({ target }) => {
  if (target instanceof HTMLImageElement) setTimeout(retry, retryMs, target);
}, { capture: true });
