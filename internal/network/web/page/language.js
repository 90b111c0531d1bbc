// The list from which a player picks their language.
import { select } from "./dom.js";
import { facts, loadFacts, onFacts } from "./facts.js";
import { keep } from "./memory.js";

const list = select("language");
list.append(...facts.languages.map(({ language, name }) => Object.assign(new Option(name, language), { lang: language })));
onFacts(() => { list.value = facts.language; });
list.addEventListener("change", () => {
  keep("language", list.value);
  void loadFacts();
});
