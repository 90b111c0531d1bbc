// Starts the page, and shows the server's messages in the order in which they came.
/** @import {Message, Table} from "./types.js" */
import { stayAwake } from "./awake.js";
import { playCalls } from "./calls.js";
import "./create.js";
import { el, input, onClick, onSubmit } from "./dom.js";
import { arrive, forgetLook, found, notFound } from "./door.js";
import { facts, onFacts } from "./facts.js";
import { setGrid } from "./grid.js";
import "./language.js";
import { connect, disconnect, expect } from "./link.js";
import { browse, drawLobby } from "./lobby.js";
import { keep, recall } from "./memory.js";
import { hurry } from "./motion.js";
import { repaint } from "./repaint.js";
import { clearNews, dropOldNews, dropReadNews, tell } from "./news.js";
import { showReaction } from "./reactions.js";
import { show } from "./screen.js";
import { me } from "./seats.js";
import { accepted, refuse } from "./sheets.js";
import { clearGame, clearTable, showTable } from "./table.js";
import { askName } from "./welcome.js";
import { say } from "./words.js";

/** @type {{table: Table, heardAt: number} | undefined} */
let shown;
let queue = Promise.resolve();
/** How many waiting messages should cut an animation short. */
let urgentWaiting = 0;
/** Set from a welcome to the first word of where we are, whose news is of what was missed. */
let returning = false;

function titleLobby() {
  show("lobby", say("Lobby"), say("Playing as %s", me.name));
}

/** @param {string | undefined} reason */
function showLobby(reason) {
  shown = undefined;
  stayAwake(false);
  clearTable();
  titleLobby();
  browse(0);
  arrive(undefined);
  clearNews();
  tell(reason, true);
  returning = false;
}

/** @param {Message} message @param {number} heardAt */
async function handle(message, heardAt) {
  switch (message.type) {
    case "welcome":
      Object.assign(me, { id: message.player, name: message.name, theme: message.theme ?? "" });
      returning = true;
      repaint();
      forgetLook();
      clearGame();
      return;
    case "grid":
      setGrid(message.grid);
      break;
    case "free":
      showLobby(message.text);
      return;
    case "lobby":
      drawLobby(message.lobby);
      return;
    case "table":
      if (shown?.table.id !== message.table.id) dropOldNews();
      shown = { table: message.table, heardAt };
      if (message.events?.length) dropReadNews();
      tell(message.text, returning);
      returning = false;
      accepted();
      stayAwake(true);
      await showTable(message.table, message.events ?? [], heardAt);
      arrive(message.table);
      return;
    case "found":
      found(message.found);
      return;
    case "answer":
      if (shown) playCalls(shown.table, message.events ?? []);
      return;
    case "refused":
      refuse(message.text);
      notFound();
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
  el("said").textContent = "";
  if (shown) await showTable(shown.table, [], shown.heardAt);
  else if (document.body.dataset.screen === "lobby") titleLobby();
}

onFacts(() => { queue = queue.then(reword).catch(console.error); });
input("name").maxLength = facts.maxName;
onSubmit("name-form", () => {
  keep("name", input("name").value);
  if (el("link").dataset.state !== "connecting") connect(receive);
});
onClick("rename", () => {
  disconnect();
  askName();
});
if (recall("token")) connect(receive);
else askName();
