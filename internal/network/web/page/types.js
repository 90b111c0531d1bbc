// The shapes of docs/protocol.md and of facts.json. Only the type checker reads this file.

/**
 * @typedef {"waiting" | "countdown" | "playing" | "finished"} Phase
 * @typedef {{id: number, name: string, game: string, phase: Phase, count: number, party?: boolean,
 *   entry?: string, sitters?: string[]}} Summary
 * @typedef {{tables: Summary[] | null, tableCount: number, free: string[] | null, freeCount: number}} Lobby
 * @typedef {{id: number, name: string, character?: string, person?: string, bot?: string, away?: boolean, left?: boolean,
 *   rematch?: boolean, own?: boolean, members?: Player[], acting?: string}} Player
 * @typedef {Record<string, string | number | boolean | undefined>} Options
 * @typedef {Summary & {players: Player[] | null, creator: number, pace: string, held?: boolean, paused?: boolean,
 *   leftMs: number, totalMs: number, options?: Options, code?: string, private?: boolean, watchers?: number,
 *   turnSeconds?: number, speed?: number, view?: View, secret?: string, hostMay?: string[],
 *   guestsMay?: string[], cohosts?: number[], cohostsMay?: string[], firstChair?: number,
 *   serverId?: number} & Party} Table
 * @typedef {{n: number, kind: string, seat?: number, other?: number, count: number, otherCount: number,
 *   dice?: string, number?: number, text?: string, caption?: string, ms?: number}} GameEvent
 */

/**
 * @typedef {{person: string, name: string, character: string}} Somebody
 * @typedef {Player & Somebody & {seat: number | null, was?: string, moved?: boolean, movedFrom?: number,
 *   lentTo?: number, crew?: number, language?: string, grid?: number[][], printed?: boolean}} Chair
 * @typedef {Somebody & {wins: number, points: number, place?: number, net: number, balance?: string, paidBy?: string}} Standing
 * @typedef {{id: string, text: string}} Payment
 * @typedef {{payments?: Payment[], paid?: Payment[]}} Account
 * @typedef {Account & {finished: string}} Earlier
 * @typedef {{game: string, options?: Options, title: string}} Planned
 * @typedef {{games: Planned[], played: number, minutes: number}} Cup
 * @typedef {Somebody & {place?: number, title?: string, text: string, symbol?: number}} Honour
 * @typedef {{headline: string, caption: string, podium: Honour[], awards: Honour[], picture?: string}} Finale
 * @typedef {Account & {games: number, people: Standing[], ended?: boolean, byWins?: boolean, worth: number,
 *   cup?: Cup, final?: boolean, finale?: Finale, paymentsText?: string,
 *   unit?: string, counted?: boolean, purses?: string[], earlier?: Earlier[]}} Tonight
 * @typedef {{locked?: boolean, chairs?: Chair[], first?: string, onlookers?: Player[], evening?: Tonight,
 *   playedFor?: string, potWorth?: string, asked?: string, atHome?: boolean, removed?: Somebody[], saved?: {game: string}[],
 *   round?: {title: string, final?: boolean}, earned?: Record<string, number | undefined>,
 *   cups?: {lengths: {games: number, minutes: number}[], choices?: Planned[]},
 *   asking?: (Somebody & {player: number})[], upNext?: {lacking?: string, absent?: string[], playedFor?: string}}} Party
 * @typedef {Summary & {host: string, taken?: string[], locked?: boolean, vacant?: Somebody[],
 *   present?: Somebody[], namesake?: Somebody,
 *   you?: Somebody}} Preview
 * @typedef {{text: string, payments?: Payment[]}} Departure
 * @typedef {"cheer" | "laugh" | "gasp" | "groan"} Emote
 * @typedef {{emote: Emote, player: number, name: string, seat: number | null, character?: string}} Reaction
 * @typedef {{rename?: string, character?: string, bot?: string, to?: number, first?: boolean,
 *   pick?: "plays" | "watches", becomes?: string, crew?: number, language?: string}} ChairChange
 */

/**
 * @typedef {{move: string, verb: string, rival: number, count: number, rivalCount: number,
 *   label: string}} Choice
 * @typedef {{seat: number, name: string, place: number, note: string}} Place
 * @typedef {{over: boolean, winner: number | null, winners?: number[], turn: number | null, moves: number, prompt: string,
 *   deciding?: {contenders: number[], stakes: string, winsOn?: Record<string, number | undefined>},
 *   choices?: Choice[], standings?: Place[]}} View
 * @typedef {View & {goesOut: boolean, pot: number, dice: number, left: number | null, right: number | null,
 *   antes: number, needsDots: boolean,
 *   seats: {name: string, chips: number, passes: number, out: boolean}[]}} LcrView
 * @typedef {View & {seats: {name: string, square: number, paused: boolean}[]}} FlyingView
 * @typedef {{name: string, seated: boolean, marked: number[], score: number}} LottoSeat
 * @typedef {View & {call: number, piece: number, takenBy: number | null, recent: number[], seats: LottoSeat[]}} LottoView
 * @typedef {Omit<LottoView, "seats"> & {goal: string, called: number[], firstLine: number[],
 *   seats: (LottoSeat & {grid: number[][], toGo?: number})[]}} FamilyView
 */

/** @typedef {(choice: Choice, ...children: (Node | string)[]) => HTMLButtonElement} ChoiceButton */

/**
 * A board draws one game. It is given only that game's views.
 * @template {View} V
 * @typedef {{id: string, draw(table: Table, view: V): void,
 *   play(event: GameEvent, table: Table, ms: number): Promise<void> | void,
 *   felt?: string, cards?(table: Table, choices: Choice[], button: ChoiceButton, view: V): Node[],
 *   unspoken?: string[], atParty?: Options}} Board `play` shows an event, within `ms` in a game of turns.
 *   The event's sentence is said first, unless its kind is `unspoken`.
 *   `felt` is the id of the element that takes the dice and the choices, which otherwise lie in the dock.
 *   `cards` draws the choices, which otherwise are their labels.
 *   `atParty` has the options that a party is offered first, where they are not the defaults.
 */

/**
 * @typedef {{type: "welcome", player: number, name: string, token: string, theme?: string, atHome?: boolean}
 *   | {type: "theme", theme?: string}
 *   | {type: "grid", grid: number[][]} | {type: "free", text?: string, left?: number[]} | {type: "lobby", lobby: Lobby}
 *   | {type: "table", table: Table, events?: GameEvent[], text?: string} | {type: "answer", call: number, events?: GameEvent[]}
 *   | {type: "found", found: Preview} | {type: "asked", text: string} | {type: "leaving", leaving: Departure}
 *   | {type: "reaction", reaction: Reaction}
 *   | {type: "refused" | "closing", code: string, text: string, found?: Preview, atHome?: boolean}} Message
 * @typedef {{type: "start" | "restart" | "next", start?: boolean, everyone?: boolean}} Start
 * @typedef {{type: "hello", version: number, language: string, name: string, token: string}
 *   | {type: "goodbye" | "deal-crews" | "leave" | "rematch" | "sit" | "shuffle" | "end-evening"} | Start
 *   | {type: "browse", tablePage: number, pageSize: number}
 *   | {type: "create", name: string, game: string, private: boolean, options?: Options, party?: boolean, character?: string}
 *   | {type: "enter" | "watch" | "look", table?: number, code?: string, name?: string, person?: string,
 *     language?: string, character?: string}
 *   | {type: "language", language: string}
 *   | {type: "claim" | "call", call: number} | {type: "new-grid", person?: string}
 *   | {type: "move", seat: number, turn: number, intent: string} | {type: "add-bot", level: string, name?: string}
 *   | {type: "remove" | "add-seat" | "leaving" | "take-back" | "let-back", person?: string, player?: number, name?: string}
 *   | {type: "hand-over" | "share", player: number, on: boolean}
 *   | {type: "lend", person: string, player: number} | {type: "continue", game: string}
 *   | {type: "paid", payment: string, undo: boolean} | {type: "purse", person: string, paidBy: string}
 *   | {type: "next", game?: string, options?: Options, on?: boolean, final?: boolean}
 *   | {type: "cup", games?: number, at?: number, game?: string, options?: Options}
 *   | {type: "react", emote: Emote}
 *   | {type: "stake", text?: string, worth?: number}
 *   | {type: "chair", person: string} & ChairChange
 *   | {type: "turn-time", seconds: number} | {type: "pace", pace: string}
 *   | {type: "hold" | "pause" | "lock", on: boolean}} Request
 */

/**
 * @typedef {{word: string, label: string, summary: string, most?: Record<string, number | undefined>}} Word
 * @typedef {{option: string, word: string}} Condition
 * @typedef {{key: string, flag: string, kind: "word" | "number" | "switch", label: string, summary: string,
 *   default: string | number | boolean, words?: Word[], least?: number, most?: number, amount?: string,
 *   format?: number, under?: Condition}} GameOption
 * @typedef {{id: string, title: string, style: "turns" | "calls", minPlayers: number, maxPlayers: number, maxPeople: number,
 *   levels: string[], howTo: {title: string, text: string, under?: Condition}[], options: GameOption[],
 *   dice: {faces: string, option?: string, word?: string}[], verbs: Record<string, string>}} Game
 * @typedef {string | {other: string} & Record<string, string | undefined>} Wording A message, or its plural forms.
 * @typedef {{version: number, maxName: number, colors: string[], characters: string[], games: Game[],
 *   passes: number, dieFaces: string,
 *   squares: string[], legend: {kind: string, title: string, effect: string}[], columns: number[],
 *   units: {unit: string, title: string}[], rollInMs: number, animals: Record<string, string>,
 *   levelTitles: Record<string, {title: string, player: string} | undefined>, language: string,
 *   languages: {language: string, name: string}[], messages: Record<string, Wording | undefined>}} Facts
 */

export {};
