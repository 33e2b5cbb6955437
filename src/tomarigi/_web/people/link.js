// `#/link/TOKEN` or `#/link/TOKEN/TABLE`: a private link that brings a person to this device.

import { h, redraw } from "../shared/dom.js";
import { onLanguage } from "../shared/i18n.js";
import { Refusal, reasonFor, request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { perch } from "../shell/perch.js";
import { adopted, switchTo } from "./arrival.js";
import { deviceName, me, people, renewCookies, requireRoom } from "./device.js";
import { mergeInto } from "./merging.js";
import { nameOf, t } from "./words.js";

/** @import { Visit } from "../shell/router.js" */
/** @import { Person } from "./device.js" */

/** @param {Visit} visit */
export async function show({ root, path: [given = "", table], signal }) {
  const link = encodeURIComponent(given);
  const onward = table ? `#/table/${encodeURIComponent(table)}` : "#/";
  // First of all, so that the token is in no bookmark, screenshot or shared address.
  history.replaceState(null, "", "#/me");
  /** @type {{ id: string, name: string }} */
  const { id, name } = await request("me?finished=false", { token: link }).catch((error) => {
    throw error.status === 401 ? new Refusal(401, t("brokenLink")) : error;
  });
  await adopted();
  const [here, known] = [me(), people().find((person) => person.id === id)];

  /** @param {Person} [alsoMe] */
  async function come(alsoMe) {
    if (!known && !alsoMe) requireRoom();
    const { token } = await request("me/devices", { token: link, body: { name: deviceName() } });
    const person = { id, name, token };
    await switchTo(person);
    if (alsoMe) await mergeInto(person, alsoMe);
    await renewCookies();
    location.replace(onward);
  }

  if (known) {
    await switchTo(known);
    if (me()?.id === id) return location.replace(onward);
  }
  if (!here || known) return come();

  let coming = false;
  /** @type {(key: string, text: string, alsoMe?: Person) => HTMLElement} */
  const button = (key, text, alsoMe) => {
    const onclick = async () => {
      if (coming) return;
      coming = true;
      await come(alsoMe).catch((error) => notify(reasonFor(error)));
      coming = false;
    };
    return h("button", { class: ["button", !alsoMe && "primary"], key, onclick }, text);
  };
  const draw = () => {
    const names = { name: nameOf({ name }), other: nameOf(here) };
    redraw(
      root,
      h(
        "section",
        { class: "interlude" },
        perch(),
        h("h1", {}, t("linkOf", names)),
        h("p", {}, t("deviceUsedBy", names)),
        button("join device", t("shareDevice", names)),
        button("merge", t("bothMe", names), here),
        h("a", { class: "button quiet", href: "#/" }, t("cancel")),
      ),
    );
  };
  onLanguage(draw, signal);
  draw();
}
