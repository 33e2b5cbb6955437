// The tips of a first game of Hens. Those about the step in hand come before the general ones.

/** @import { Catalogue, View } from "../types.js" */
/** @typedef {import("../../../teach/types.js").Moment<View, Catalogue>} Moment */

/** @param {Moment} moment */
const me = ({ view, seat }) => view.players[seat];

/** @param {Moment} moment */
const drawing = ({ offers }) => offers("draw");

/** @param {Moment} moment */
const placing = ({ offers }) => offers("coop");

/** @param {Moment} moment */
const alone = ({ view }) => view.players.length === 1;

/** @type {Record<string, import("../../../teach/types.js").Lesson<View, Catalogue>>} */
export const lessons = {
  // The step in hand
  firstSpace: {
    at: ".hens-slot.lit",
    when: (now) => me(now).yard.length === 0,
    text: {
      en: "Now tap the lit space. Your [barnyard](barnyard) can grow from it in any direction.",
      ja: "光っている場所に出しましょう。[鶏舎](barnyard)は、ここからどの方向にも広げられます。",
    },
  },
  first: {
    at: ".hens-hand",
    when: (now) => placing(now) && me(now).yard.length === 0,
    text: {
      en: "Tap a hen to start with. A [breed](breed) that you hold several of is a good choice.",
      ja: "最初の鶏を選びましょう。手札に多い[品種](breed)がおすすめです。",
    },
  },
  discard: {
    at: ".hens-hand",
    when: (now) => now.offers("discard") && !alone(now) && now.view.round < now.catalogue.rounds,
    text: {
      en: "End each turn by discarding a card. Your rivals may draw it, so mind what they collect.",
      ja: "手番の最後に1枚捨てます。捨て札はほかの人に引かれることがあります。",
    },
  },
  discardAlone: {
    at: ".hens-hand",
    when: (now) => now.offers("discard") && alone(now),
    text: {
      en: "End each turn by discarding a card. You cannot draw it again.",
      ja: "手番の最後に1枚捨てます。捨てたカードは、もう引けません。",
    },
  },
  rooster: {
    at: ".hens-perch.lit",
    text: {
      en: "The [rooster](rooster)’s group scores too, unless it ends up your largest. Tap a group, then “Confirm”.",
      ja: "[おんどり](rooster)のグループも、最大グループでなければ得点になります。選んで「決定」を押しましょう。",
    },
  },
  draw: {
    at: ".hens-deck .lit, .hens-rival .lit",
    when: drawing,
    text: {
      en: "Tapping the deck draws a card at once. Tap a lit discard to read it, then “Take” if it suits you.",
      ja: "山札はタップするとすぐ1枚引きます。光っている捨て札は、タップして確かめてから「拾う」を押します。",
    },
  },
  preview: {
    at: ".hens-slot.lit",
    when: (now) => me(now).yard.length > 0,
    text: {
      en: "The card fits the lit spaces. Each number is what it would do to your score.",
      ja: "光っている場所に出せます。数字は、そこに出したときの得点の増減です。",
    },
  },
  match: {
    at: ".hens > .hens-yard .hens-placed",
    when: placing,
    text: {
      en: "A hen must suit every [neighbour](adjacent): the same breed, or a [value](value) exactly 1 apart.",
      ja: "[隣接](adjacent)するすべての鶏と、同じ品種か、[数字](value)がちょうど1違いなら置けます。",
    },
  },
  coop: {
    at: ".hens-hand .coop-only",
    text: {
      en: "A hen with a coop mark fits nowhere. Any card can go face down as a [coop](coop), for −1 point.",
      ja: "小屋の印がある鶏は置けません。どのカードも、裏向きの[鶏小屋](coop)（−1点）としてなら出せます。",
    },
  },

  // The wider game
  last: {
    at: ".hens-round",
    when: (now) => placing(now) && now.view.round === now.catalogue.rounds,
    text: {
      en: "This is the last card you place. Whatever stays in your hand scores nothing.",
      ja: "次に出すのが最後の1枚です。手札に残ったカードは得点になりません。",
    },
  },
  group: {
    at: ".hens-own-total",
    when: (now) => placing(now) && me(now).groups.some(({ size }) => size > 1),
    text: {
      en: "Hens of one breed make a [group](group), and each egg in your [largest](largest) is a point.",
      ja: "同じ品種がつながると[グループ](group)になり、[最大グループ](largest)の卵が得点になります。",
    },
  },
  goal: {
    at: ".hens-goal",
    when: (now) => drawing(now) && now.view.round > 2,
    text: {
      en: "Both halves of the [goal card](goal) score at the end. The figures show how you stand.",
      ja: "[目標カード](goal)は、最後に上下とも得点します。右の数字が現在の状況です。",
    },
  },
  roosterSoon: {
    at: ".hens-round",
    when: (now) => drawing(now) && now.view.round === now.catalogue.rooster_round - 2,
    blanks: ({ catalogue }) => ({ n: catalogue.rooster_round }),
    text: {
      en: "Start a second group soon: after round {n}, your [rooster](rooster) can make it score too.",
      ja: "2つ目のグループも育てましょう。第{n}ラウンドのあと、[おんどり](rooster)を置くと得点になります。",
    },
  },
  frame: {
    at: ".hens > .hens-yard .hens-grid",
    when: (now) => placing(now) && me(now).yard.length > 3,
    text: {
      en: "Your [barnyard](barnyard) must end as 3 by 4 or 4 by 3, so spaces close as it spreads.",
      ja: "[鶏舎](barnyard)は最後に3×4か4×3になります。はみ出す場所には置けません。",
    },
  },
  medals: {
    at: ".hens-hand button:has(.art-medal)",
    when: placing,
    text: {
      en: "Rare hens wear [medals](medal). Every 3 medals in your barnyard are 2 points, in any group.",
      ja: "希少種には[メダル](medal)があります。鶏舎のどこにあっても、3個につき2点です。",
    },
  },
};
