// `#/me`: your name, your private link and devices, who shares this one, and your data.

import { alertSwitch } from "../friends/alerts.js";
import { nameForm } from "../friends/name-form.js";
import { shareBox } from "../friends/share.js";
import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { language, onLanguage } from "../shared/i18n.js";
import { reasonFor, request } from "../shell/api.js";
import { errands } from "../shell/errands.js";
import { notify } from "../shell/notice.js";
import { loadStyles } from "../shell/styles.js";
import { setHeading } from "../shell/topbar.js";
import { adopted, leaveDevice, loadProfile, playAs, switchTo } from "./arrival.js";
import { me, newPerson, people, personCalled, rename } from "./device.js";
import { mergeInto, signOut } from "./merging.js";
import { nameOf, t } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Person } from "./device.js" */
/** @typedef {{ id: string, name: string, link: boolean, seen: number, created: number, current: boolean }} Device */

const PATIENCE_MS = 300_000;

/** @param {Visit} visit */
export async function show({ root, signal }) {
  /** @type {{ id: string, of: string, box: HTMLElement } | undefined} the link just made */
  let link;
  const queue = errands();

  async function draw() {
    await loadProfile();
    const person = me();
    /** @type {Device[]} */
    const devices = person ? await request("me/devices", { token: person.token }) : [];
    if (signal.aborted) return;
    if (!devices.some(({ id }) => id === link?.id)) link = undefined;
    setHeading(t("you"));
    redraw(
      root,
      h(
        "div",
        { class: "person" },
        person
          ? [
              h("div", {}, namePanel(person), linkPanel(person)),
              h(
                "div",
                {},
                devicePanel(person, devices),
                sharersPanel(person),
                dataPanel(person, devices),
              ),
            ]
          : panel(
              h("h1", {}, t("you")),
              t("nobodyYet"),
              form("yourName", "becomePlayer", "", playAs),
            ),
      ),
    );
  }

  /** @type {typeof queue.button} */
  const button = (key, text, act, more) => queue.button(key, text, () => act().then(draw), more);

  /**
   * @param {"yourName" | "theirName"} label
   * @param {"becomePlayer" | "rename" | "add"} action
   * @param {string} value
   * @param {(name: string) => Promise<unknown>} act
   */
  function form(label, action, value, act) {
    const look = { label: t(label), action: t(action), value, key: action, quiet: true };
    return nameForm(look, (name) => act(name).then(draw));
  }

  /** @param {Person} person */
  function namePanel(person) {
    return panel(
      h("h1", {}, person.name || t("you")),
      t("nameHint"),
      form("yourName", "rename", person.name, (name) => rename(person, name)),
    );
  }

  /** @param {Person} person */
  function linkPanel({ token: own }) {
    async function make() {
      const { id, token } = await request("me/devices", { token: own, body: { link: true } });
      link = { id, of: token, box: shareBox(`link/${token}`) };
    }
    return panel(
      h("h2", {}, t("carry")),
      t("carryHint"),
      link
        ? [h("p", { class: "person-warning" }, t("linkWarning")), link.box]
        : button("make link", t("makeLink"), make, { look: "primary" }),
    );
  }

  /**
   * @param {Person} person
   * @param {Device[]} devices
   */
  function devicePanel({ token }, devices) {
    const rows = devices.map(({ id, name, link: isLink, seen, created, current }) => {
      const lockOut = () => request(`me/devices/${id}`, { method: "DELETE", token });
      const called = isLink ? t("privateLink") : name || t("aProgram");
      const when = isLink ? t("madeOn", { day: day(created) }) : t("usedOn", { day: day(seen) });
      const sure = t(isLink ? "endLinkSure" : "lockOutSure", { name: called });
      return row(
        isLink ? "link" : "device",
        called,
        current ? t("thisDevice") : when,
        !current && button(`lock out ${id}`, t(isLink ? "endLink" : "lockOut"), lockOut, { sure }),
      );
    });
    return panel(h("h2", {}, t("devices")), "", h("ol", { class: "roster" }, rows), alertSwitch());
  }

  /** @param {Person} person */
  function sharersPanel(person) {
    const rows = people()
      .slice(1)
      .map((other) => {
        const sure = t("mergeSure", { name: nameOf(person), other: nameOf(other) });
        return row("person", nameOf(other), "", [
          button(`switch to ${other.name}`, t("switch"), () => switchTo(other)),
          button(`merge ${other.name}`, t("alsoMe"), () => mergeInto(person, other), { sure }),
        ]);
      });
    /** @param {string} name */
    const add = async (name) => switchTo(personCalled(name) ?? (await newPerson(name)));
    return panel(
      h("h2", {}, t("sharers")),
      t("sharersHint"),
      rows.length > 0 && h("ol", { class: "roster" }, rows),
      form("theirName", "add", "", add),
    );
  }

  /**
   * @param {Person} person
   * @param {Device[]} devices
   */
  function dataPanel(person, devices) {
    const { token } = person;
    const blanks = { name: nameOf(person) };
    async function erase() {
      await request("me", { method: "DELETE", token, patience: PATIENCE_MS });
      await leaveDevice(person);
      notify(t("erased"));
    }
    const leaving = t(devices.length > 1 ? "leaveSure" : "leaveLastSure", blanks);
    return panel(
      h("h2", {}, t("data")),
      t("dataHint"),
      h(
        "div",
        { class: "button-row" },
        button("export", t("export"), () => download(token)),
        button("leave device", t("leaveDevice"), () => signOut(person), { sure: leaving }),
        button("erase", t("erase"), erase, { sure: t("eraseSure", blanks), look: "danger" }),
      ),
    );
  }

  await Promise.all([loadStyles(new URL("style.css", import.meta.url)), adopted()]);
  const again = () => draw().catch((error) => notify(reasonFor(error)));
  onLanguage(() => {
    if (link) link.box = shareBox(`link/${link.of}`);
    again();
  }, signal);
  await draw();
}

/** @type {(heading: Child, hint: string, ...content: Child[]) => HTMLElement} */
const panel = (heading, hint, ...content) =>
  h("section", { class: "panel" }, heading, hint !== "" && h("p", {}, hint), ...content);

/** @type {(mark: "link" | "device" | "person", name: string, note: string, buttons: Child) => HTMLElement} */
const row = (mark, name, note, buttons) =>
  h(
    "li",
    {},
    h("span", { class: "roster-mark" }, glyph(mark)),
    h("span", { class: "roster-name" }, name, h("small", {}, note)),
    h("span", { class: "roster-buttons" }, buttons),
  );

/** @param {number} seconds */
function day(seconds) {
  return new Date(seconds * 1000).toLocaleDateString(language(), { dateStyle: "medium" });
}

/** @param {string} token */
async function download(token) {
  const all = await request("me/export", { token, patience: PATIENCE_MS });
  const href = URL.createObjectURL(new Blob([JSON.stringify(all)], { type: "application/json" }));
  h("a", { href, download: "tomarigi-me.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}
