// Ties the things on the table to the legal moves that the server offered.

import { h } from "../../shared/dom.js";
import { birdCard } from "./bird-card.js";
import { birdInWords, sentences } from "./describe.js";
import { enlarging } from "./enlarge.js";
import { ROWS } from "./pieces.js";
import { openBird } from "./reading.js";

/** @import { Child, Leaf, Props } from "../../shared/dom.js" */
/** @import { Habitat, Perch, Scene } from "./types.js" */

/**
 * What tapping a thing does. A lit one carries its move, or the first of its moves.
 * @typedef {object} Tap
 * @property {() => unknown} run
 * @property {string} [move]
 * @property {string} [label]
 * @property {string} [note] what else the move entails
 * @property {boolean} [shortcut] it starts a row's action too
 * @property {boolean} [opens] it only opens a sheet
 * @property {Tap[]} [others] further moves, which that sheet offers too
 */

/**
 * The legal moves that begin with these words.
 * @param {Scene} scene
 * @param {string} start
 */
export function offered(scene, start) {
  return [...scene.legal.keys()].filter((move) => move.startsWith(`${start} `));
}

/**
 * Plays the first of these moves that is legal, and keeps the rest as its `others`.
 * @param {Scene} scene
 * @param {(string | false)[]} moves
 * @returns {Tap | undefined}
 */
export function playing(scene, ...moves) {
  const [first, ...others] = moves.flatMap((move) =>
    move && scene.legal.has(move)
      ? { move, label: scene.legal.get(move), run: () => scene.play(move) }
      : [],
  );
  return first && { ...first, others };
}

/**
 * Starts a row's action and takes its first gain in the same tap. Whoever taps what is there does
 * not want it reset first.
 * @param {Scene} scene
 * @param {Habitat} habitat
 * @param {string} gain
 * @returns {Tap | undefined}
 */
export function starting(scene, habitat, gain) {
  const { action, decision } = scene.view;
  const { move } = ROWS[habitat];
  if (decision?.kind === "reset" && action === habitat && scene.legal.has("skip")) {
    const run = () => scene.playAll(["skip", gain]);
    return { move: "skip", label: scene.legal.get("skip"), shortcut: true, run };
  }
  const start = playing(scene, move);
  const moves = decision?.resets?.includes(habitat) ? [move, "skip", gain] : [move, gain];
  // While a card waits for its habitat, a stray tap only puts the card down.
  if (scene.picks.bird) return { run: () => scene.pick({ bird: undefined }) };
  return start && { ...start, shortcut: true, run: () => scene.playAll(moves) };
}

/**
 * Sends a move that was not offered, so that the server says why it cannot be made.
 * @param {Scene} scene
 * @param {string} move
 * @returns {Tap}
 */
export function askingWhy(scene, move) {
  return { run: () => scene.play(move) };
}

/**
 * @typedef {object} Look
 * @property {string} key
 * @property {(string | false | undefined)[]} classes
 * @property {string} name
 * @property {boolean} [chosen] for a thing that is picked first and confirmed later
 * @property {boolean} [opens] for a thing that opens into further targets
 * @property {boolean} [repeats] for a thing on which a double tap counts twice
 * @property {Props["vars"]} [vars]
 * @property {Props} [listeners] its `onclick` takes the place of the tap's own
 */

/**
 * @param {Look} look
 * @param {Tap | undefined} tap
 * @param {Child[]} children
 */
export function target(
  { key, classes, name, chosen, opens, repeats, vars, listeners },
  tap,
  ...children
) {
  return h(
    "button",
    {
      key,
      vars,
      class: [...classes, tap?.move && "lit", tap?.shortcut && "shortcut"],
      "data-move": tap?.move,
      "data-repeats": repeats,
      "aria-pressed": chosen,
      "aria-expanded": opens ? false : undefined,
      "aria-haspopup": tap?.opens ? "dialog" : undefined,
      onclick: tap?.run,
      ...listeners,
    },
    h("span", { class: "visually-hidden" }, sentences(tap?.label, name)),
    children.flat(3).map(unspoken),
  );
}

/**
 * The eye gets the picture and a screen reader the words, so neither is told twice.
 * @param {Leaf} child
 */
function unspoken(child) {
  const part =
    typeof child === "string" || typeof child === "number" ? h("span", {}, child) : child;
  if (part instanceof Element) part.ariaHidden = "true";
  return part;
}

/**
 * A bird card. Tapping it makes no move: it is picked if it can be `chosen`, and otherwise opens
 * its page, which offers the move. A tap that is refused says why as well.
 * @param {Scene} scene
 * @param {string} id
 * @param {Partial<Look> & { tap?: Tap, perch?: Perch, unlit?: boolean }} [look] `unlit` where
 *   a button beside the card stands for its move
 */
export function birdTarget(scene, id, { tap, perch, unlit, classes = [], ...look } = {}) {
  const name = birdInWords(scene.catalogue.birds[id], perch, scene.catalogue.beaks);
  const picks = tap && look.chosen !== undefined;
  const read = () => openBird(scene, id, picks ? undefined : tap);
  const run = () => {
    if (picks || !tap?.move) tap?.run();
    if (!picks) read();
  };
  /** @type {Props} */
  const listeners = {
    ...enlarging({ scene, id }, run),
    onkeydown: (event) => event.key === "i" && !event.ctrlKey && !event.metaKey && read(),
  };
  return target(
    { key: `bird:${id}`, name, classes: ["bird", ...classes], listeners, ...look },
    { ...(unlit ? {} : tap), run, opens: !picks },
    birdCard(scene, id, perch),
  );
}
