// What the server says of a Wingspan table, and what the modules of this folder hand each other.

/** @import { Child } from "../../shared/dom.js" */
/** @import { Context, Score, TieBreak } from "../../shared/types.js" */

/** @typedef {"forest" | "grassland" | "wetland"} Habitat */
/** @typedef {"invertebrate" | "seed" | "fish" | "fruit" | "rodent"} Food */
/** @typedef {"bowl" | "cavity" | "ground" | "platform" | "star" | "none"} Nest */

/**
 * @typedef {object} Bird
 * @property {string} name
 * @property {string} name_en
 * @property {string} name_ja
 * @property {string} scientific_name
 * @property {number} points
 * @property {Nest} nest
 * @property {number} egg_limit
 * @property {number} wingspan
 * @property {Habitat[]} habitats
 * @property {(Food | "wild")[]} cost
 * @property {boolean} cost_any_one
 * @property {"brown" | "white" | "pink" | "none"} timing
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
 * @property {number | null} each
 * @property {number[][]} tiers counts and their points
 */

/**
 * @typedef {object} Goal
 * @property {string} name
 * @property {string} counts
 * @property {Habitat | null} habitat
 * @property {Nest | null} nest
 * @property {string[]} rulings
 */

/** @typedef {{ amount: number, trade: boolean }} Space */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string>} parts
 * @property {Record<string, Bird>} birds
 * @property {Record<string, Bonus>} bonus
 * @property {Record<string, Goal>} goals
 * @property {Record<Habitat, Space[]> & { egg_cost: number[] }} mat
 * @property {number[][]} green_points
 * @property {string[]} tournament_bans
 */

/** @typedef {{ bird: string, eggs: number, cached: number, tucked: number, used: boolean }} Perch */
/** @typedef {{ id: string, count: number, points: number }} HeldBonus */
/** @typedef {{ id: string, finished: boolean, counts: number[], points: number[] }} Standing */

/**
 * @typedef {object} Player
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
 * @property {Score} score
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
 * @property {Habitat | "play" | null} action
 * @property {"green" | "blue"} goal_side
 * @property {Standing[]} goals
 * @property {string[]} feeder
 * @property {(string | null)[]} tray
 * @property {number} deck_size
 * @property {string[]} discard
 * @property {string[]} pack
 * @property {{ seat: number, bird: string | null, left: number } | null} decision
 * @property {{ bird: string, habitat: Habitat } | null} playing
 * @property {Player[]} players
 * @property {Automa | null} automa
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
 * @typedef {object} Automa
 * @property {"eaglet" | "eagle" | "eagle_eyed"} level
 * @property {number} bird_value
 * @property {string} bonus
 * @property {AutomaCard | null} card
 * @property {string[]} face_up
 * @property {number} face_down
 * @property {number} eggs
 * @property {number} base its count for this round's goal, before cubes
 * @property {number} cubes
 * @property {Score} score
 */

/**
 * What the player has picked towards this decision without sending it yet.
 * @typedef {object} Picks
 * @property {string} [bird] the card in hand that waits for a habitat
 * @property {number} [die] the two-food die that waits for a food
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
