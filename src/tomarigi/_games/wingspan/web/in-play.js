// The catalogue holds every set and printing. A table shows only those that it was laid with.

/** @import { Catalogue, View } from "./types.js" */

/** @type {{ whole: Catalogue, laid: string, own: Catalogue } | undefined} */
let last;

/**
 * @param {Catalogue} whole
 * @param {View} view
 */
export function inPlay(whole, view) {
  const goals = view.goals.map(({ id }) => id);
  const { sets, duet, printings, bonus_in_play: bonus } = view;
  const laid = JSON.stringify([sets, duet, printings, bonus, goals, view.players.length]);
  if (last?.whole !== whole || last.laid !== laid)
    last = { whole, laid, own: narrowed(whole, view) };
  return last.own;
}

/**
 * @param {Catalogue} whole
 * @param {View} view
 * @returns {Catalogue}
 */
function narrowed(whole, view) {
  const reprints = Object.fromEntries(
    Object.entries(view.printings ?? {}).map(([id, printing]) => [
      id,
      whole.printings[printing][id],
    ]),
  );
  const dealt =
    view.bonus_in_play ?? Object.keys(whole.bonus).filter((id) => whole.bonus[id].set === "base");
  const birds = Object.entries(whole.birds).map(([id, bird]) => {
    const bonus = dealt.filter(
      (card) => reprints[card]?.birds.includes(id) ?? bird.bonus.includes(card),
    );
    return [id, { ...bird, bonus }];
  });
  return {
    ...whole,
    birds: Object.fromEntries(birds),
    bonus: { ...whole.bonus, ...reprints },
    mat: view.sets?.includes("oceania") ? whole.oceania_mat : whole.mat,
    green_points: view.groups ? whole.flock_points : whole.green_points,
    beaks: Boolean(view.duet) || view.goals.some(({ id }) => whole.goals[id].of.beak),
  };
}
