// The list from which a player picks their language, which at a party is also their person's.
/** @import {Table} from "./types.js" */
import { select } from "./dom.js";
import { facts, loadFacts, onFacts } from "./facts.js";
import { send } from "./link.js";
import { keep, recall } from "./memory.js";
import { me, ownerOf } from "./seats.js";

const list = select("language");
/** This phone's owner, as last seen at a party. @type {{person: string, language?: string} | undefined} */
let owner;
/** Set from a pick until a party has been told of it. */
let untold = false;

/** @param {string} language */
function change(language) {
  keep("language", language);
  void loadFacts();
}

/** Tells a party of the language that was picked here, and follows one that the host has set. @param {Table} table */
export function followLanguage(table) {
  const before = owner;
  const own = ownerOf(table, me.id);
  owner = table.chairs?.find((chair) => chair === own);
  if (!owner) return;
  const { person, language } = owner;
  const picked = facts.languages.find((offer) => offer.language === recall("language"))?.language;
  const isNew = person !== before?.person;
  if (picked && (untold || (isNew && !language))) untold = !send({ type: "chair", person, language: picked });
  else if (language && language !== picked && (isNew || language !== before?.language)) change(language);
}

list.append(...facts.languages.map(({ language, name }) => Object.assign(new Option(name, language), { lang: language })));
onFacts(() => { list.value = facts.language; });
list.addEventListener("change", () => {
  untold = true; // The table is drawn again in the new language.
  change(list.value);
});
