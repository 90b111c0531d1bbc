// Starts the page, and shows the server's messages in the order in which they came.
/** @import {Message, Table} from "./types.js" */
import { throwDice } from "./dice.js";
import { el, input, onClick, onSubmit } from "./dom.js";
import { arrive } from "./door.js";
import { facts, ruleSetOf } from "./facts.js";
import { connect, disconnect, expect } from "./link.js";
import { browse, drawLobby } from "./lobby.js";
import { playLotto, setGrid } from "./lotto.js";
import { keep, recall } from "./memory.js";
import { hurry } from "./motion.js";
import { show } from "./screen.js";
import { me } from "./seats.js";
import { clearTable, showTable } from "./table.js";

/** @type {{table: Table, heardAt: number} | undefined} */
let shown;
let queue = Promise.resolve();
/** How many waiting messages should cut an animation short. */
let pressing = 0;

/** @param {string | undefined} reason */
function showLobby(reason) {
  shown = undefined;
  clearTable();
  show("lobby", "Lobby", `Playing as ${me.name}`);
  browse(0);
  arrive(undefined);
  el("notice").textContent = reason ?? "";
}

/** @param {Message} message @param {number} heardAt */
async function handle(message, heardAt) {
  switch (message.type) {
    case "welcome":
      Object.assign(me, { id: message.player, name: message.name, theme: message.theme ?? "" });
      clearTable();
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
      shown = { table: message.table, heardAt };
      await showTable(message.table, message.events ?? [], heardAt);
      arrive(message.table);
      return;
    case "answer":
      if (shown) playLotto(shown.table, message.events ?? []);
      return;
    case "refused":
      el("notice").textContent = message.text;
      break;
    default:
      return;
  }
  if (shown) await showTable(shown.table, [], shown.heardAt);
}

/** @param {Message} message */
function receive(message) {
  const heardAt = performance.now();
  const table = message.type === "table" ? message : undefined;
  const urgent = Number(message.type === "free" || Boolean(table?.events?.length));
  if (table?.table.phase === "playing" && !table.table.paused && table.table.totalMs) expect(table.table.leftMs);
  pressing += urgent;
  hurry(pressing > 0);
  queue = queue
    .then(() => {
      pressing -= urgent;
      hurry(pressing > 0);
      return handle(message, heardAt);
    })
    .catch(console.error);
}

function askName() {
  const faces = ruleSetOf(undefined).faces;
  input("name").value = recall("name");
  show("name", "LCR", facts.games.map((g) => g.title).join(" · "));
  void throwDice(el("welcome-dice"), "LCR", faces);
}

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
