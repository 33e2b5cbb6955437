// The four end-of-round goals, and where everyone stands on them.

import { h } from "../../shared/dom.js";
import { sentences } from "./describe.js";
import { x } from "./expansion-words.js";
import { rulingList } from "./field-page.js";
import { icon } from "./icons.js";
import { HABITATS } from "./pieces.js";
import { nectarBoard } from "./score.js";
import { seatMark } from "./seat-mark.js";
import { target } from "./targets.js";
import { goalTermButtons } from "./teach/look-up.js";
import { t } from "./words.js";

/** @import { Goal, Scene, Standing } from "./types.js" */

/** @param {Scene} scene */
export function goals(scene) {
  return h(
    "section",
    { class: "goals", "aria-label": t("goals") },
    scene.view.goals.map((standing, index) => tile(scene, standing, index + 1)),
  );
}

/**
 * The icons of each way to count, before those of its terms.
 * @type {Record<string, string[]>}
 */
const EMBLEMS = {
  birds: ["bird"],
  egg_sets: ["egg", ...HABITATS],
  largest_row: ["bird", "across"],
  filled_columns: ["bird", "down"],
  birds_with_tucked: ["bird", "tucked"],
  birds_without_eggs: ["bird", "egg-space"],
  cost_symbols: ["bird"],
  food_in_stock: ["wild"],
  cards_in_hand: ["card"],
  cubes: ["cube", "bird"],
  nothing: ["free"],
  tokens: ["token"],
  paired_tokens: ["token", "token"],
  best_map_row: ["token", "across"],
  map_rows: ["token", "down"],
};

/** @param {Goal} goal */
export function emblem({ counts, habitat, nest, of }) {
  const names = [
    ...(EMBLEMS[counts] ?? (counts.startsWith("birds") ? ["bird", "egg"] : ["egg"])),
    habitat,
    nest,
    ...(counts === "cost_symbols" ? (of.food ?? "wild").split("|") : []),
    of.timing?.split("|")[0],
    of.beak && `beak-${of.beak}`,
    of.symbol && (of.symbol === "nest" ? "bowl" : "wild"),
    of.edge !== undefined && (of.edge ? "border" : "inside"),
    of.bonus && "die",
  ];
  const bound = of.min_points ? `${of.min_points}+` : of.max_points && `≤${of.max_points}`;
  return h(
    "span",
    { class: "emblem" },
    names.map((name) => name && icon(name)),
    bound && h("b", {}, bound),
  );
}

/**
 * @param {Scene} scene
 * @param {Standing} standing
 * @param {number} round
 */
function tile(scene, { id, finished, counts, points }, round) {
  const { view, catalogue, names, seat } = scene;
  const goal = catalogue.goals[id];
  const current = round === view.round && !finished;
  const name = sentences(
    t("round", { n: round }),
    goal.name,
    t(finished ? "goalFinished" : "goalLive"),
    ...counts.map((count, who) => t("standing", { name: names[who], count, n: points[who] })),
  );
  return target(
    { key: `goal:${round}`, classes: ["goal", current && "current", finished && "finished"], name },
    {
      run: () =>
        scene.open(t("goals"), (now) => [goalBoard(now), nectarBoard(now), goalTermButtons(now)]),
    },
    h(
      "span",
      { class: "goal-top" },
      h("span", { class: "goal-round" }, finished ? icon("check") : round),
      emblem(goal),
      h("span", { class: "goal-points" }, points[seat], icon("points")),
    ),
    h("span", { class: "goal-name" }, goal.name),
    h(
      "span",
      { class: "goal-counts" },
      goal.counts !== "nothing" && counts.map((count, who) => seatMark(who, count)),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} index of the round
 */
function scaleOf({ view, catalogue }, index) {
  if (catalogue.goals[view.goals[index].id].counts === "nothing") return x("noGoalScale");
  if (view.duet) return x("duetScale", { n: catalogue.duet_points[index][0] });
  if (view.goal_side === "blue") return t("blueSide");
  const places = catalogue.green_points[index].slice(0, view.groups ? undefined : 3);
  return t("greenSide", { points: places.join(" / ") });
}

/** @param {Scene} scene */
function goalBoard(scene) {
  const { view, catalogue, names } = scene;
  /** @param {string} ruling */
  const isOfAll = (ruling) =>
    view.goals.every(({ id }) => catalogue.goals[id].rulings.includes(ruling));
  return view.goals.map(({ id, finished, counts, points }, index) => {
    const scale = scaleOf(scene, index);
    const order = catalogue.goals[id].fewest_wins ? -1 : 1;
    const rows = counts
      .map((_, seat) => seat)
      .sort((a, b) => order * (counts[b] - counts[a]))
      .map((seat) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, seatMark(seat), names[seat]),
          h("td", {}, counts[seat]),
          h("td", {}, points[seat]),
        ),
      );
    const headings = [t(finished ? "goalFinished" : "goalLive"), t("count"), t("pointsHeading")];
    return h(
      "section",
      { class: "goal-page" },
      h("h3", {}, emblem(catalogue.goals[id]), catalogue.goals[id].name),
      h("p", { class: "hint" }, `${t("round", { n: index + 1 })} · ${scale}`),
      rulingList(view.sets ? catalogue.goals[id].rulings.filter((ruling) => !isOfAll(ruling)) : []),
      h(
        "table",
        { class: "ledger" },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            headings.map((text) => h("th", { scope: "col" }, text)),
          ),
        ),
        h("tbody", {}, rows),
      ),
    );
  });
}
