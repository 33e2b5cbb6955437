// `#/analyse`: the ways onto the analysis board, and into the draft trainer.

import { h, redraw } from "../shared/dom.js";
import { onLanguage, say } from "../shared/i18n.js";
import { recall, remember } from "../shared/storage.js";
import { reasonFor, request } from "../shell/api.js";
import { games } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { setHeading } from "../shell/topbar.js";
import { uploadButton } from "../shell/upload.js";
import { analyse } from "./link.js";
import { t } from "./words.js";

/** @import { Visit } from "../shell/router.js" */
/** @import { Editor, Position } from "./types.js" */

/**
 * A deal like that position's. It is remembered, so that the trainer opens with one's own box.
 * @param {Editor} editor
 * @param {Position} like
 */
export async function dealOpening(editor, like) {
  const body = { game: like.game, players: like.players.length, options: editor.optionsOf?.(like) };
  try {
    const { position } = await request("analysis/openings", { body });
    remember("opening", position);
    analyse(position);
  } catch (error) {
    notify(reasonFor(error));
  }
}

/** @param {Visit} visit */
export async function showDoor({ root, signal }) {
  const offered = games().filter(({ editor }) => editor);
  const editors = await Promise.all(offered.map(({ editor }) => editor?.()));
  if (signal.aborted) return;
  /** @type {(key: string, label: string, onclick: () => unknown, look?: string) => HTMLElement} */
  const button = (key, label, onclick, look) =>
    h("button", { class: ["button", look], key, onclick }, label);

  function draw() {
    setHeading(t("title"));
    const drafting = editors.find((editor) => editor?.optionsOf);
    const file = { key: "open position", label: t("openFile"), path: "files/position" };
    const fresh = offered.map(({ id, title }, n) =>
      button(`new ${id}`, `${t("newPosition")} · ${say(title)}`, () => {
        const position = editors[n]?.newPosition(false);
        if (position) analyse(position);
      }),
    );
    redraw(
      root,
      h(
        "div",
        { class: "analysis-door" },
        drafting &&
          h(
            "section",
            {},
            h("h2", {}, t("trainer")),
            h("p", {}, t("trainerIntro")),
            h(
              "div",
              {},
              button(
                "deal",
                t("deal"),
                () => dealOpening(drafting, recall("opening", drafting.newPosition(true))),
                "primary",
              ),
              button("own opening", t("enterOwn"), () => analyse(drafting.newPosition(true))),
            ),
          ),
        h(
          "section",
          {},
          h("h2", {}, t("title")),
          h("p", {}, t("intro")),
          h(
            "div",
            {},
            fresh,
            uploadButton(file, ({ position }) => analyse(position), notify),
          ),
          h("p", { class: "coach-aside" }, t("alsoFrom")),
        ),
      ),
    );
  }

  onLanguage(draw, signal);
  draw();
}
