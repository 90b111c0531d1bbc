// The end of an evening: the podium, everyone's awards and the picture.
/** @import {Finale, Honour, Table} from "./types.js" */
import { dialog, el, fill, make, onClick, styled } from "./dom.js";
import { guard } from "./guard.js";
import { celebrate, drum, hangingScraps } from "./podium.js";
import { scrollDownTo } from "./screen.js";
import { colored, emblem, me, nameTag, ownerOf } from "./seats.js";
import { openSheet } from "./sheets.js";
import { say } from "./words.js";

const mostNamedOnADrum = 2;

/** @type {Table} */
let here;
/** Whether the evening was seen to have ended. */
let ended = false;
/** The table at which the finale was opened. The next one is for the next game. @type {number | undefined} */
let openedAt;
/** Counts the pictures, as a mended name changes one and not its address. */
let edition = 0;

/** @param {Honour[]} honours */
function podium(honours) {
  const places = [...new Set(honours.map(({ place = 0 }) => place))];
  const drums = places.map((place) => {
    const sharers = honours.filter((one) => one.place === place);
    const names = sharers.length > mostNamedOnADrum ? [] : sharers.map((one) => colored(nameTag(one.name), one.character));
    return drum(place, sharers.map((one) => one.character), make("span", "names", ...names, make("small", "", sharers[0].text)));
  });
  return [...drums, hangingScraps()];
}

/** Second and third have a medal in the place of a rosette. @param {Honour} honour */
function prize({ symbol, place = 0 }) {
  if (symbol) return styled(make("span", "rosette"), { picture: `url(art/rosette-${symbol}.png)` });
  const medal = make("span", "medal", String(place));
  medal.setAttribute("aria-hidden", "true");
  return medal;
}

/** @param {Honour} honour */
const titleOf = ({ title, place }) => title ?? (place === 2 ? say("Second place") : say("Third place"));

/** @param {Honour} honour @param {string} whose */
function award(honour, whose) {
  const words = make("span", "grow", make("bdi", "", whose), make("b", "", titleOf(honour)), make("small", "", honour.text));
  const plaque = colored(make("div", "award", emblem(honour.character), words, prize(honour)), honour.character);
  plaque.dataset.name = honour.name;
  return plaque;
}

/** @param {Finale} finale @param {string | undefined} person this phone's owner */
function drawHonours(finale, person) {
  const everyone = [...finale.podium, ...finale.awards];
  const own = everyone.filter((one) => one.person === person);
  const others = everyone.filter((one) => one.person !== person);
  el("champion").textContent = finale.headline;
  el("occasion").textContent = finale.caption;
  fill(el("champions"), finale.podium, () => podium(finale.podium));
  fill(el("own-award"), own, () => own.map((one) => award(one, say("Your award"))));
  fill(el("awards"), others, () => others.map((one) => make("li", "", award(one, one.name))));
}

/** The picture is large, and is fetched only for those who ask. @param {Finale} finale */
function drawPicture(finale) {
  fill(el("photo"), finale, () => {
    const src = `.${finale.picture ?? ""}&edition=${++edition}`;
    el("save-picture").setAttribute("href", src);
    const picture = Object.assign(make("img", ""), { src, alt: say("The podium and everyone’s awards") });
    const status = Object.assign(make("p", "", say("Drawing the picture…")), { role: "status" });
    picture.addEventListener("load", () => { status.remove(); });
    picture.addEventListener("error", () => {
      status.textContent = say("The picture did not arrive. Close this and try again.");
      fill(el("photo"), undefined, () => [status]);
    });
    return [picture, status];
  });
}

export function clearFinale() {
  ended = false;
  openedAt = undefined;
  for (const id of ["finale", "honours", "see-finale"]) el(id).hidden = true;
  fill(el("photo"), undefined, () => []);
  dialog("picture").close();
}

function open() {
  openedAt = here.serverId;
  dialog("tonight").close();
  drawFinale(here);
  guard(); // Other buttons have come into the dock.
  el("stage").scrollTop = 0;
  el("champion").focus({ preventScroll: true });
  celebrate();
}

/** @param {Table} table */
export function drawFinale(table) {
  const finale = table.evening?.finale;
  here = table;
  if (!finale) {
    clearFinale();
    return;
  }
  const fresh = !ended;
  const shown = openedAt === table.serverId;
  ended = true;
  el("finale").hidden = !shown;
  el("honours").hidden = !shown;
  el("see-finale").hidden = shown;
  el("see-picture").hidden = !finale.picture;
  drawHonours(finale, ownerOf(table, me.id)?.person);
  if (dialog("picture").open) drawPicture(finale);
  if (fresh && !table.round?.final) open(); // A final has a winner of its own, who is seen first.
}

onClick("see-finale", open);
onClick("see-awards", () => { scrollDownTo("honours"); });
onClick("see-picture", () => {
  if (here.evening?.finale) drawPicture(here.evening.finale);
  openSheet("picture");
});
