// Who sits at the new table: people sharing this device, and bots.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { BOT_LEVELS, levelName } from "../shell/seats.js";
import { segments } from "./segments.js";
import { t } from "./words.js";

/** @import { Setup } from "../shell/saved.js" */

const NAME_LENGTH = 24;

/**
 * Changes `seats` in place.
 * @param {Setup["seats"]} seats
 * @param {[number, number]} range the fewest and the most that the game takes
 * @param {() => void} changed
 */
export function seatList(seats, [fewest, most], changed) {
  /** @param {Setup["seats"][number]} seat */
  const add = (seat) => () => {
    seats.push(seat);
    changed();
  };
  const lastLevel = seats.findLast(({ bot }) => bot)?.bot ?? "easy";
  return h(
    "section",
    { class: "seats" },
    h("h2", {}, t("players")),
    h(
      "ol",
      {},
      seats.map((_, index) => seatRow(seats, index, fewest, changed)),
    ),
    seats.length < most &&
      h(
        "div",
        { class: "seat-adders" },
        adder("add bot", t("addBot"), add({ bot: lastLevel, name: "" })),
        adder("add person", t("addPerson"), add({ bot: null, name: "" })),
      ),
  );
}

/**
 * @param {string} key
 * @param {string} text
 * @param {() => void} onclick
 */
function adder(key, text, onclick) {
  return h("button", { class: "button quiet", key, onclick }, glyph("plus"), text);
}

/**
 * @param {Setup["seats"]} seats
 * @param {number} index
 * @param {number} fewest
 * @param {() => void} changed
 */
function seatRow(seats, index, fewest, changed) {
  const seat = seats[index];
  const n = index + 1;
  const onlyPerson = seats.every((other) => other === seat || other.bot);
  /** @param {string | null} bot */
  const become = (bot) => {
    seat.bot = bot;
    changed();
  };
  const remove = () => {
    seats.splice(index, 1);
    changed();
  };
  const levels = Object.keys(BOT_LEVELS).map((value) => ({ value, label: levelName(value) }));
  return h(
    "li",
    { class: "seat", vars: { "--seat": `var(--seat-${index})` } },
    h(
      "button",
      {
        class: "button seat-kind",
        key: `kind ${index}`,
        disabled: onlyPerson,
        title: t(seat.bot ? "makePerson" : "makeBot", { n }),
        onclick: () => become(seat.bot ? null : "easy"),
      },
      glyph(seat.bot ? "bot" : "person"),
      t(seat.bot ? "bot" : "person"),
    ),
    seat.bot
      ? segments(`level ${index}`, t("levelOf", { n }), levels, seat.bot, become)
      : h("input", {
          key: `name ${index}`,
          value: seat.name,
          maxlength: NAME_LENGTH,
          autocomplete: "off",
          placeholder: t("namePlaceholder"),
          "aria-label": t("nameOf", { n }),
          oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => {
            seat.name = target.value;
          },
        }),
    seats.length > fewest &&
      h(
        "button",
        {
          class: "button quiet",
          key: `remove ${index}`,
          disabled: onlyPerson,
          "aria-label": t("remove", { n }),
          onclick: remove,
        },
        glyph("close"),
      ),
  );
}
