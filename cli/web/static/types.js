// The documents of schemas/forms.py and schemas/page.py. A field that has its default is left out.

/**
 * @typedef {"amount" | "whole" | "score" | "text" | "raw"} Entry
 * @typedef {{label: string, words?: string, group?: string, fields?: Field[]}} Option
 * @typedef {object} Field
 * @property {string} label
 * @property {"one" | "many" | "list" | "rows"} [kind]
 * @property {number} [place]
 * @property {string} [before]
 * @property {string} [after]
 * @property {Option[]} [options]
 * @property {Entry} [entry]
 * @property {string} [hint]
 * @property {Field[]} [parts]
 * @property {number} [chosen]
 * @property {boolean} [is_required]
 * @property {boolean} [is_rare]
 * @property {boolean} [finishes]
 * @property {boolean} [shows_dice]
 */

/**
 * @typedef {object} Form
 * @property {string} title
 * @property {string} line
 * @property {string[]} [then]
 * @property {string} button
 * @property {string} [player]
 * @property {string} [note]
 * @property {Field[]} [fields]
 * @property {string} [tail]
 * @property {Action[]} [others]
 * @property {boolean} [is_a_batch]
 * @property {string} [recalls]
 */

/**
 * @typedef {{label: string, lines?: string[], form?: Form, menu?: Action[]}} Action
 * @typedef {{label: string, detail?: string, is_done?: boolean, action?: Action}} Tile
 * @typedef {{title: string, aside?: string, tiles?: Tile[], actions?: Action[]}} Panel
 * @typedef {{player: string | null, text: string, actions?: Action[], is_urgent?: boolean}} Due
 * @typedef {{panels?: Panel[], main?: Action[], more?: Action[], rare?: Action[]}} Desk
 * @typedef {{title: string, columns: string[], is_number: boolean[], rows: string[][], caption?: string}} Grid
 * @typedef {{label: string, tone: string, pawns: number[]}} Square
 * @typedef {{ring: Square[], lanes: {name: string, squares: Square[]}[]}} Picture
 * @typedef {{number: number, hash: string, body: string}} Link
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {number} colour
 * @property {boolean} is_player
 * @property {boolean} has_left
 * @property {string} figure
 * @property {string[]} [details]
 * @property {string[]} [warnings]
 * @property {number} [progress]
 */

/**
 * @typedef {object} State
 * @property {string} game
 * @property {string} name
 * @property {string} title
 * @property {number} event
 * @property {string} hash
 * @property {string | null} me
 * @property {Card[]} cards
 * @property {Record<string, Desk | undefined>} desks
 * @property {Due[]} dues
 * @property {Action[]} table_actions
 * @property {Form | null} counts
 * @property {string | null} turn
 * @property {{outcome: string, headline: string, detail: string, payouts: string[]} | null} result
 * @property {{seconds_left: number, is_running: boolean} | null} clock
 * @property {Picture | null} picture
 * @property {Grid | null} pad
 * @property {string} example
 * @property {Link[]} [chain]
 */

/**
 * @typedef {object} LogRow
 * @property {number} event
 * @property {string} time
 * @property {string | null} player
 * @property {string} text
 * @property {string} amount
 * @property {string} balance
 * @property {{text: string, tone: string}[]} marks
 * @property {boolean} counts
 */

/**
 * @typedef {object} Log
 * @property {number} event
 * @property {LogRow[]} rows
 * @property {boolean} has_more
 * @property {number} open_findings
 * @property {string | null} undo
 * @property {LogRow | null} undoes
 * @property {Record<string, Action[] | undefined>} recalled
 */

/**
 * @typedef {object} Effect
 * @property {boolean} is_refused
 * @property {number} [as_of]
 * @property {string[]} sentences
 * @property {string[]} [warnings]
 * @property {string[]} [notices]
 * @property {Grid} [changes]
 * @property {Action[]} [actions]
 * @property {string[]} [anyway]
 * @property {number} [event]
 */

/**
 * @typedef {{text: string, notes: string[], corrections: Action[], others: Action[], slot: number | null, may_replace: boolean}} EntryDetail
 * @typedef {{text: string, is_backed: boolean, action: Action | null}} Lead
 * @typedef {{event: number, status: string, text: string, notes: string[], look: string, leads: Lead[], actions: Action[]}} Case
 * @typedef {{verdict: string[], cases: Case[], grids: Grid[], limits: string}} Audit
 * @typedef {{title: string, currency: string, decimals: number, events: number[], series: {name: string, values: (number | null)[]}[]}} Chart
 * @typedef {{label: string, format: string}} Download
 * @typedef {{grids: Grid[], charts?: Chart[], signatures?: Due[], payouts?: string[], downloads?: Download[], picture?: Picture}} Scores
 * @typedef {{id: number, role: string, player: string | null, created: string}} SharedLink
 */

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} label
 * @property {string} [value]
 * @property {Record<string, string>} [choices]
 * @property {Entry} [entry]
 * @property {Record<string, string[]>} [when]
 * @property {boolean} [is_required]
 * @property {boolean} [is_rare]
 */

/**
 * @typedef {{rules: string, title: string, about: string, players: number[], has_teams: boolean, settings: Setting[]}} Box
 * @typedef {{game: string, name: string, about: string}} GameLink
 * @typedef {{boxes: Box[], players: string[], games: GameLink[], again: {label: string, game: string} | null}} Start
 */

// And the page's own.

/**
 * @typedef {{chosen?: number | null, typed?: string, many?: number[], rows?: number}} Value
 * @typedef {Record<string, Value | undefined>} Values What a form holds, by each field's path.
 * @typedef {{prefix?: string, title?: string, previews?: boolean}} Mode A prefix makes a move a correction.
 * @typedef {{form: Form, values: Values, mode: Mode}} Draft
 * @typedef {{key: string, lines: string[], label: string, after?: number, draft?: Draft, said?: string, refusal?: Effect}} Waiting
 */

/**
 * @typedef {GameLink & {is_hidden: boolean}} PastGame
 * @typedef {{player: string, plays: number, wins: number, rating: number, rated: number}} LeagueRow
 * @typedef {{titles: string[], league: LeagueRow[], games: PastGame[], has_more: boolean, merges: Record<string, string>}} Season
 * @typedef {{text: string, flag: string, choices?: {label: string, values: string[]}[]}} Question
 *
 * @typedef {object} Upload
 * @property {string[]} sentences
 * @property {string[]} [notices]
 * @property {string[]} [warnings]
 * @property {Grid} [grid]
 * @property {Question} [question]
 * @property {boolean} [is_sound]
 * @property {boolean} [may_overrule]
 * @property {string} [game]
 */

export {};
