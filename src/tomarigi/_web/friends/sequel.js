// What can follow a finished game: a rematch, or a challenge on its deal.

import { h, redraw } from "../shared/dom.js";
import { reasonFor, request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { keepSeats, savedTable } from "../shell/saved.js";
import { hasCompany } from "./roster.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */

/** The end screen's buttons. They follow the table, since a rival may ask for the rematch first. */
export function sequel() {
  const element = h("div", { class: "sequel" });

  /** @param {Table} table */
  function draw(table) {
    const { id, rematch } = table;
    const { tokens = {}, hostToken } = savedTable(id) ?? {};
    const [token] = Object.values(tokens);
    /** @type {(key: string, text: string, act: () => Promise<string>) => HTMLElement} */
    const button = (key, text, act) => {
      const onclick = () =>
        act().then(
          (page) => (location.hash = `#/${page}`),
          (error) => notify(reasonFor(error)),
        );
      return h("button", { class: ["button", key === "again" && "primary"], key, onclick }, text);
    };
    const again = async () => {
      let next = rematch ?? "";
      for (const token of Object.values(tokens)) {
        next = (await request(`tables/${id}/rematch`, { token, method: "POST" })).id;
      }
      if (token && !savedTable(next)) keepSeats(next, tokens, hostToken);
      return `table/${next}`;
    };
    const challenge = async () => {
      const made = await request(`tables/${id}/challenge`, { token, method: "POST" });
      return `challenge/${made.id}`;
    };
    const seated = hasCompany(table) ? t(rematch ? "joinRematch" : "rematch") : t("playAgain");
    redraw(
      element,
      token &&
        table.seats.length === 1 &&
        table.origin === "deal" &&
        button("challenge", t(table.challenge ? "compare" : "challengeFriend"), challenge),
      table.league
        ? button("again", t("toLeague"), async () => `league/${table.league}`)
        : (token || rematch) && button("again", token ? seated : t("watchRematch"), again),
    );
  }

  return { element, draw };
}
