// A summary of each other player, which opens into their whole side of the table.

import { h } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { automaPanel } from "./automa.js";
import { heldBonusCards, scoringCards } from "./bonus-card.js";
import { sentences } from "./describe.js";
import { smallMap } from "./duet.js";
import { x } from "./expansion-words.js";
import { icon, tally } from "./icons.js";
import { mat } from "./mat.js";
import { HABITATS, filled, foodsOf } from "./pieces.js";
import { portrait } from "./portraits/index.js";
import { showingFirst } from "./reading.js";
import { scoreParts } from "./score.js";
import { seatMark } from "./seat-mark.js";
import { birdTarget, playing, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Player, Scene } from "./types.js" */

/** @param {Scene} scene */
export function rivals(scene) {
  if (scene.view.automa) return automaPanel(scene, scene.view.automa);
  const { length } = scene.view.players;
  const clockwise = Array.from(
    { length: length - 1 },
    (_, step) => (scene.seat + step + 1) % length,
  );
  return h(
    "section",
    {
      class: ["rivals", `of-${clockwise.length}`, scene.view.duet && "with-map"],
      "aria-label": t("rivals"),
    },
    clockwise.map((seat) => summary(scene, seat)),
    smallMap(scene),
  );
}

/** @param {Player} player */
function holdingsInWords(player) {
  return sentences(
    t("turnsLeft", { n: player.turns_left }),
    t("pile", { pile: t("hand"), n: player.hand_size }),
    t("pile", { pile: t("bonusCards"), n: player.bonus_count }),
    Boolean(player.cubes?.play) && x("cubesOnPlay", { n: player.cubes?.play ?? 0 }),
    ...foodsOf(player).map((food) => t("foodCount", { food: term(food), n: player.food[food] })),
  );
}

/** @param {Player} player */
function holdings(player) {
  return h(
    "span",
    { class: "holdings" },
    h(
      "span",
      {},
      foodsOf(player).map((food) => tally(food, player.food[food])),
    ),
    h(
      "span",
      {},
      tally("card", player.hand_size),
      tally("bonus", player.bonus_count),
      tally("cube", player.turns_left),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function summary(scene, seat) {
  const { view, names } = scene;
  const player = view.players[seat];
  const first = view.first_player === seat;
  const active = view.active === seat || view.partner === seat;
  const apart = player.group !== view.players[scene.seat].group;
  const name = sentences(
    names[seat],
    t("points", { n: player.score.total }),
    active && t("theirTurn"),
    first && t("firstPlayer"),
    apart && x("otherGroup"),
    holdingsInWords(player),
  );
  const start = playing(scene, `start ${seat}`, `choose ${seat}`);
  return target(
    {
      key: `player:${seat}`,
      classes: ["rival", `seat-${seat}`, active && "active", apart && "apart"],
      name,
    },
    showingFirst(scene, start, names[seat], (now) => theirSide(now, seat), true),
    h(
      "span",
      { class: "who" },
      seatMark(seat),
      nameTag(names[seat]),
      first && icon("first"),
      h("span", { class: "total" }, player.score.total, icon("points")),
    ),
    holdings(player),
    miniature(scene, player),
  );
}

/**
 * @param {Scene} scene
 * @param {Player} player
 */
function miniature({ catalogue, view }, player) {
  const roomForPictures = view.players.length === 2;
  const cells = HABITATS.flatMap((habitat) =>
    catalogue.mat.egg_cost
      .slice(filled(player[habitat]) - player[habitat].length)
      .map((_, place) => {
        const perch = player[habitat].at(place);
        const picture =
          perch && roomForPictures && portrait(perch.bird, catalogue.birds[perch.bird]);
        const piece = picture ? `bird:${perch.bird}` : null;
        return h(
          "span",
          { class: [habitat, perch && "taken", perch?.sideways && "double"], "data-piece": piece },
          picture,
        );
      }),
  );
  return h("span", { class: "miniature" }, cells);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function theirSide(scene, seat) {
  const player = scene.view.players[seat];
  const known = player.hand ?? (player.hand_size > 0 ? player.seen : []);
  const played = player.cubes?.play ?? 0;
  const shown = [...(player.bonus_seen ?? []), ...(player.bonus_copies ?? [])];
  const mayBeTucked = !player.hand && player.score.parts.tucked > 0;
  return h(
    "div",
    { class: ["their-side", `seat-${seat}`] },
    h("div", { role: "img", "aria-label": holdingsInWords(player) }, holdings(player)),
    mat(scene, seat),
    played > 0 && h("p", { class: "hint" }, x("cubesOnPlay", { n: played })),
    known.length > 0 && [
      h("h3", {}, t(player.hand ? "hand" : "seen")),
      mayBeTucked && h("p", { class: "hint" }, t("seenMayBeTucked")),
      h(
        "div",
        { class: "spread" },
        known.map((id) => birdTarget(scene, id)),
      ),
    ],
    player.bonus
      ? heldBonusCards(scene, scoringCards(player))
      : shown.length > 0 && [h("h3", {}, x("bonusSeen")), heldBonusCards(scene, shown)],
    scoreParts(scene, seat),
  );
}
