// The face-up birds, the deck and the discard pile.

import { h } from "../../shared/dom.js";
import { resetToken } from "./duet.js";
import { groupsButton } from "./flock.js";
import { icon } from "./icons.js";
import { filled } from "./pieces.js";
import { showingFirst } from "./reading.js";
import { askingWhy, birdTarget, offered, playing, starting, target } from "./targets.js";
import { t } from "./words.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function tray(scene) {
  const { view } = scene;
  return h(
    "section",
    { class: "tray", "aria-label": t("tray") },
    h("h2", {}, t("tray"), " ", h("span", {}, t("trayHint"))),
    view.tray.map((id) => (id ? trayCard(scene, id) : h("span", { class: "tray-gap" }))),
    h(
      "div",
      { class: "piles" },
      pile("deck", view.deck_size, deckTap(scene)),
      pile("discard", view.discard.length, { run: () => scene.open(t("discard"), discards, true) }),
      resetToken(scene, "tray"),
      groupsButton(scene),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {string} source
 */
function drawing(scene, source) {
  const move = `draw ${source}`;
  const tap = playing(scene, move) ?? starting(scene, "wetland", move);
  if (!tap?.shortcut) return tap;
  const { amount } = scene.catalogue.mat.wetland[filled(scene.view.players[scene.seat].wetland)];
  const label = t(source === "deck" ? "drawFromDeck" : "drawThis");
  return { ...tap, label, note: t("drawIsAction", { n: amount }) };
}

/**
 * Someone who has chosen to draw just draws. Before that, the tap would spend their turn.
 * @param {Scene} scene
 */
function deckTap(scene) {
  const tap = drawing(scene, "deck") ?? askingWhy(scene, "draw deck");
  if (!tap.shortcut) return tap;
  return showingFirst(scene, tap, t("deck"), ({ view }) =>
    h("p", {}, t("deckText", { n: view.deck_size })),
  );
}

/**
 * @param {Scene} scene
 * @param {string} id
 */
function trayCard(scene, id) {
  const drawingNow = offered(scene, "draw").some((move) => move !== "draw cards");
  const refused = drawingNow ? askingWhy(scene, `draw ${id}`) : undefined;
  const tap = playing(scene, ...["draw", "tuck", "discard", "copy"].map((verb) => `${verb} ${id}`));
  return birdTarget(scene, id, { tap: tap ?? drawing(scene, id) ?? refused });
}

/**
 * @param {"deck" | "discard"} key
 * @param {number} size
 * @param {import("./targets.js").Tap} tap
 */
function pile(key, size, tap) {
  return target(
    {
      key,
      classes: [key, key === "deck" && "card-back"],
      name: t("pile", { pile: t(key), n: size }),
    },
    tap,
    key === "deck" && icon("bird"),
    h("span", {}, t(key)),
    h("b", {}, size),
    tap.move && !tap.opens && h("span", { class: "draws" }, t("draw")),
  );
}

/** @param {Scene} scene */
function discards(scene) {
  const ids = scene.view.discard.toReversed();
  if (ids.length === 0) return h("p", {}, t("noDiscards"));
  return h(
    "div",
    { class: "spread" },
    ids.map((id) => birdTarget(scene, id)),
  );
}
