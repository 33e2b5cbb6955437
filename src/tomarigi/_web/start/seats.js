// Who sits at the new table: people sharing this device, friends elsewhere, and bots.

import { me } from "../people/device.js";
import { newcomersNote } from "../people/marks.js";
import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { NAME_LENGTH, levelName } from "../shell/seats.js";
import { t } from "./words.js";

/** @import { Setup } from "../shell/saved.js" */
/** @typedef {Setup["seats"][number]} Seat */
/** @typedef {"person" | "friend" | "bot"} Kind */

const KINDS = /** @type {const} */ (["person", "friend", "bot"]);
const GLYPHS = /** @type {const} */ ({ person: "person", friend: "link", bot: "bot" });

/**
 * @param {Seat} seat
 * @returns {Kind}
 */
export function kindOf({ bot, friend }) {
  return bot ? "bot" : friend ? "friend" : "person";
}

/**
 * @param {Seat} seat
 * @param {Kind} kind
 * @param {string} [level]
 */
export function become(seat, kind, level = "easy") {
  return Object.assign(seat, { bot: kind === "bot" ? level : null, friend: kind === "friend" });
}

/**
 * A remembered plan may be that of someone else who uses this device.
 * @param {Seat[]} seats
 */
export function seatMeFirst(seats) {
  const name = me()?.name;
  const here = seats.filter((seat) => kindOf(seat) === "person");
  if (name === undefined || here.length === 0) return;
  const own = here.find((seat) => seat.name.trim() === name);
  if (own) own.name = here[0].name;
  here[0].name = name;
}

/**
 * Changes `seats` in place.
 * @param {Seat[]} seats
 * @param {[number, number]} range the fewest and the most that the game takes
 * @param {string[]} levels
 * @param {() => void} changed
 */
export function seatList(seats, [fewest, most], levels, changed) {
  const lastLevel = seats.findLast(({ bot }) => bot)?.bot ?? undefined;
  /** @param {Kind} kind */
  const adder = (kind) => {
    const onclick = () => {
      seats.push(become({ bot: null, name: "" }, kind, lastLevel));
      changed();
    };
    const props = { class: "button quiet", key: `add ${kind}`, "aria-label": t(`add_${kind}`) };
    return h("button", { ...props, onclick }, glyph("plus"), t(kind));
  };
  const note = h("small", { class: "newcomers" });
  const oninput = () => {
    const here = seats.filter((seat) => kindOf(seat) === "person");
    note.textContent = newcomersNote(here.map(({ name }) => name));
  };
  oninput();
  return h(
    "section",
    { class: "seats", "aria-label": t("players"), oninput },
    h(
      "ol",
      {},
      seats.map((_, index) => seatRow(seats, index, fewest, levels, changed)),
    ),
    note,
    seats.length < most && h("div", { class: "seat-adders" }, KINDS.map(adder)),
  );
}

/**
 * @template {string} T
 * @param {{ key: string, "aria-label": string, disabled?: boolean }} props
 * @param {readonly T[]} values
 * @param {(value: T) => string} label
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
function menu(props, values, label, chosen, choose) {
  const select = h(
    "select",
    { ...props, onchange: () => choose(values[select.selectedIndex]) },
    values.map((value) => h("option", { value, selected: value === chosen }, label(value))),
  );
  return select;
}

/**
 * @param {Seat[]} seats
 * @param {number} index
 * @param {number} fewest
 * @param {string[]} levels
 * @param {() => void} changed
 */
function seatRow(seats, index, fewest, levels, changed) {
  const seat = seats[index];
  const kind = kindOf(seat);
  const n = index + 1;
  const onlyPerson = seats.every((other) => other === seat || kindOf(other) !== "person");
  /** @type {(kind: Kind, level?: string) => void} */
  const change = (to, level) => {
    become(seat, to, level);
    changed();
  };
  const remove = () => {
    seats.splice(index, 1);
    changed();
  };
  const kindProps = {
    key: `kind ${index}`,
    "aria-label": t("kindOf", { n }),
    disabled: onlyPerson,
  };
  const levelProps = { key: `level ${index}`, "aria-label": t("levelOf", { n }) };
  return h(
    "li",
    { class: "seat", vars: { "--seat": `var(--seat-${index})` } },
    h("div", { class: "seat-kind" }, glyph(GLYPHS[kind]), menu(kindProps, KINDS, t, kind, change)),
    seat.bot &&
      menu(levelProps, [...new Set([...levels, seat.bot])], levelName, seat.bot, (level) =>
        change("bot", level),
      ),
    kind === "friend" && h("small", {}, t("joinsByLink")),
    kind === "person" &&
      h("input", {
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
