// What becomes of a scored sheet: a picture to share, and a result in one's history.

import { me, newPerson } from "../people/device.js";
import { h } from "../shared/dom.js";
import { segments } from "../shared/segments.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { partName } from "./pad.js";
import { padPicture } from "./picture.js";
import { t } from "./words.js";

/** @import { Desk, Result } from "./types.js" */
/** @typedef {{ id: string, seat: number, ended: number, player: string }} Kept */

/**
 * @param {string} game
 * @param {Desk} desk
 */
export function pictureButton(game, desk) {
  const onclick = () => {
    if (!desk.result) return;
    const { players, winners, verdict, missing } = desk.result;
    const picture = padPicture({
      game,
      title: desk.catalogue.title,
      day: new Date(),
      names: players.map(({ name }) => name),
      rows: Object.keys(players[0].parts).map((part) => ({
        name: partName(desk, part),
        points: players.map(({ parts }) => parts[part]),
      })),
      totals: players.map(({ total }) => total),
      winners: verdict ? winners : [],
      verdict: verdict ?? (missing.length ? t("soFar") : ""),
    });
    openSheet({ title: t("pad") }, picture);
  };
  const button = h("button", { class: "button", key: "picture", onclick }, t("picture"));
  return desk.live(button, () => (button.disabled = !isBegun(desk.result)));
}

/** @param {Result | null} result */
function isBegun(result) {
  return Boolean(result?.players.some(({ total }) => total));
}

/**
 * @param {string} game
 * @param {Desk} desk
 * @param {() => object} sheet as the server scores it
 */
export function keepButton(game, desk, sheet) {
  const onclick = () => desk.result && askWhose(game, desk, desk.result, sheet());
  const button = h("button", { class: "button", key: "keep", onclick }, t("keep"));
  return desk.live(button, () => (button.disabled = !isBegun(desk.result)));
}

/**
 * @param {string} game
 * @param {Desk} desk
 * @param {Result} result
 * @param {object} sheet
 */
function askWhose(game, desk, result, sheet) {
  const dialog = openSheet({ title: t("keep"), class: "keep-sheet" });
  if (result.missing.length) {
    return dialog.update(
      h("p", {}, t("finishFirst")),
      result.missing.map((line) => h("p", {}, line)),
    );
  }
  const names = result.players.slice(0, result.position.players.length).map(({ name }) => name);
  /** @type {Kept | undefined} */
  const before = desk.turn.kept?.player === me()?.id ? desk.turn.kept : undefined;
  // Made once, so that asking again after a lost reply cannot keep the game twice.
  const fresh = { id: Math.random().toString(36).slice(2), ended: Date.now() / 1000 };
  const named = names.length === 1 ? 0 : names.indexOf(me()?.name ?? "");
  let seat = before && before.seat < names.length ? before.seat : named;

  /** @param {{ id: string, ended: number }} kept */
  async function keep({ id, ended }) {
    draw(true);
    try {
      const person = me() ?? (await newPerson(desk.sheet.players[seat].name.trim()));
      const body = { game, seat, ended, sheet };
      await request(`me/sheets/${id}`, { method: "PUT", token: person.token, body });
      desk.turn.kept = { id, seat, ended, player: person.id };
      desk.save();
      const link = h(
        "a",
        { class: "button primary", key: "history", href: "#/history" },
        t("seeIt"),
      );
      dialog.update(h("p", { role: "status" }, t("kept")), link);
      link.focus();
    } catch (error) {
      draw(false, reasonFor(error));
    }
  }

  function draw(busy = false, fault = "") {
    /** @type {(key: "keepIt" | "keepAnother" | "correct", kept: typeof fresh) => HTMLElement} */
    const button = (key, kept) => {
      const props = { class: ["button", key !== "keepAnother" && "primary"], key };
      return h(
        "button",
        { ...props, disabled: busy || seat < 0, onclick: () => keep(kept) },
        t(key),
      );
    };
    const seats = names.map((label, value) => ({ value, label }));
    const name = me()?.name;
    dialog.update(
      h("p", {}, name ? t("keepFor", { name }) : t("keepHint")),
      names.length > 1 && [
        h("b", { "aria-hidden": true }, t("whichYou")),
        segments("own seat", t("whichYou"), seats, seat, (chosen) => {
          seat = chosen;
          draw();
        }),
      ],
      before
        ? [h("p", {}, t("keptBefore")), button("correct", before), button("keepAnother", fresh)]
        : button("keepIt", fresh),
      fault && h("p", { role: "alert" }, fault),
    );
  }

  draw();
}
