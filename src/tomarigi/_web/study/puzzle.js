// `#/drill/ID`: one of your own mistakes. `#/daily/GAME`: the puzzle that everyone gets today.

import { planOf } from "../coach/lines.js";
import { me } from "../people/device.js";
import { posing, tell, tellOfMiss } from "../replay/posing.js";
import { t as replay } from "../replay/words.js";
import { awaitReady } from "../review/source.js";
import { h, redraw } from "../shared/dom.js";
import { onLanguage, say } from "../shared/i18n.js";
import { closeSheets } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { failure } from "../shell/failure.js";
import { games } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { loadStyles } from "../shell/styles.js";
import { setHeading } from "../shell/topbar.js";
import { dayOf, t } from "./words.js";

/** @import { Moment } from "../replay/stage.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Marked, Puzzles } from "./types.js" */

/**
 * @typedef {object} Posed
 * @property {Moment} table
 * @property {string} title
 * @property {string} task
 * @property {string} path where an answer goes
 * @property {() => Promise<[href: string, name: string]>} next
 */

await loadStyles(new URL("style.css", import.meta.url));

export const drill = page(async ({ path: [given = ""] }) => {
  const path = `me/puzzles/${encodeURIComponent(given)}`;
  const token = me()?.token;
  const { table, ended } = await request(path, { token });
  return {
    table,
    title: t("puzzles"),
    task: t("ownTask", { day: dayOf(ended) }),
    path,
    async next() {
      /** @type {Puzzles} */
      const { due, puzzles } = await request(`me/puzzles?game=${table.game}`, { token });
      if (due) return [`#/drill/${puzzles[0].id}`, replay("nextPuzzle")];
      return [`#/progress/${table.game}`, t("progress")];
    },
  };
});

export const daily = page(async ({ path: [given], signal }, report) => {
  const game = encodeURIComponent(given || games()[0].id);
  const posed = await awaitReady(`daily/${game}`, signal, report);
  const other = games()[(games().findIndex(({ id }) => id === game) + 1) % games().length];
  return (
    posed && {
      table: posed.table,
      title: t("daily"),
      task: t("dailyTask"),
      path: `daily/${game}/${posed.day}`,
      next: async () => [`#/daily/${other.id}`, t("dailyOf", { game: say(other.title) })],
    }
  );
});

/** @param {(visit: Visit, report: (done: number) => void) => Promise<Posed | null>} load */
function page(load) {
  /** @param {Visit} visit */
  async function show(visit) {
    const { root, signal } = visit;
    const { pose, report } = posing(root, signal);

    async function begin() {
      const posed = await load(visit, report);
      if (!posed || signal.aborted) return;
      const { table, title, task, path } = posed;
      const back = { class: "button", key: "progress", href: `#/progress/${table.game}` };
      setHeading(title, h("div", { class: "replay-links" }, h("a", back, t("progress"))));

      /** @type {(move: string | null) => Promise<Marked>} */
      const mark = (move) => request(path, { token: me()?.token, body: { move } });

      /** @param {Marked | Promise<Marked>} marking */
      const explain = async (marking) => {
        try {
          const marked = await marking;
          const [href, name] = await posed.next();
          const onward = h("a", { class: "button primary", key: "onward", href }, name);
          if (!signal.aborted) solution(marked, onward);
        } catch (error) {
          notify(reasonFor(error));
        }
      };

      await pose({
        table,
        task,
        // One tap may begin an action and take its first gain. The puzzle is the first of these.
        mark: ([move]) => mark(move),
        answer: (marked) => (marked.solved ? explain(marked) : miss(marked, () => explain(marked))),
        reveal: () => explain(mark(null)),
      });
    }

    onLanguage(() => begin().catch((error) => redraw(root, failure(error))), signal);
    await begin();
  }
  return { show };
}

/**
 * @param {Marked} marked
 * @param {() => unknown} reveal
 */
function miss({ tried }, reveal) {
  const points = Math.round(tried?.points ?? 0);
  const cost = points > 1 ? t("behind", { n: points }) : t("lessLikely");
  tellOfMiss(replay("notYet"), reveal, h("p", {}, h("b", {}, tried?.label)), h("p", {}, cost));
}

/**
 * @param {Marked} marked
 * @param {HTMLElement} onward
 */
function solution({ solved, tried, answer, played, name, lesson, due }, onward) {
  closeSheets(); // after a double tap, the first of the two
  const same = tried?.move === answer.plan[0].move;
  tell(
    replay(solved ? (same ? "solved" : "asGood") : "theAnswer"),
    planOf(answer),
    h(
      "section",
      { class: "study-lesson" },
      h("h3", {}, name),
      h("p", {}, t(due ? "youPlayed" : "botPlayed", { move: played })),
      h("p", {}, lesson),
    ),
    h("p", { class: "coach-aside" }, due ? t("comesBack", { day: dayOf(due) }) : t("tomorrow")),
    onward,
  );
}
