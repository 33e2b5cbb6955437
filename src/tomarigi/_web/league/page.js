// One league: your game, the standings, the rounds and the members.

import { alertSwitch } from "../friends/alerts.js";
import { duration } from "../friends/clock.js";
import { nameForm } from "../friends/name-form.js";
import { shareBox } from "../friends/share.js";
import { playAs } from "../people/arrival.js";
import { me } from "../people/device.js";
import { h, redraw } from "../shared/dom.js";
import { language, onLanguage, say } from "../shared/i18n.js";
import { address, request } from "../shell/api.js";
import { errands } from "../shell/errands.js";
import { gameOf } from "../shell/games.js";
import { setHeading } from "../shell/topbar.js";
import { isOrganiser, members, rounds, standings } from "./lists.js";
import { t } from "./words.js";

/** @import { Action, League } from "./types.js" */

const POLL_MS = 10_000;
const PATIENCE_MS = 60_000;

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showLeague(root, id, signal) {
  const path = `leagues/${id}`;
  const [head, next, joining] = [h("header"), h("div", { class: "league-next" }), h("div")];
  const [table, played, people] = [panel(), panel(), panel()];
  const inviting = panel();
  const queue = errands();
  let [drawn, shape, asks] = ["", "", 0];

  async function refresh() {
    const ask = ++asks;
    /** @type {League} */
    const league = await request(path, { token: me()?.token });
    const now = JSON.stringify([league, language()]);
    if (signal.aborted || ask !== asks || now === drawn) return;
    drawn = now;
    draw(league);
  }

  /** @type {Action} */
  function action(key, text, method, more, { body, sure, look } = {}) {
    async function act() {
      await request(path + more, { method, body, token: me()?.token, patience: PATIENCE_MS });
      if (key === "delete league" || key === "leave") location.hash = "#/league";
      else await refresh();
    }
    return queue.button(key, text, act, { sure, look });
  }

  /** @param {string} name */
  async function join(name) {
    const { token } = await playAs(name);
    await request(`${path}/members`, { method: "POST", token });
    await refresh();
  }

  /** @param {League} league */
  function draw(league) {
    const { name, you, over } = league;
    const sheet = address(`${path}/standings.csv?lang=${language()}`);
    setHeading(name, h("a", { class: "button quiet", href: "#/league" }, t("leagues")));
    redraw(head, h("h1", {}, name), h("p", {}, facts(league).join(" · ")));
    redraw(next, ...whatNext(league, action));
    redraw(
      table,
      h("h2", {}, t(over ? "finalStandings" : "standings")),
      standings(league),
      h("p", {}, t("scoring")),
      h("a", { class: "button", key: "csv", href: sheet, download: "" }, t("csv")),
    );
    redraw(played, ...rounds(league, action));
    redraw(people, ...(you ? members(league, action) : []));
    // Another member's arrival must not disturb someone who is typing or scanning.
    const welcomes = league.open && !over;
    const wanted = `${language()} ${you} ${welcomes}`;
    if (wanted === shape) return;
    shape = wanted;
    const look = { label: t("yourName"), action: t("join"), value: me()?.name, key: "join" };
    redraw(joining, you ? !over && alertSwitch() : welcomes && nameForm(look, join));
    redraw(
      inviting,
      you && welcomes && [h("h2", {}, t("invite")), h("p", {}, t("inviteHint"))],
      you && welcomes && shareBox(`league/${id}`),
    );
  }

  await refresh();
  if (signal.aborted) return;
  const top = h("section", { class: "panel" }, head, next, joining);
  redraw(
    root,
    h("div", { class: "league" }, h("div", {}, top, table, played), h("div", {}, inviting, people)),
  );
  // The last standings stay up while the server is away.
  const again = () => document.hidden || queue.isBusy() || refresh().catch(() => {});
  const timer = setInterval(again, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  window.addEventListener("focus", again, { signal });
  onLanguage(again, signal);
}

const panel = () => h("section", { class: "panel" });

/** @param {League} league */
function facts({ game, tables, rounds, clock, same_deal: sameDeal, organiser }) {
  return [
    say(gameOf(game).title),
    t(tables.length ? "roundOf" : "notBegun", { n: tables.length, rounds }),
    clock && t("clockOf", { time: duration(clock) }),
    sameDeal && t("sameDeal"),
    t("organisedBy", { name: organiser }),
  ].filter(Boolean);
}

/**
 * @param {League} league
 * @param {Action} action
 */
function whatNext(league, action) {
  const { tables, you, over, open, members } = league;
  const inPlay = (tables.at(-1) ?? []).filter((fixture) => !fixture.over);
  const own = inPlay.find(({ yours }) => yours);
  const n = tables.length + 1;
  /** @param {string} text */
  const line = (text) => [h("p", { role: "status" }, text)];
  if (own) {
    const look = { class: "button primary large", key: "your game", href: `#/table/${own.table}` };
    return [h("a", look, t("yourGame"))];
  }
  if (over) return line(t("seasonOver"));
  if (!you) return line(t(open ? "joinHint" : "closed"));
  if (inPlay.length > 0) return line(t("stillPlaying", { n: inPlay.length }));
  if (!isOrganiser(league)) return line(t("awaitRound", { n }));
  const playing = members.filter((member) => member.playing).length;
  if (playing < 2) return line(t("needTwo"));
  const sure = t("laySure", { n, playing });
  const more = { body: { round: n }, sure, look: "primary large" };
  return [action("lay round", t("layRound", { n }), "POST", "/rounds", more)];
}
