// `#/puzzle/ID/MOVES/SEAT`: a graded move taken back, to be played better on the real board.

import { costOf, gradeBadge, planOf } from "../coach/lines.js";
import { awaitReview, momentsOf } from "../review/source.js";
import { h, redraw } from "../shared/dom.js";
import { onLanguage } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { Refusal, reasonFor, request } from "../shell/api.js";
import { failure } from "../shell/failure.js";
import { notify } from "../shell/notice.js";
import { setHeading } from "../shell/topbar.js";
import { lookBack, stage } from "./stage.js";
import { t } from "./words.js";

/** @import { Cost, Moment } from "../coach/types.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Bar } from "../shared/types.js" */
/** @import { Visit } from "../shell/router.js" */

const PATIENCE_MS = 90_000;

/** @param {Visit} visit */
export async function show({ root, path: [given = "", moves, viewer], signal }) {
  const [id, at, seat] = [encodeURIComponent(given), Number(moves), Number(viewer)];
  const board = stage(signal);
  const line = h("p", { class: "prompt-line", role: "status" });
  const buttons = h("div", { class: "prompt-buttons" });
  const progress = h("progress", { max: 1, value: 0 });
  let tries = 0;
  let grading = false;
  root.classList.add("table-page");
  root.append(h("div", { class: "prompt-bar due" }, line, buttons), board.element);
  line.append(progress);

  async function pose() {
    const review = await awaitReview(id, signal, (done) => (progress.value = done));
    if (!review) return;
    const all = momentsOf(review, seat);
    const index = all.findIndex(({ number }) => number === at + 1);
    if (index < 0) throw new Refusal(404, t("noPuzzle"));
    const [moment, next] = all.slice(index);
    const table = await lookBack(id, at, seat);
    if (signal.aborted) return;
    const title = t("puzzle", { n: index + 1, all: all.length });
    const back = { class: "button", key: "review", href: `#/review/${id}/${seat}` };
    setHeading(title, h("div", { class: "replay-links" }, h("a", back, t("toReview"))));

    const onward = () =>
      h(
        "a",
        {
          class: "button primary",
          key: "onward",
          href: next ? `#/puzzle/${id}/${next.number - 1}/${seat}` : back.href,
        },
        t(next ? "nextPuzzle" : "toReview"),
      );
    const reveal = () => tell(t("theAnswer"), planOf(moment.better), onward());

    /** @param {Bar} bar */
    function setBar({ prompt, buttons: own }) {
      const task = h("small", {}, `${title} · ${t("findBetter", { move: moment.label })}`);
      redraw(line, task, prompt ?? table.prompt);
      const answer = { class: "button", key: "answer", onclick: reveal };
      redraw(buttons, own, h("button", answer, t("answer")));
    }

    /** @param {string[]} tried */
    async function play(tried) {
      if (grading) return false;
      grading = true;
      notify(t("grading"));
      try {
        const parts = { body: { seat, moves: tried }, patience: PATIENCE_MS };
        const verdict = await request(`replays/${id}/${at}/retry`, parts);
        if (signal.aborted) return false;
        notify("");
        await lay();
        answer(verdict, moment, onward(), reveal);
      } catch (error) {
        notify(reasonFor(error));
      } finally {
        grading = false;
      }
      return false;
    }

    // A new decision makes the board put down whatever was picked up.
    const lay = () => board.draw({ ...table, decision: `try ${tries++}` }, { play, setBar });
    setBar({});
    await lay();
  }

  onLanguage(() => pose().catch((error) => redraw(root, failure(error))), signal);
  await pose();
}

/**
 * @param {Cost & { solved: boolean, moves: { move: string, label: string }[] }} verdict
 * @param {Moment} moment
 * @param {HTMLElement} onward
 * @param {() => void} reveal
 */
function answer(verdict, moment, onward, reveal) {
  const tried = h("p", {}, h("b", {}, verdict.moves.map(({ label }) => label).join(" → ")));
  if (verdict.solved) {
    const same = moment.better.plan.some(({ move }) => move === verdict.moves[0].move);
    const heading = h("h3", {}, t("theAnswer"));
    tell(t(same ? "solved" : "asGood"), tried, heading, planOf(moment.better), onward);
    return;
  }
  const giveUp = () => (sheet.close(), reveal());
  const sheet = tell(
    t(verdict.grade ? "notYet" : "nearly"),
    tried,
    h("p", {}, verdict.grade && gradeBadge(verdict.grade), " ", costOf(verdict)),
    h(
      "button",
      { class: "button primary", key: "again", onclick: () => sheet.close() },
      t("again"),
    ),
    h("button", { class: "button", onclick: giveUp }, t("answer")),
  );
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
function tell(title, ...content) {
  return openSheet({ title, class: "coach-sheet" }, ...content);
}
