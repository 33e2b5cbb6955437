// Your rating in one game, with its uncertainty, among the bots that it is anchored on.

import { h } from "../shared/dom.js";
import { levelName } from "../shell/seats.js";
import { t } from "./words.js";

/**
 * @param {{ rating: number, uncertainty: number, games: number } | undefined} own
 * @param {Record<string, number>} anchors by level
 */
export function ratingPanel(own, anchors) {
  const bots = Object.entries(anchors).map(([level, rating]) => ({
    name: t("botLevel", { level: levelName(level) }),
    rating,
    figure: `${rating}`,
    own: false,
  }));
  const you = own && {
    name: t("you"),
    rating: own.rating,
    figure: `${own.rating} ± ${own.uncertainty}`,
    own: true,
  };
  const rungs = [...bots, ...(you ? [you] : [])]
    .sort((a, b) => b.rating - a.rating)
    .map(({ name, figure, own }) =>
      h("div", { class: [own && "own"] }, h("dt", {}, name), h("dd", {}, figure)),
    );
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, t("rating")),
    own && h("dl", { class: "history-ladder" }, rungs),
    h("p", {}, own && t("ratingFrom", { n: own.games }), t("ratingRule")),
  );
}
