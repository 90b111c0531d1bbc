// Wording the page's own messages, from the part of the catalogue that comes with the facts.
import { facts, onFacts } from "./facts.js";

/** A place for a value, as in Go's fmt: %s, %d or %[2]s. */
const slot = /%(?:\[(\d+)\])?([sd%])/g;
/** A character of the blocks that Unicode keeps for right-to-left scripts. */
const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const isolatedPart = /\u2068[^\u2069]*\u2069/g;
const wordedAttributes = ["aria-label", "placeholder"];

/** @type {Intl.PluralRules} */
let plurals;
/** @type {Intl.NumberFormat} */
let numbers;

/** Keeps a right-to-left name from reordering the words and figures beside it, as lang.Isolate does. @param {string} text */
export const isolate = (text) => (rightToLeft.test(text.replace(isolatedPart, "")) ? `\u2068${text}\u2069` : text);

/** The first number among the values picks the plural form. @param {string} text @param {(string | number)[]} values */
function formatOf(text, values) {
  const wording = facts.messages[text] ?? text;
  if (typeof wording === "string") return wording;
  const count = values.find((value) => typeof value === "number") ?? 0;
  return wording[`=${count}`] ?? wording[plurals.select(count)] ?? wording.other;
}

/**
 * Words a message that the facts or index.html name. Slots are filled in one pass, so a name stays as typed.
 * @param {string} text @param {...(string | number)} values
 */
export function sayListed(text, ...values) {
  let place = 0;
  return formatOf(text, values).replace(slot, (_, /** @type {string | undefined} */ index, verb) => {
    if (verb === "%") return "%";
    place = index ? Number(index) : place + 1;
    const value = values[place - 1];
    return typeof value === "number" ? numbers.format(value) : isolate(value);
  });
}

/** Words a message, which must be written out at the call: the server reads it there. */
export const say = sayListed;

/** Puts whole sentences one after another. @param {string[]} all */
export const sentences = (all) => all.reduce((text, next) => (text ? say("%s %s", text, next) : next), "");

/** "a, b, c" @param {string[]} items */
export const commas = (items) => items.reduce((text, next) => (text ? say("%s, %s", text, next) : next), "");

/** "a, b and c" @param {string[]} items two or more */
export const and = (items) => say("%s and %s", commas(items.slice(0, -1)), items[items.length - 1]);

/** The texts of index.html, each with its message. They are read before any script has added to them. */
function fixedTexts() {
  const nodes = [...document.body.querySelectorAll("*")].flatMap((part) => [
    ...[...part.childNodes].filter((node) => node instanceof Text),
    ...[...part.attributes].filter((attribute) => wordedAttributes.includes(attribute.name)),
  ]);
  const texts = nodes.map((node) => ({ node, text: node.nodeValue?.trim().replace(/\s+/g, " ") ?? "" }));
  return texts.filter(({ text }) => text);
}

const fixed = fixedTexts();
onFacts(() => {
  plurals = new Intl.PluralRules(facts.language);
  numbers = new Intl.NumberFormat(facts.language);
  for (const { node, text } of fixed) node.nodeValue = sayListed(text);
  document.documentElement.lang = facts.language;
  document.body.toggleAttribute("data-worded", true);
});
