// The one list of the games that this page can draw.
/** @import {Board, View} from "./types.js" */
import { flyingBoard } from "./flying.js";
import { lcrBoard } from "./lcr.js";
import { lottoBoard } from "./lotto.js";
import { plainBoard } from "./plain.js";

/** @type {Board<View>[]} */
const boards = [lcrBoard, flyingBoard, lottoBoard];

/** @param {string} game */
export const boardOf = (game) => boards.find((board) => board.id === game) ?? plainBoard;
