// Starts the page, and shows the server's messages in the order in which they came.
/** @import {GameEvent, Message, Table} from "./types.js" */
import { stayAwake } from "./awake.js";
import { playCalls } from "./calls.js";
import "./create.js";
import { el, onClick } from "./dom.js";
import { arrive, atHome, onTurnedBack, reopenVisit, standOutside, turnAway } from "./door.js";
import { onFacts } from "./facts.js";
import { drawOffered, setGrid } from "./grid.js";
import { followDeparture, hasLeft, noteFree, onLeftOffline, showDeparture, showFarewell } from "./leaving.js";
import { connect, disconnect, expect, send } from "./link.js";
import { browse, drawGuest, drawLobby, noteLeft } from "./lobby.js";
import { answerLook, forgetLook } from "./look.js";
import { recall } from "./memory.js";
import { hurry } from "./motion.js";
import { repeatName } from "./namesake.js";
import { repaint } from "./repaint.js";
import { clearNews, dropReadNews, tell } from "./news.js";
import { clearMoves } from "./moves.js";
import { showReaction } from "./reactions.js";
import { show } from "./screen.js";
import { me } from "./seats.js";
import { accepted, closeSheets, refuse } from "./sheets.js";
import { clearTable, showTable } from "./table.js";
import { clearVerdict, judgeDropped } from "./verdict.js";
import { askName, onNamed } from "./welcome.js";
import { showWait } from "./who.js";
import { say } from "./words.js";

/** @type {{table: Table, heardAt: number} | undefined} */
let shown;
let queue = Promise.resolve();
/** How many waiting messages should cut an animation short. */
let urgentWaiting = 0;
/** Set from a welcome to the first word of where we are, whose news is of what was missed. */
let returning = false;
/** The page numbers tables itself, and anew at each welcome: a server that has started again may reuse its ids. */
const numbering = { serverId: 0, id: 0 };

function titleLobby() {
  show("lobby", atHome() ? "LCR" : say("Lobby"), say("Playing as %s", me.name));
  drawGuest(atHome());
}

/** @param {string | undefined} reason */
function showLobby(reason) {
  shown = undefined;
  stayAwake(false);
  clearTable();
  titleLobby();
  if (!atHome()) browse(0);
  clearNews();
  if (reason) showFarewell(reason);
  followDeparture(undefined);
  standOutside(returning);
  returning = false;
}

/** @param {Table} told @param {GameEvent[]} events @param {string | undefined} news @param {number} heardAt */
async function sitAt(told, events, news, heardAt) {
  if (returning || told.id !== numbering.serverId) {
    numbering.serverId = told.id;
    numbering.id++;
  }
  const table = { ...told, id: numbering.id, serverId: told.id };
  const sameGame = told.id === shown?.table.serverId && Boolean(table.view) === Boolean(shown.table.view);
  if (!sameGame) clearNews();
  if (!shown) closeSheets(); // They were the lobby's.
  shown = { table, heardAt };
  if (events.length) dropReadNews();
  tell(news, returning);
  if (!returning) accepted(); // The first table after a welcome answers no request.
  returning = false;
  stayAwake(true);
  showFarewell("");
  await showTable(table, events, heardAt);
  followDeparture(table);
  arrive(table);
}

/** @param {Message} message @param {number} heardAt */
async function handle(message, heardAt) {
  switch (message.type) {
    case "welcome":
      Object.assign(me, { id: message.player, name: message.name, theme: message.theme ?? "" });
      el("lobby").classList.toggle("at-home", Boolean(message.atHome));
      returning = true;
      repaint();
      forgetLook();
      repeatName();
      reopenVisit();
      return;
    case "grid":
      setGrid(message.grid);
      break;
    case "theme":
      me.theme = message.theme ?? "";
      drawOffered();
      break;
    case "free":
      if (el("link").dataset.state === "idle") return; // The guest is back at the name screen.
      noteFree();
      noteLeft(message.left ?? []);
      showLobby(message.text);
      return;
    case "lobby":
      drawLobby(message.lobby);
      return;
    case "table":
      if (!hasLeft()) await sitAt(message.table, message.events ?? [], message.text, heardAt);
      else if (returning) returning = !send({ type: "leave" });
      return;
    case "found":
      answerLook(message.found);
      return;
    case "asked":
      showWait(message.text);
      return;
    case "leaving":
      showDeparture(message.leaving);
      return;
    case "closing":
      if (message.code === "dismissed") stayAwake(false);
      return;
    case "answer":
      if (shown) playCalls(shown.table, message.events ?? []);
      if (!message.events?.length) judgeDropped(message.call);
      return;
    case "refused":
      if (answerLook(message.found, message.text)) return;
      turnAway();
      refuse(message.text);
      break;
    default:
      return;
  }
  if (shown) await showTable(shown.table, [], shown.heardAt);
}

/** @param {Message} message */
function receive(message) {
  if (message.type === "reaction") {
    showReaction(message.reaction);
    return;
  }
  const heardAt = performance.now();
  const { table, events } = message.type === "table" ? message : {};
  const urgent = message.type === "free" || events?.length ? 1 : 0;
  if (table?.phase === "playing" && !table.paused && table.totalMs) expect(table.leftMs);
  urgentWaiting += urgent;
  hurry(urgentWaiting > 0);
  queue = queue
    .then(() => {
      urgentWaiting -= urgent;
      hurry(urgentWaiting > 0);
      return handle(message, heardAt);
    })
    .catch(console.error);
}

/** Draws the screen in a new language. The server's own sentences follow, and those that are past are dropped. */
async function reword() {
  clearNews();
  clearMoves();
  clearVerdict();
  el("said").textContent = "";
  if (shown) await showTable(shown.table, [], shown.heardAt);
  else if (document.body.dataset.screen === "lobby") titleLobby();
}

function startOver() {
  disconnect();
  askName();
}

onFacts(() => { queue = queue.then(reword).catch(console.error); });
onLeftOffline(() => { showLobby(say("You have left. The others are told when the connection is back.")); });
onNamed(() => {
  if (el("link").dataset.state !== "connecting") connect(receive);
});
onClick("rename", startOver);
onTurnedBack(startOver);
if (recall("token")) connect(receive);
else askName();
