// The four end-of-round goals, and where everyone stands on them.

import { h } from "../../shared/dom.js";
import { sentences } from "./describe.js";
import { icon } from "./icons.js";
import { HABITATS } from "./pieces.js";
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

/** @param {Goal} goal */
export function emblem({ counts, habitat, nest }) {
  const names = [
    counts.startsWith("birds") && "bird",
    counts !== "birds" && "egg",
    habitat,
    nest,
    ...(counts === "egg_sets" ? HABITATS : []),
  ];
  return h(
    "span",
    { class: "emblem" },
    names.map((name) => name && icon(name)),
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
    { run: () => scene.open(t("goals"), (now) => [goalBoard(now), goalTermButtons(now)]) },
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
      counts.map((count, who) => seatMark(who, count)),
    ),
  );
}

/** @param {Scene} scene */
function goalBoard({ view, catalogue, names }) {
  return view.goals.map(({ id, finished, counts, points }, index) => {
    const scale =
      view.goal_side === "green"
        ? t("greenSide", { points: catalogue.green_points[index].slice(0, 3).join(" / ") })
        : t("blueSide");
    const rows = counts
      .map((_, seat) => seat)
      .sort((a, b) => counts[b] - counts[a])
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
