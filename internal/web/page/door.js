// Coming and going: the code in the address, and the Leave button.
/** @import {Table} from "./types.js" */
import { dialog, onClick } from "./dom.js";
import { send } from "./link.js";
import { mySeat } from "./seats.js";

const codeInAddress = () => location.hash.replace(/%20|[^a-z\d]/gi, "").toUpperCase().slice(0, 16);

/** The code of a link that has yet to be followed. */
let wanted = codeInAddress();
/** @type {Table | undefined} */
let here;

/** @param {string | undefined} code */
function setAddress(code) {
  const hash = code ? `#${code}` : "";
  if (location.hash !== hash) history.replaceState(null, "", location.pathname + hash);
}

function leave() {
  if (here?.phase !== "playing" || !mySeat(here)) send({ type: "leave" });
  else if (!dialog("leaving").open) dialog("leaving").showModal();
}

/** Notes where the server says we are, and follows a link from there. @param {Table | undefined} table */
export function arrive(table) {
  here = table;
  if (table?.code === wanted) wanted = "";
  if (table?.phase !== "playing") dialog("leaving").close();
  if (!wanted) {
    setAddress(table?.code);
  } else if (table) {
    leave();
  } else {
    const sent = send({ type: "enter", code: wanted });
    if (sent) wanted = "";
  }
}

addEventListener("hashchange", () => {
  wanted = codeInAddress();
  if (wanted && document.body.dataset.screen !== "name") arrive(here);
});

function stay() {
  wanted = "";
  dialog("leaving").close();
}

dialog("leaving").addEventListener("cancel", stay);
onClick("stay", stay);
onClick("leave", leave);
onClick("confirm-leave", () => {
  dialog("leaving").close();
  send({ type: "leave" });
});
