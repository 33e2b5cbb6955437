// `#/join/CODE`: an invitation to a club.

import { nameForm } from "../friends/name-form.js";
import { h, redraw } from "../shared/dom.js";
import { onLanguage } from "../shared/i18n.js";
import { perch } from "../shell/perch.js";
import { playAs } from "./arrival.js";
import { me } from "./device.js";
import { holdInvitation } from "./door.js";
import { t } from "./words.js";

/** @import { Visit } from "../shell/router.js" */

/** @param {Visit} visit */
export function show({ root, path: [code = ""], signal }) {
  holdInvitation(code);
  const draw = () =>
    redraw(
      root,
      h(
        "section",
        { class: "interlude" },
        perch(),
        h("h1", {}, t("invitedToClub")),
        h("p", {}, t("invitedHint")),
        nameForm({ label: t("yourName"), action: t("comeIn"), value: me()?.name }, async (name) =>
          playAs(name).then(() => location.replace("#/")),
        ),
      ),
    );
  onLanguage(draw, signal);
  draw();
}
