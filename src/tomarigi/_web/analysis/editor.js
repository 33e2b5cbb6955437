// The sheet in which a position is edited. An impossible one stays as it is, under the reason.

import { h, redraw } from "../shared/dom.js";
import { segments } from "../shared/segments.js";
import { openSheet } from "../shared/sheet.js";
import { gameOf } from "../shell/games.js";
import { fieldsFor } from "./fields.js";
import { t } from "./words.js";

/** @import { Editor, Position } from "./types.js" */

const TABLE = -1;

/**
 * @param {Editor} editor
 * @param {Position} position changed in place
 * @param {any} catalogue
 * @param {{ edited(): void, closed(): void }} tell
 * @returns {(reason: string) => void} shows why the position is impossible, or with "" that it is not
 */
export function openEditor(editor, position, catalogue, { edited, closed }) {
  let tab = position.draft ? (position.to_move ?? 0) : TABLE;
  const body = h("div", { class: "edit-form" });
  const fault = h("p", { class: "edit-fault", role: "alert" });
  const fields = fieldsFor((change) => {
    change();
    editor.settle?.(position);
    edited();
    draw();
  }, editor.scope);
  const { players } = position;
  const nameOf = (/** @type {number} */ seat) => players[seat].name || t("player", { n: seat + 1 });

  function seats() {
    const [fewest, most] = gameOf(position.game).seats;
    const counter = {
      get count() {
        return players.length;
      },
      set count(count) {
        while (players.length < count) players.push(editor.newPlayer(position));
        players.length = count;
        for (const key of ["to_move", "first_player"])
          if (position[key] >= count) position[key] = 0;
      },
    };
    /** @type {[number, string][]} */
    const counts = Array.from({ length: most - fewest + 1 }, (_, n) => [
      fewest + n,
      `${fewest + n}`,
    ]);
    /** @type {[number, string][]} */
    const names = players.map((_, seat) => [seat, nameOf(seat)]);
    return [
      fields.one(t("players"), counter, "count", counts),
      !position.draft && fields.one(t("whoseTurn"), position, "to_move", names),
    ];
  }

  /** @param {number} seat */
  function name(seat) {
    const oninput = () => ((players[seat].name = input.value), edited());
    const input = h("input", { key: "name", value: players[seat].name, maxlength: 40, oninput });
    return h("label", { class: "edit-field" }, h("span", {}, t("name")), input);
  }

  function draw() {
    const tabs = players.map((_, value) => ({ value, label: nameOf(value) }));
    // A draft's rivals hold only unknown cards.
    const shown = position.draft ? [tabs[position.to_move ?? 0]] : tabs;
    redraw(
      body,
      segments(
        "part",
        t("editTitle"),
        [{ value: TABLE, label: t("table") }, ...shown],
        tab,
        (to) => {
          tab = to;
          draw();
        },
      ),
      tab === TABLE ? seats() : !position.draft && name(tab),
      tab === TABLE
        ? editor.table(fields, position, catalogue)
        : editor.player(fields, position, tab, catalogue),
    );
  }

  const onclick = () => sheet.close();
  const done = h("button", { class: "button primary", key: "done", onclick }, t("done"));
  const sheet = openSheet(
    {
      title: t("editTitle"),
      wide: true,
      class: `edit-sheet ${editor.scope ?? ""}`,
      onClose: closed,
    },
    body,
    h("div", { class: "edit-foot" }, fault, done),
  );
  draw();
  return (reason) => (fault.textContent = reason);
}
