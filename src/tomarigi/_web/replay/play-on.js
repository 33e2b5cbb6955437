// Taking over a seat at a moment of a replay, or on the analysis board.

import { playAs } from "../people/arrival.js";
import { h } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { levelName } from "../shell/seats.js";
import { aboutServer } from "../shell/server.js";
import { t } from "./words.js";

/**
 * @param {string} path the route that lays the table
 * @param {object} from what it needs to know, besides the bots' level
 * @param {number} seat
 * @param {{ name: string }[]} seats
 */
export async function offerToPlayOn(path, from, seat, seats) {
  const { levels } = await aboutServer();
  const level = h(
    "select",
    { key: "level" },
    levels.map((value) => h("option", { value, selected: value === "hard" }, levelName(value))),
  );
  const start = h("button", { class: "button primary", key: "start", onclick: begin }, t("playOn"));
  async function begin() {
    start.disabled = true;
    try {
      const body = { ...from, bot: level.value };
      const { token } = await playAs("");
      const table = await request(path, { token, body });
      location.hash = `#/table/${table.id}`;
    } catch (error) {
      notify(reasonFor(error));
      start.disabled = false;
    }
  }
  openSheet(
    { title: t("playOn"), class: "coach-sheet" },
    h("p", {}, t(seats.length > 1 ? "playOnText" : "playOnAlone", { name: seats[seat].name })),
    seats.length > 1 && h("label", { class: "option" }, h("span", {}, t("rivalLevel")), level),
    start,
  );
}
