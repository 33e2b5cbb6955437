// The contract between the shell and a game's `web/` folder.
//
// The folder's `index.js` exports `game`, a GameEntry. It comes with the start page, so it is small
// and loads the rest when asked. `_games/` is served laid over `_web/`, and so from a game's
// `web/` this file is `../../shared/types.js`.
//
// The shell draws the top bar, the prompt bar with undo, the log, the hand-over screen and the end
// screen. The game gets the rest: a root as wide as the window and about 100px less high, which
// scrolls down if it must. The prompt bar is above the root, or below it on a phone.
//
// A game marks each legal target as a button with the class "lit" (styled in base.css). When the
// focused element leaves the page, or is unlit at a new decision, the shell focuses the first lit one.
// A double tap counts once, except on a button that has `data-repeats` (see taps.js).

/** @import { Editor } from "../analysis/types.js" */
/** @import { Past, Result } from "../history/results.js" */
/** @import { Scorer } from "../scorer/types.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { Course } from "../teach/types.js" */
/** @import { Child } from "./dom.js" */
/** @import { Phrase } from "./i18n.js" */

/**
 * Style sheets stay loaded, so scope them.
 * @typedef {object} GameEntry
 * @property {Phrase} blurb
 * @property {{ designer: string, publisher: string }} [credit]
 * @property {Shape[]} cover
 * @property {() => Promise<TableModule>} table with the styles that every other part may use
 * @property {() => Promise<Course>} course
 * @property {() => Promise<{ thingsOf(move: string, seat: number): string[] }>} pointing gives a
 *   selector for each thing that a move is about, for the coach's marks
 * @property {() => Promise<Scorer>} [scorer]
 * @property {() => Promise<Editor>} [editor] of positions, for the analysis board
 * @property {() => Promise<Page>} [finder] the page `#/cards`
 * @property {() => Promise<Past>} [history]
 * @property {(ended: { options: any, view: any }) => object} [keeps] what a result shows of the
 *   game's options, and of the single values in its last view
 * @property {{ name: Phrase, of(view: any): { score: Score } | null }} [rival] a side with no seat
 * @property {(view: any) => unknown} [asker] what is asking, where several things in one turn may
 */

/**
 * A flat shape in a picture of 360 by 200. The first is at the back.
 * @typedef {[fill: string, path: string, transform?: string]} Shape
 */

/**
 * @typedef {object} TableModule
 * @property {(catalogue: any) => Option[]} options for the start page, in the reader's language
 * @property {(catalogue: any, results: Result<any>[]) => Offer} [solo] the game for one, as the
 *   start page offers it to someone with these results
 * @property {(root: HTMLElement) => Board} mount called anew whenever the viewing seat changes
 * @property {(view: any, names: string[]) => string} [tieBreak] for the end screen, when the top
 *   totals are equal: the view's `tie_break` in a sentence
 * @property {(result: Result<any>, earlier: Result<any>[]) => string} [remark] for the end screen
 * @property {(view: any) => number} [undoes] how many moves undo takes back, where one tap made several
 * @property {() => Shortcut[]} shortcuts in the reader's language
 */

/** @typedef {{ name?: string, text?: string, options: Option[] }} Offer */

/**
 * @typedef {object} Shortcut with neither `zone` nor `press`, the game listens for the key itself
 * @property {string} key
 * @property {string} name
 * @property {string} [zone] selects the things that the key steps through
 * @property {string} [press] the `data-key` of the button that it presses
 */

/**
 * @typedef {object} Board
 * @property {(context: Context) => void} draw called on each change of the table or the language
 * @property {() => void} [unmount]
 */

/**
 * One of a game's options. The `usual` or first choice, or "off", is the default and is not sent.
 * @typedef {{
 *   name: string, label: string, hint?: string,
 *   offered?: (laying: Laying) => boolean, fit?: (laying: Laying) => unknown,
 * } & (
 *   | { choices: { value: unknown, label: string, hint?: string, usual?: boolean }[] }
 *   | { on: unknown }
 *   | { file: (value: any) => string, beside?: (set: (value: unknown) => void) => Child }
 *   | { control: (value: unknown, set: (value: unknown) => void, laying: Laying) => Child,
 *       summary?: (value: any) => string }
 * )} Option `on` makes a switch, and is the value sent when it is on; `control` draws its own;
 *   `file` sums up a value that was uploaded to `files/{name}`, or set by the control `beside` it.
 *   One that is not `offered` is hidden and unset, and `fit` gives the nearest value that can be
 *   played. Both are asked in order.
 */

/** @typedef {{ values: Record<string, unknown>, seats: number }} Laying a table's options so far */

/**
 * @template [V=any] the game's view
 * @template [C=any] the game's catalogue
 * @typedef {object} Context
 * @property {Table<V> & { view: V }} table
 * @property {C} catalogue in the reader's language
 * @property {string[]} names by seat, ready to show
 * @property {Map<string, string>} legal this seat's moves and their labels; empty while it waits
 * @property {(move: string) => Promise<boolean>} play false if refused or called off. The shell
 *   shows the reason, and asks first about a move that has a `caution`
 * @property {(moves: string[], how?: { confirmed: boolean }) => Promise<boolean>} playAll in order,
 *   with one redraw at the end; stops at a refusal, or once the seat has nothing left to decide.
 *   What the player has just `confirmed` needs no pause before the turn is handed on.
 * @property {(card: string, habit?: string) => Promise<boolean>} setHabit none for the default
 * @property {(bar: Bar) => void} setBar fills the prompt bar, until the next `draw`
 * @property {(text: string) => void} notify shows a passing remark, as a refusal is shown
 */

/**
 * @typedef {object} Bar
 * @property {string} [prompt] in place of the server's, for a step that only the client knows
 * @property {Child} [buttons] such as skip and confirm: class "button" or "button primary", keyed
 */

/**
 * The body of `GET /tables/{id}`.
 * @template [V=View]
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {number | null} seat null for a spectator
 * @property {boolean} host whether the token that asked is the host's
 * @property {boolean} started
 * @property {boolean} paused because everyone is away
 * @property {"deal" | "upload" | "replay" | "position"} origin
 * @property {Message[]} messages none for a spectator
 * @property {boolean} over
 * @property {Record<string, unknown>} options
 * @property {Seat[]} seats
 * @property {V | null} view
 * @property {{ move: string, label: string, caution: string | null }[]} moves a `caution` says
 *   why the move would gain nothing
 * @property {string | null} decision
 * @property {string | null} prompt
 * @property {LogEntry[]} log the latest entries
 * @property {number} log_length
 * @property {import("../table/log-types.js").News[]} news
 * @property {import("../table/log-types.js").RoundEnd | null} round_end
 * @property {boolean} hints
 * @property {number} version
 * @property {boolean} can_undo
 * @property {number[]} waiting
 * @property {number | null} clock seconds for each turn
 * @property {string | null} rematch
 * @property {string | null} challenge
 * @property {string | null} league
 * @property {Record<string, string>} habits
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} bot
 * @property {string | null} stand_in the level that has played for a bot that could not
 * @property {boolean} taken
 * @property {boolean} invited kept for someone who has not yet accepted a rematch
 * @property {number} reissued how many times
 * @property {"left" | "clock" | null} away why a bot is minding it
 * @property {number | null} deadline in Unix seconds, by the server's clock
 */
/**
 * @typedef {Pick<Table, "id" | "game" | "seat" | "host" | "seats" | "started" | "over" | "paused"
 *   | "waiting" | "rematch"> & { updated: number }} Summary
 */
/** @typedef {{ number: number, seat: number, text: string | null, phrase: string | null }} Message */
/** @typedef {import("../table/log-types.js").LogEntry} LogEntry */
/** @typedef {{ total: number, parts: Record<string, number> }} Score */

/**
 * @template {string} Measure
 * @typedef {{ measure: Measure | null, sides: { side: number, figure: number }[] }} TieBreak
 */

/**
 * What the shell reads of any game's view.
 * @typedef {object} View
 * @property {string} game
 * @property {number | null} seat
 * @property {number} turn
 * @property {number | null} to_move
 * @property {number[]} waiting
 * @property {boolean} over
 * @property {number[]} winners
 * @property {{ score: Score }[]} players
 * @property {number | null} [active] whose turn it is, where others may decide during it
 */

/** @typedef {{ title: string, parts: Record<string, string>, more_parts?: Record<string, string> }} Catalogue */

export {};
