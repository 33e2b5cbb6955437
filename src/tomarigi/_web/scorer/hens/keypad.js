// The keys that copy a real card: colour, value, eggs and medals.

import { coopArt, eggArt, henArt, medalArt, roosterArt } from "../../hens/art.js";
import { h } from "../../shared/dom.js";
import { cursorOf, enter, put, reshape, samePlace, spaces } from "./entry.js";
import { t } from "./words.js";

/** @import { Child, Props } from "../../shared/dom.js" */
/** @import { Desk, Hen, Player } from "./types.js" */

/** @param {Desk} desk */
export function keypad(desk) {
  const { catalogue } = desk;
  const player = desk.sheet.players[desk.seat];
  const { place, draft } = cursorOf(player);
  const here = player.yard[place[0]][place[1]];
  const hasRooster = samePlace(player.rooster, place);

  /** @type {(props: Props, change: () => unknown, ...face: Child[]) => HTMLElement} */
  const button = (props, change, ...face) => {
    const onclick = () => {
      change();
      desk.rebuilt();
    };
    return h("button", { ...props, onclick }, ...face);
  };
  /** @type {(figure: keyof Hen, value: string | number, ...face: Child[]) => HTMLElement} */
  const key = (figure, value, ...face) =>
    button(
      {
        class: ["key", figure === "colour" && `breed-${value}`],
        key: `${figure} ${value} key`,
        "aria-pressed": draft[figure] === value,
      },
      () => enter(player, { [figure]: value }),
      ...face,
    );
  /** @type {(figure: keyof Hen, ...keys: Child[]) => HTMLElement} */
  const group = (figure, ...keys) =>
    h("div", { class: `keys ${figure}-keys`, role: "group", "aria-label": t(figure) }, ...keys);

  return h(
    "div",
    { class: "keypad" },
    h("p", { class: "advice", role: "status" }, t(nextStep(player))),
    group(
      "colour",
      Object.entries(catalogue.breeds).map(([id, { colour }]) =>
        key("colour", id, henArt(id), colour),
      ),
      button(
        { class: "key", key: "coop key", "aria-pressed": here === "coop" && !draft.colour },
        () => put(player, "coop"),
        coopArt(),
        t("coop"),
      ),
      button({ class: "key", key: "erase" }, () => put(player, null), t("erase")),
    ),
    group(
      "value",
      [1, 2, 3, 4, 5, 6].map((value) => key("value", value, value)),
    ),
    group(
      "eggs",
      [1, 2, 3].map((n) => key("eggs", n, eggArt(), n)),
    ),
    group(
      "medals",
      [0, 1, 2].map((n) => key("medals", n, medalArt(), n)),
    ),
    button(
      {
        class: "key wide",
        key: "rooster key",
        "aria-pressed": hasRooster,
        disabled: !here || here === "coop",
      },
      () => (player.rooster = hasRooster ? null : place),
      roosterArt(),
      t("rooster"),
    ),
    button(
      { class: "key wide", key: "shape" },
      () => reshape(player),
      t(player.yard.length === 3 ? "makeTall" : "makeWide"),
    ),
  );
}

/** @param {Player} player */
function nextStep(player) {
  const all = spaces(player).map(({ space }) => space);
  if (all.includes(null)) return "asPrinted";
  return player.rooster || all.every((space) => space === "coop") ? "complete" : "needsRooster";
}
