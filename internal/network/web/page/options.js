// A game's options, from its description: the fields that choose them, and the words that name them.
/** @import {Condition, Game, GameOption, Options} from "./types.js" */
import { action, make } from "./dom.js";
import { pickCards, picked } from "./picks.js";
import { say, sayListed } from "./words.js";

/** Fields whose id is not their option's flag. @type {Record<string, string | undefined>} */
const ids = { rules: "rule-set" };

/** @param {GameOption} option @param {Options} options */
const wordOf = (option, options) => option.words?.find((w) => w.word === options[option.key]);

/** @param {Condition | undefined} condition @param {Options} options */
export const holds = (condition, options) => !condition || options[condition.option] === condition.word;

/**
 * A card for each of an option's words. The styles know their pictures.
 * @param {GameOption} option @param {string} id @param {Options[string]} value @param {Options[string]} first the word to list first
 */
function cardsFor(option, id, value, first) {
  const picks = (option.words ?? []).map(({ word, label, summary }) =>
    ({ value: word, text: label, about: summary, picture: make("span", "rule") }));
  picks.sort((a, b) => Number(b.value === first) - Number(a.value === first));
  const group = make("div", "picks", ...pickCards(id, picks, value));
  group.setAttribute("role", "radiogroup");
  group.setAttribute("aria-label", option.label);
  return { control: group, field: group };
}

/** @param {GameOption} option @param {string} id @param {Options[string]} value */
function boxFor(option, id, value) {
  const isSwitch = option.kind === "switch";
  const kind = isSwitch ? { type: "checkbox", checked: value === true } : { type: "number", inputMode: "numeric", required: true, value };
  const control = Object.assign(make("input", ""), kind);
  const field = make("label", "tick", isSwitch ? control : stepper(control), option.label);
  field.htmlFor = id;
  field.dataset.option = option.key;
  return { control, field };
}

/** Puts a number between buttons that lower and raise it. @param {HTMLInputElement} box */
function stepper(box) {
  /** @param {string} sign @param {string} label @param {number} by */
  const step = (sign, label, by) => Object.assign(action(sign, label, () => { box.stepUp(by); }), { type: "button" });
  return make("span", "stepper", step("−", say("Fewer"), -1), box, step("+", say("More"), 1));
}

/** @param {GameOption} option @param {string} prefix @param {Options} chosen @param {Options} preferred */
function fieldFor(option, prefix, chosen, preferred) {
  const id = prefix + (ids[option.key] ?? option.flag);
  const value = chosen[option.key] ?? preferred[option.key] ?? option.default;
  const { control, field } = option.kind === "word" ? cardsFor(option, id, value, preferred[option.key]) : boxFor(option, id, value);
  const summary = make("p", "quiet");
  control.id = id;
  summary.id = `${id}-summary`;
  control.setAttribute("aria-describedby", summary.id);
  return { option, control, field, summary };
}

/** @param {HTMLElement} control */
function valueOf(control) {
  if (!(control instanceof HTMLInputElement)) return picked(control);
  return control.type === "checkbox" ? control.checked : control.valueAsNumber;
}

/**
 * Makes the fields of a game's options.
 * @param {Game} game
 * @param {string} prefix sets its ids apart from another form's @param {Options} chosen where not the defaults
 * @param {Options} preferred are listed first, and stand in for the defaults
 */
export function optionsForm(game, prefix = "", chosen = {}, preferred = {}) {
  const fields = game.options.map((option) => fieldFor(option, prefix, chosen, preferred));
  const element = make("div", "options", ...fields.flatMap(({ field, summary }) => [field, summary]));
  element.id = `${prefix}${game.id}-options`;
  element.hidden = fields.length === 0;

  /** A switch that is off is left out, as is an option of other rules. @returns {Options} */
  function read() {
    const values = fields.map((field) => /** @type {const} */ ([field.option.key, valueOf(field.control)]));
    const all = Object.fromEntries(values);
    return Object.fromEntries(values.filter(([, value], i) => value !== false && holds(fields[i].option.under, all)));
  }

  function update() {
    const options = read();
    for (const { option, control, field, summary } of fields) {
      for (const part of [field, summary]) part.hidden = !holds(option.under, options);
      if (option.kind === "number") {
        const limits = game.options.map((other) => wordOf(other, options)?.most?.[option.key] ?? Infinity);
        control.setAttribute("min", String(option.least ?? 0));
        control.setAttribute("max", String(Math.min(option.most ?? 0, ...limits)));
      } else {
        summary.textContent = wordOf(option, options)?.summary ?? option.summary;
      }
    }
  }

  element.addEventListener("change", update);
  update();
  return { element, read };
}

/**
 * Names a table's choice for an option: "Knockout", "3 chips each".
 * @param {GameOption} option @param {Options} options
 */
export function optionNote(option, options) {
  const value = options[option.key];
  if (option.format && value === option.default) return undefined; // A later option goes unnamed until it is used.
  if (typeof value === "number") return option.amount && sayListed(option.amount, value);
  return value === true ? option.label : wordOf(option, options)?.label;
}
