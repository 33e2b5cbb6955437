// `#/puzzle/ID/MOVES/SEAT`: a graded move taken back, to be played better on the real board.

import { costOf, gradeBadge, planOf } from "../coach/lines.js";
import { awaitReview, momentsOf } from "../review/source.js";
import { h, redraw } from "../shared/dom.js";
import { onLanguage } from "../shared/i18n.js";
import { Refusal, request } from "../shell/api.js";
import { failure } from "../shell/failure.js";
import { setHeading } from "../shell/topbar.js";
import { posing, tell, tellOfMiss } from "./posing.js";
import { lookBack } from "./stage.js";
import { t } from "./words.js";

/** @import { Cost, Moment } from "../coach/types.js" */
/** @import { Visit } from "../shell/router.js" */

const PATIENCE_MS = 90_000;

/** @param {Visit} visit */
export async function show({ root, path: [given = "", moves, viewer], signal }) {
  const [id, at, seat] = [encodeURIComponent(given), Number(moves), Number(viewer)];
  const { pose: lay, report } = posing(root, signal);

  async function pose() {
    const review = await awaitReview(id, signal, report);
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

    await lay({
      table,
      task: `${title} · ${t("findBetter", { move: moment.label })}`,
      mark: (tried) =>
        request(`replays/${id}/${at}/retry`, {
          body: { seat, moves: tried },
          patience: PATIENCE_MS,
          signal,
        }),
      answer: (verdict) => answer(verdict, moment, onward(), reveal),
      reveal,
    });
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
  const cost = h("p", {}, verdict.grade && gradeBadge(verdict.grade), " ", costOf(verdict));
  tellOfMiss(t(verdict.grade ? "notYet" : "nearly"), reveal, tried, cost);
}
