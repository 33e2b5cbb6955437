// The solo rival: the card that it turned, what it did, and what it has collected.

import { h } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { automaWords as t } from "./automa-words.js";
import { sentences } from "./describe.js";
import { smallMap } from "./duet.js";
import { x } from "./expansion-words.js";
import { emblem } from "./goals.js";
import { icon, icons, tally, withIcons } from "./icons.js";
import { showingFirst } from "./reading.js";
import { nectarBoard } from "./score.js";
import { seatMark } from "./seat-mark.js";
import { usesAny } from "./sets.js";
import { birdTarget, playing, target } from "./targets.js";
import { t as common, term } from "./words.js";

/** @import { Option } from "../../shared/types.js" */
/** @import { Automa, AutomaCard, Bonus, Food, Scene } from "./types.js" */

const SIDE = 1;
const LEVELS = /** @type {const} */ (["eaglet", "eagle", "eagle_eyed"]);

/** @returns {Option[]} */
export function automaOptions() {
  const choices = LEVELS.map((value) => ({
    value,
    label: t(value),
    hint: t(`${value}Hint`),
    usual: value === "eagle",
  }));
  return [
    { name: "automa", label: t("level"), choices },
    {
      name: "automubon",
      label: t("automubon"),
      hint: t("automubonHint"),
      on: true,
      offered: ({ values }) => !values.raoutoma,
    },
    {
      name: "raoutoma",
      label: x("raoutoma"),
      hint: x("raoutomaHint"),
      on: true,
      offered: (setup) => usesAny(setup, "oceania") && !setup.values.automubon,
    },
    {
      name: "hoard",
      label: x("hoard"),
      hint: x("hoardHint"),
      on: true,
      offered: (setup) => usesAny(setup, "oceania", "asia"),
    },
    {
      name: "automa_bonus",
      label: x("ordinaryBonus"),
      hint: x("ordinaryBonusHint"),
      on: "ordinary",
      offered: (setup) => usesAny(setup, "european", "asia"),
    },
  ];
}

/**
 * @param {Scene} scene
 * @param {Automa} automa
 */
export function automaPanel(scene, automa) {
  const name = scene.names[SIDE];
  const bonus = scene.catalogue.bonus[automa.bonus];
  const deeds = lastDeeds(scene);
  const { id, counts } = scene.view.goals[Math.max(scene.view.round, 1) - 1];
  const goal = scene.catalogue.goals[id];
  const spoken = sentences(
    name,
    common("points", { n: automa.score.total }),
    t("itsCount", { goal: goal.name, n: counts[SIDE] }),
    automa.card && t("lastCard", { action: t(automa.card.action) }),
    ...deeds,
    t("itsBonus", { name: bonus.name }),
  );
  const chosen = playing(scene, `start ${SIDE}`, `choose ${SIDE}`);
  const tap = showingFirst(
    scene,
    chosen,
    name,
    (now) => inFull(now, now.view.automa ?? automa),
    true,
  );
  return h(
    "section",
    { class: ["rivals", "of-1", scene.view.duet && "with-map"], "aria-label": name },
    target(
      { key: "automa", classes: ["automa", `seat-${SIDE}`], name: spoken },
      tap,
      cardFace(automa.card, scene),
      h(
        "span",
        { class: "who" },
        seatMark(SIDE),
        nameTag(name),
        h("span", { class: "automa-level" }, t(automa.level)),
        h("span", { class: "automa-count", title: goal.name }, emblem(goal), counts[SIDE]),
        h("span", { class: "total" }, automa.score.total, icon("points")),
      ),
      h(
        "span",
        { class: "automa-deeds" },
        automa.card ? deeds.map((deed) => h("span", {}, deed)) : t("notYet"),
      ),
      h(
        "span",
        { class: "holdings" },
        tally("bird", automa.face_up.length),
        tally("card", automa.face_down),
        tally("egg", automa.eggs),
        automa.tokens !== undefined && tally("cached", automa.tokens),
        !scene.view.duet && h("span", {}, tally("cube", automa.cubes)),
        h("span", { class: "automa-bonus" }, icon("bonus"), h("span", {}, bonus.name)),
      ),
    ),
    smallMap(scene),
  );
}

/**
 * The Automa's latest turn: the news of it in a few words, or else that turn's lines in the log.
 * @param {Scene} scene
 */
function lastDeeds({ table }) {
  const [news] = table.news.find(({ seat }) => seat === SIDE)?.wordings ?? [];
  if (news) return [news];
  const last = table.log.findLastIndex(({ active }) => active === SIDE);
  const untilLast = table.log.slice(0, last + 1);
  const turn = untilLast.slice(untilLast.findLastIndex(({ active }) => active !== SIDE) + 1);
  // The first of them only names the card, which the panel shows.
  return turn
    .filter(({ seat }) => seat === SIDE)
    .slice(1)
    .map(({ text }) => text);
}

/**
 * @param {AutomaCard | null} card
 * @param {Scene} scene
 */
function cardFace(card, { view }) {
  if (!card) return h("span", { class: "automa-card face-down" }, icon("predator"));
  const pictures = {
    draw: icons("card", 1),
    play: icons("bird", 1),
    eggs: icons("egg", card.eggs),
    food: card.dice.map((face) => h("span", {}, face.split("/").map(icon))),
  };
  return h(
    "span",
    { class: "automa-card", "aria-hidden": true },
    h("b", {}, t(card.action)),
    h("span", { class: ["automa-action", `does-${card.action}`] }, pictures[card.action]),
    h(
      "span",
      { class: "automa-extras" },
      !view.duet && card.cubes !== 0 && [card.cubes > 0 ? "+" : "−", icon("cube")],
      card.pink && icon("pink"),
    ),
  );
}

/**
 * @param {AutomaCard} card
 * @param {Scene} scene
 * @param {Bonus} bonus
 */
function cardRules({ action, eggs, dice, cubes, pink }, { view }, bonus) {
  const order = dice.map((face) =>
    face
      .split("/")
      .map((food) => term(/** @type {Food} */ (food)))
      .join("/"),
  );
  return [
    action === "play" && bonus.automas_own
      ? x("ownBonusRule")
      : t(`${action}Rule`, { n: eggs, order: order.join(" → ") }),
    !view.duet && cubes !== 0 && t(cubes > 0 ? "addsCube" : "removesCube"),
    pink && t("pinkRule"),
  ].map((rule) => rule && h("p", {}, rule));
}

/**
 * @param {Scene} scene
 * @param {Automa} automa
 */
function inFull(scene, automa) {
  const { card, score } = automa;
  const bonus = scene.catalogue.bonus[automa.bonus];
  const more = scene.catalogue.more_parts;
  const faceDown = automa.face_down * automa.bird_value;
  /** @type {(picture: string, name: string, points: number) => HTMLElement} */
  const line = (picture, name, points) =>
    h("tr", {}, h("th", { scope: "row" }, icon(picture), name), h("td", {}, points));
  const lines = [
    line("bird", t("faceUp"), score.parts.birds - faceDown),
    line("card", t("faceDown", { n: automa.face_down, each: automa.bird_value }), faceDown),
    line("cube", scene.catalogue.parts.goals, score.parts.goals),
    line("egg", scene.catalogue.parts.eggs, score.parts.eggs),
    "nectar" in score.parts && line("nectar", more.nectar, score.parts.nectar),
    "duet" in score.parts && line("token", more.duet, score.parts.duet),
  ];
  const { tokens, tokens_an_egg: each } = automa;
  const goalRule = t("goalRule", { base: automa.base, n: automa.cubes });
  return h(
    "div",
    { class: ["automa-side", `seat-${SIDE}`] },
    h(
      "div",
      {},
      h("h3", {}, t("itsCard")),
      h(
        "div",
        { class: "automa-reading" },
        cardFace(card, scene),
        h("div", {}, card ? cardRules(card, scene, bonus) : t("notYet")),
      ),
      h("h3", {}, t("itsBonus", { name: bonus.name })),
      h("p", {}, withIcons(bonus.text)),
      h("p", { class: "hint" }, t("bonusRule")),
      h("h3", {}, common("goals")),
      h("p", { class: "hint" }, scene.view.duet ? x("automaOnMap") : goalRule),
      each &&
        h("p", { class: "automa-tokens" }, icon("cached"), x("tokens", { n: tokens ?? 0, each })),
      nectarBoard(scene),
    ),
    h(
      "table",
      { class: "ledger" },
      h("tbody", {}, lines),
      h("tfoot", {}, line("points", common("total"), score.total)),
    ),
    automa.face_up.length > 0 &&
      h(
        "div",
        { class: "spread" },
        automa.face_up.map((id) => birdTarget(scene, id)),
      ),
  );
}
