// The keys that copy a real card: colour, value, eggs and medals.

import { coopArt, eggArt, henArt, medalArt, roosterArt } from "../art.js";
import { h } from "../../../shared/dom.js";
import { doubleTapLength } from "../../../shared/taps.js";
import { liveText } from "../../../scorer/fields.js";
import {
  cursorOf,
  enter,
  figuresAt,
  henAt,
  placeFor,
  put,
  reshape,
  samePlace,
  spaces,
  toggleRooster,
} from "./entry.js";
import { t } from "./words.js";

/** @import { Child, Props } from "../../../shared/dom.js" */
/** @import { Desk, Figure } from "./types.js" */

let lastTap = { key: "", at: 0 };

/**
 * Different keys may be tapped as fast as one likes, but the second half of a double tap would
 * land on the next card.
 * @param {string} key
 * @param {number} at
 */
function isSecondHalf(key, at) {
  const second = key === lastTap.key && at - lastTap.at < doubleTapLength();
  if (!second) lastTap = { key, at };
  return second;
}

/** @param {Desk} desk */
export function keypad(desk) {
  const { catalogue } = desk;
  const player = desk.sheet.players[desk.seat];
  const { place, last } = cursorOf(player);
  const isCoop = place !== null && player.yard[place[0]][place[1]] === "coop";
  const erasable = last?.place ?? place;
  const perch = last?.place ?? (henAt(player, place) && place);

  /** @type {(props: Props, change: (() => unknown) | null, ...face: Child[]) => HTMLElement} */
  const button = (props, change, ...face) => {
    /** @param {MouseEvent} event */
    const onclick = ({ timeStamp }) => {
      if (!change || isSecondHalf(`${props.key}`, timeStamp)) return;
      change();
      desk.rebuilt();
    };
    // Not `disabled`, which would take the focus from the key that has just filled the yard.
    return h("button", { ...props, "aria-disabled": !change, onclick }, ...face);
  };
  /** @type {(figure: Figure, value: string | number, ...face: Child[]) => HTMLElement} */
  const key = (figure, value, ...face) => {
    const target = placeFor(player, figure);
    return button(
      {
        class: ["key", figure === "colour" && `breed-${value}`],
        key: `${figure} ${value} key`,
        "aria-pressed": figuresAt(player, target)[figure] === value,
      },
      target && (() => enter(player, figure, value)),
      ...face,
    );
  };
  /** @type {(figure: Figure, ...keys: Child[]) => HTMLElement} */
  const group = (figure, ...keys) =>
    h("div", { class: `keys ${figure}-keys`, role: "group", "aria-label": t(figure) }, ...keys);

  return h(
    "div",
    { class: "keypad" },
    h(
      "p",
      { class: "advice", role: "status" },
      liveText(desk, "", () => advice(desk)),
    ),
    group(
      "colour",
      Object.entries(catalogue.breeds).map(([id, { colour }]) =>
        key("colour", id, henArt(id), colour),
      ),
      button(
        {
          class: "key",
          key: "coop key",
          "aria-pressed": isCoop && !figuresAt(player, place).colour,
        },
        place && (() => put(player, "coop", place)),
        coopArt(),
        t("coop"),
      ),
      button(
        { class: "key", key: "erase" },
        erasable && (() => put(player, null, erasable)),
        t("erase"),
      ),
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
        "aria-pressed": perch !== null && samePlace(player.rooster, perch),
      },
      perch && (() => toggleRooster(player, perch)),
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

/** @param {Desk} desk */
function advice({ sheet, seat, result, catalogue }) {
  const player = sheet.players[seat];
  const { place, last } = cursorOf(player);
  const hen = henAt(player, last?.place ?? place);
  if (hen) {
    const { value, eggs, medals } = hen;
    const figures = { colour: catalogue.breeds[hen.colour].colour, value, eggs, medals };
    return t(last?.why ?? (hen.stand_in ? "checkStandIn" : "correcting"), figures);
  }
  if (Object.keys(figuresAt(player, place)).length) return t("asPrinted");
  if (result?.players[seat]?.clashes.length) return t("clashes");
  const all = spaces(player).map(({ space }) => space);
  if (all.some((space) => space !== "coop" && space?.stand_in)) return t("standIns");
  if (place) return t("asPrinted");
  return t(player.rooster || all.every((space) => space === "coop") ? "complete" : "needsRooster");
}
