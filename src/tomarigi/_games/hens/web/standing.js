// How the game stands: the round, the goal card and the running score.

import { h } from "../../shared/dom.js";
import { glyph } from "../../shared/glyphs.js";
import { nameTag } from "../../shared/name-tag.js";
import { roosterArt } from "./art.js";
import { explainGoalButton, scoreTermButtons } from "./teach/look-up.js";
import { t } from "./words.js";

/** @import { Preview, Scene } from "./types.js" */

/** @param {number} number */
export function points(number) {
  return `${number}`.replace("-", "−");
}

/** @param {number} number */
export function signed(number) {
  return number < 0 ? points(number) : `${number ? "+" : "±"}${number}`;
}

/** @param {Scene} scene */
export function roundTrack({ view: { round }, catalogue: { rounds, rooster_round } }) {
  const pips = Array.from({ length: rounds }, (_, index) => [
    h("span", { class: ["hens-pip", index < round && "reached"] }),
    index + 1 === rooster_round && roosterArt(),
  ]);
  return h(
    "div",
    { class: "hens-round" },
    h("h2", {}, t("round", { round, rounds })),
    h("div", { class: "hens-pips", title: t("roosterAfter", { round: rooster_round }) }, pips),
  );
}

/** @param {Scene} scene */
export function goalCard({ view, catalogue, seat }) {
  const goal = catalogue.goals[view.goal];
  const halves = /** @type {const} */ (["top", "bottom"]).map((half) => {
    const { text, needs } = goal[half];
    const count = view.players[seat].goal_counts[half];
    const met = needs !== null && count >= needs;
    return h(
      "p",
      { class: "hens-half" },
      h("span", {}, text),
      h(
        "span",
        { class: ["hens-progress", met && "met"] },
        met && glyph("check"),
        needs === null ? `×${count}` : `${Math.min(count, needs)}/${needs}`,
      ),
    );
  });
  return h(
    "section",
    { class: "hens-goal", key: "goal", tabindex: -1 },
    h("h2", {}, goal.name),
    halves,
    explainGoalButton(),
  );
}

/** @param {Scene} scene */
export function scoreButton(scene) {
  const { context, view, catalogue, seat } = scene;
  const explain = () =>
    scene.open(t("scoreOf", { name: context.names[seat] }), (now) => [
      scoreLines(now, seat),
      !context.table.options.deck && h("p", { class: "hens-stand-in" }, catalogue.stand_in),
      scoreTermButtons(),
    ]);
  return h(
    "button",
    {
      class: "hens-own-total",
      key: "score",
      vars: { "--seat": `var(--seat-${seat})` },
      onclick: explain,
    },
    nameTag(context.names[seat], "hens-name"),
    h("span", { class: "hens-total" }, points(view.players[seat].score.total)),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Preview} [preview]
 */
export function scoreLines({ view, catalogue }, seat, preview) {
  const { score, medals } = view.players[seat];
  const goal = catalogue.goals[view.goal];
  /** @type {Record<string, string>} */
  const reasons = {
    largest_group: t("whyLargest"),
    rooster: t("whyRooster"),
    medals: t("whyMedals", { n: medals }),
    coops: t("whyCoops"),
    goal_top: goal.top.text,
    goal_bottom: goal.bottom.text,
  };
  const lines = Object.entries(catalogue.parts).map(([part, name]) => {
    const change = preview?.parts[part];
    return h(
      "div",
      { title: reasons[part] },
      h("dt", {}, name, h("small", {}, reasons[part])),
      change ? h("dd", { class: change > 0 ? "gain" : "loss" }, signed(change)) : null,
      h("dd", {}, points(score.parts[part])),
    );
  });
  return h("dl", { class: "hens-parts" }, lines);
}
