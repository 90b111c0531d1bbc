// A roll that can end LCR: the roller and their rival face each other, over the faces that each hopes for.
/** @import {LcrView, Table} from "./types.js" */
import { flatDie } from "./dice.js";
import { abridged, el, make } from "./dom.js";
import { facesOf } from "./facts.js";
import { setMood, toy } from "./figure.js";
import { bowl, spot } from "./hand.js";
import { characterAt } from "./seats.js";
import { commas, say } from "./words.js";

const mostOnlookers = 6;

/** A roller who cannot win needs any face that does not lose. @param {Table} table @param {LcrView} view @param {number} seat */
function wishOf(table, view, seat) {
  const winsOn = view.deciding?.winsOn ?? {};
  const faces = ["L", "C", "R", "W", "."].filter((face) => facesOf(table).includes(face));
  const winning = faces.filter((face) => winsOn[face] === seat);
  if (winning.length > 0 || seat !== view.turn) return { words: say("wins on"), faces: winning, times: view.dice };
  return { words: say("needs"), faces: view.deciding?.winsOn ? faces.filter((face) => !winsOn[face]) : [], times: 1 };
}

/** @param {ReturnType<typeof wishOf>} wish */
function wishPicture({ words, faces, times }) {
  const count = times > 1 ? `×${times}` : "";
  const dice = make("span", "faces", ...faces.map(flatDie), count);
  if (faces.length > 1) dice.lastElementChild?.before(make("small", "", say("or")));
  const named = commas(faces.map((face) => (face === "." ? "•" : face)));
  return make("p", "wish", words, ...abridged(dice, `${named} ${count}`));
}

/** @param {Table} table @param {LcrView} view @param {number} seat @param {"roller" | "rival"} role */
function contender(table, view, seat, role) {
  const made = spot(table, view, seat, `contender ${role}`);
  const body = made.querySelector(".character");
  const wish = wishOf(table, view, seat);
  if (body instanceof HTMLElement && (role === "rival" || view.needsDots)) setMood(body, "determined");
  if (wish.faces.length > 0) made.lastElementChild?.before(wishPicture(wish)); // The chips stay last, where a flying one looks for them.
  return made;
}

/** @param {Table} table @param {LcrView} view */
export function drawDuel(table, view) {
  const roller = view.turn ?? 1;
  const rival = view.deciding?.contenders.find((seat) => seat !== roller);
  const others = view.seats.map((_, i) => i + 1).filter((seat) => seat !== roller && seat !== rival).slice(0, mostOnlookers);
  el("spots").replaceChildren(
    contender(table, view, roller, "roller"),
    ...(rival ? [contender(table, view, rival, "rival")] : []),
    make("p", "gallery", ...others.map((seat) => toy(characterAt(table, seat), "hopeful"))),
  );
  el("pot").replaceChildren(...bowl(view.pot));
}
