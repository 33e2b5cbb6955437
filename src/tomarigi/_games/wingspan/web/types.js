// What the server says of a Wingspan table, and what the modules of this folder hand each other.

/** @import { Child } from "../../shared/dom.js" */
/** @import { Context, Score, TieBreak } from "../../shared/types.js" */

/** @typedef {"forest" | "grassland" | "wetland"} Habitat */
/** @typedef {"invertebrate" | "seed" | "fish" | "fruit" | "rodent" | "nectar"} Food */
/** @typedef {"bowl" | "cavity" | "ground" | "platform" | "star" | "none"} Nest */

/**
 * @typedef {object} Bird
 * @property {string} name
 * @property {string} name_en
 * @property {string} name_ja
 * @property {string} scientific_name
 * @property {string} set
 * @property {number} points
 * @property {Nest} nest
 * @property {number} egg_limit
 * @property {number | null} wingspan null if it is flightless
 * @property {Habitat[]} habitats
 * @property {(Food | "wild")[]} cost
 * @property {boolean} cost_any_one
 * @property {"brown" | "white" | "pink" | "teal" | "yellow" | "none"} timing
 * @property {boolean} predator
 * @property {boolean} flocking
 * @property {"left" | "right" | "both" | "none"} beak which way it points on the printed card
 * @property {string} power with icon marks such as [seed]
 * @property {string} power_plain
 * @property {string[]} rulings
 * @property {string[]} bonus the bonus cards that it counts for
 */

/**
 * @typedef {object} Bonus
 * @property {string} name
 * @property {string} text with icon marks
 * @property {string} text_plain
 * @property {string[]} rulings
 * @property {string} set
 * @property {boolean} automas_own
 * @property {boolean} counts_birds
 * @property {number | null} each
 * @property {number[][]} tiers counts and their points
 */

/**
 * @typedef {object} Goal
 * @property {string} name
 * @property {string} set
 * @property {string} counts
 * @property {GoalTerms} of
 * @property {boolean} fewest_wins
 * @property {Habitat | null} habitat
 * @property {Nest | null} nest
 * @property {string[]} rulings
 */

/**
 * @typedef {Partial<Record<"timing" | "food" | "beak" | "symbol", string>
 *   & Record<"min_points" | "max_points", number> & Record<"edge" | "bonus", boolean>>} GoalTerms
 */

/** @typedef {{ amount: number, trade: boolean, trades?: number, reset?: boolean }} Space */
/** @typedef {Record<Habitat, Space[]> & { egg_cost: number[] }} Mat */

/**
 * @typedef {object} MapSpace
 * @property {number} row
 * @property {number} column
 * @property {Habitat} habitat
 * @property {{ nest?: Nest, food?: Food, side?: string, min?: number, max?: number }} symbol
 * @property {string} text
 * @property {boolean} bonus
 * @property {string[]} neighbours
 */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string>} parts
 * @property {Record<string, Bird>} birds
 * @property {Record<string, Bonus>} bonus
 * @property {Record<string, Goal>} goals
 * @property {Record<string, string>} more_parts
 * @property {Record<string, string>} sets
 * @property {Record<string, Record<string, Bonus & { birds: string[] }>>} printings
 * @property {Mat} mat
 * @property {Mat} oceania_mat
 * @property {Record<string, MapSpace>} duet_map
 * @property {number[][]} green_points
 * @property {number[][]} flock_points
 * @property {number[][]} duet_points
 * @property {number[]} nectar_points
 * @property {boolean} [beaks] whether they matter; only a table's own catalogue says
 * @property {string[]} tournament_bans
 */

/**
 * @typedef {{ bird: string, eggs: number, cached: number, tucked: number, used: boolean,
 *   cache?: Partial<Record<Food, number>>, sideways?: boolean }} Perch
 */

/**
 * What a player and the Automa both have, with nectar or the Duet map.
 * @typedef {object} Stakes
 * @property {Record<Habitat, number>} [spent_nectar]
 * @property {Record<Habitat, number>} [nectar_points]
 * @property {string[]} [duet]
 * @property {number} [duet_resets]
 * @property {Score} score
 */

/** @typedef {Pick<View, "feeder" | "tray" | "deck_size" | "discard">} Supply */
/** @typedef {{ id: string, count: number, points: number }} HeldBonus */
/** @typedef {{ id: string, finished: boolean, counts: number[], points: number[] }} Standing */

/**
 * @typedef {object} Holdings
 * @property {number} turns_left
 * @property {Perch[]} forest
 * @property {Perch[]} grassland
 * @property {Perch[]} wetland
 * @property {Record<Food, number>} food
 * @property {number} hand_size
 * @property {string[] | null} hand
 * @property {string[]} seen
 * @property {number} bonus_count
 * @property {HeldBonus[] | null} bonus
 * @property {string[] | null} bonus_offer
 * @property {string[] | null} kept
 * @property {Record<Habitat | "play", number>} [cubes]
 * @property {number} [spendable_seeds]
 * @property {HeldBonus[]} [bonus_seen]
 * @property {HeldBonus[]} [bonus_copies]
 * @property {number} [group]
 * @property {number} [parcel_size]
 */
/** @typedef {Holdings & Stakes} Player */

/**
 * @typedef {object} Decision
 * @property {string} kind
 * @property {number} seat
 * @property {string | null} bird
 * @property {number} left
 * @property {Habitat[]} [resets]
 * @property {number} [receiver]
 */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {boolean} over
 * @property {number[]} waiting
 * @property {number[]} winners
 * @property {TieBreak<"food"> | null} tie_break
 * @property {"draft" | "play" | "over"} phase
 * @property {number} round
 * @property {number | null} active
 * @property {number | null} first_player
 * @property {Habitat | "play" | "round_end" | "game_end" | null} action
 * @property {"green" | "blue"} goal_side
 * @property {Standing[]} goals
 * @property {string[]} feeder
 * @property {(string | null)[]} tray
 * @property {number} deck_size
 * @property {string[]} discard
 * @property {string[]} pack
 * @property {Decision | null} decision
 * @property {{ bird: string, habitat: Habitat } | null} playing
 * @property {Player[]} players
 * @property {Automa | null} automa
 * @property {string[]} [sets]
 * @property {boolean} [duet]
 * @property {Record<string, string>} [printings]
 * @property {string[]} [bonus_in_play]
 * @property {(string | null)[]} [aside]
 * @property {Supply[]} [groups]
 * @property {number | null} [partner]
 */

/**
 * @typedef {object} AutomaCard
 * @property {"draw" | "play" | "eggs" | "food"} action
 * @property {number} eggs
 * @property {string[]} dice first choice first
 * @property {number} cubes
 * @property {boolean} pink
 */

/**
 * @typedef {object} AutomaHoldings
 * @property {"eaglet" | "eagle" | "eagle_eyed"} level
 * @property {number} bird_value
 * @property {string} bonus
 * @property {AutomaCard | null} card
 * @property {string[]} face_up
 * @property {number} face_down
 * @property {number} eggs
 * @property {number} base its count for this round's goal, before cubes
 * @property {number} cubes
 * @property {number} [tokens]
 * @property {number} [tokens_an_egg]
 */
/** @typedef {AutomaHoldings & Stakes} Automa */

/**
 * What the player has picked towards this decision without sending it yet.
 * @typedef {object} Picks
 * @property {string} [bird] the card in hand that waits for a habitat
 * @property {number} [die] the two-food die that waits for a food
 * @property {boolean} [caching] the next food goes on the bird, where it might also be kept
 * @property {Food[]} [payment]
 * @property {string[]} [birds] kept in the draft
 * @property {Food[]} [foods] in the draft, most wanted first
 * @property {string} [bonus] kept in the draft
 */

/**
 * @typedef {object} Controls
 * @property {View} view
 * @property {number} seat whose mat is laid out; a spectator gets the first seat's
 * @property {Picks} picks
 * @property {(picks: Picks) => void} pick changes the picks and redraws
 * @property {(title: string, content: (scene: Scene) => Child, wide?: boolean) => void} open
 *   shows a sheet that follows the game
 */

/** @typedef {Context<View, Catalogue> & Controls} Scene */

export {};
