// Flock mode: the table shows one's own group's dice and cards, and a sheet shows both groups'.

import { h } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { x } from "./expansion-words.js";
import { icon } from "./icons.js";
import { seatMark } from "./seat-mark.js";
import { birdTarget, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Food, Scene, Supply } from "./types.js" */

/** @param {Scene} scene */
export function groupsButton(scene) {
  const run = () => scene.open(x("groups"), bothGroups, true);
  const look = { key: "groups", classes: ["discard", "groups"], name: x("groups") };
  return scene.view.groups && target(look, { run, opens: true }, x("groups"));
}

/** @param {Scene} scene */
function bothGroups(scene) {
  return [
    h("p", { class: "hint" }, x("groupsRule")),
    h(
      "div",
      { class: "both-groups" },
      scene.view.groups?.map((supply, at) => group(scene, supply, at)),
    ),
  ];
}

/**
 * @param {Scene} scene
 * @param {Supply} supply
 * @param {number} number
 */
function group(scene, { feeder, tray, deck_size: n }, number) {
  const members = scene.view.players.map(
    (player, seat) =>
      player.group === number &&
      h("span", { class: "who" }, seatMark(seat), nameTag(scene.names[seat])),
  );
  const dice = feeder.map((face) => {
    const foods = /** @type {Food[]} */ (face.split("/"));
    const name = t("die", { food: foods.map((food) => term(food)).join("/") });
    const classes = ["die", foods.length > 1 && "split"];
    return h("span", { class: classes, role: "img", "aria-label": name }, foods.map(icon));
  });
  return h(
    "section",
    {},
    h("h3", {}, members),
    h("div", { class: "feeder" }, h("div", { class: "dice" }, dice)),
    h(
      "div",
      { class: "spread" },
      tray.map((id) => id && birdTarget(scene, id)),
    ),
    h("p", { class: "hint" }, t("pile", { pile: t("deck"), n })),
  );
}
