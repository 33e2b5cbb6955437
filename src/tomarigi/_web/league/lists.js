// A league's standings, rounds and members.

import { h } from "../shared/dom.js";
import { t } from "./words.js";

/** @import { Action, Fixture, League } from "./types.js" */

const FIGURES = /** @type {const} */ (["points", "played", "wins", "score"]);

/** @param {League} league */
export function isOrganiser({ you, members }) {
  return you !== null && you === members[0].id;
}

/** @param {League} league */
export function standings({ standings }) {
  const begun = standings.some(({ played }) => played > 0);
  const heads = /** @type {const} */ (["rank", "player", ...FIGURES]);
  const rows = standings.map((row) =>
    h(
      "tr",
      { class: [row.you && "own"] },
      h("td", {}, begun ? row.rank : "–"),
      h("th", { scope: "row" }, row.name),
      FIGURES.map((figure) => h("td", {}, row[figure])),
    ),
  );
  return h(
    "table",
    { class: "league-table" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heads.map((key) => h("th", { scope: "col" }, t(key))),
      ),
    ),
    h("tbody", {}, rows),
  );
}

/**
 * The latest first.
 * @param {League} league
 * @param {Action} action
 */
export function rounds(league, action) {
  /** @param {Fixture} fixture */
  function row({ table, yours, over, seats }) {
    const lines = seats.map(({ name, member, score, points, absent }) => {
      const more = { body: { member }, sure: t("absentSure", { name }), look: "quiet" };
      const mayMind = !over && isOrganiser(league) && member !== league.you;
      return h(
        "div",
        {},
        h("span", {}, name, absent && h("small", {}, t("botFinished"))),
        score !== null && h("b", {}, t("result", { score, points: points ?? 0 })),
        mayMind && action(`absent ${member}`, t("absent"), "POST", "/absent", more),
      );
    });
    const state = over ? (seats.some(({ score }) => score !== null) ? "" : "void") : "inPlay";
    const link = { class: "button", key: `table ${table}`, href: `#/table/${table}` };
    return h(
      "li",
      { class: [yours && "own"] },
      h(
        "div",
        { class: "league-seats" },
        lines,
        seats.length === 1 && h("small", {}, t("withBot")),
      ),
      table
        ? h("a", link, t(over ? "see" : yours ? "play" : "watch"))
        : state && h("small", {}, t(state)),
    );
  }
  return league.tables
    .map((fixtures, index) => [
      h("h2", {}, t("round", { n: index + 1 })),
      h(
        "ol",
        { class: "roster" },
        fixtures.toSorted((a, b) => Number(b.yours) - Number(a.yours)).map(row),
      ),
    ])
    .toReversed();
}

/**
 * @param {League} league
 * @param {Action} action
 */
export function members(league, action) {
  const { you, open, over } = league;
  const organises = isOrganiser(league);
  const rows = league.members.map(({ id, name, playing }, place) => {
    const notes = [place === 0 && t("organiser"), !playing && t("resting")].filter(Boolean);
    const [own, path] = [id === you, `/members/${id}`];
    const rest = { body: { playing: !playing } };
    const sure = t(own ? (organises ? "organiserLeaves" : "leaveSure") : "removeSure", { name });
    return h(
      "li",
      { class: [own && "own"] },
      h("span", { class: "roster-name" }, name, h("small", {}, notes.join(" · "))),
      (own || organises) &&
        h(
          "span",
          { class: "roster-buttons" },
          !over && action(`rest ${id}`, t(playing ? "rest" : "resume"), "PUT", path, rest),
          action(own ? "leave" : `remove ${id}`, t(own ? "leave" : "remove"), "DELETE", path, {
            sure,
          }),
        ),
    );
  });
  const deleting = { sure: t("deleteSure"), look: "danger" };
  return [
    h("h2", {}, t("members", { n: rows.length })),
    h("ol", { class: "roster" }, rows),
    organises &&
      h(
        "div",
        { class: "button-row" },
        !over &&
          action("open", t(open ? "close" : "reopen"), "PATCH", "", { body: { open: !open } }),
        action("delete league", t("delete"), "DELETE", "", deleting),
      ),
  ];
}
