// Drums to stand on, crowns and confetti, for the end of a game and of an evening.
import { el, make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { pictureOf, posed } from "./figure.js";
import { still } from "./motion.js";
import { sound } from "./sound.js";

const mostOnADrum = 5;

/** Confetti. @param {number} each so many scraps of each character's colour */
function scraps(each) {
  const colors = Array.from({ length: each }, () => facts.colors).flat();
  return colors.map((seat, i) => styled(make("i", ""), { seat, x: (i * 0.618) % 1, late: Math.random() }));
}

export const hangingScraps = () => make("span", "scraps", ...scraps(2));

/** @param {string} character */
export const crowned = (character) => make("span", "hero", make("span", "crown"), posed("winner", character));

/** @param {number} place @param {string[]} characters all who share it @param {...HTMLElement} captions */
export function drum(place, characters, ...captions) {
  const figures = characters.slice(0, mostOnADrum).map((one) => (place === 1 ? crowned(one) : posed("standing", one)));
  const stand = styled(make("span", "drum", make("b", "", String(place))), { picture: `url(${pictureOf("drum", characters[0])})` });
  const step = make("div", place === 1 ? "step first" : "step", make("span", "troupe", ...figures), stand, ...captions);
  step.setAttribute("aria-hidden", "true");
  return styled(step, { count: figures.length });
}

export function celebrate() {
  sound("victory");
  if (still()) return;
  el("confetti").replaceChildren(...scraps(4));
}
