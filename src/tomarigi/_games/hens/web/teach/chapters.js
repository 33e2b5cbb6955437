// The rules of Hens, in the order in which a newcomer needs them.

import * as pictures from "./pictures.js";

/** @type {import("../../../teach/types.js").Chapter<pictures.Box>[]} */
export const chapters = [
  {
    title: { en: "The idea", ja: "どんなゲーム？" },
    picture: pictures.anatomy,
    rules: [
      {
        en: "In twelve turns, lay twelve cards into a [barnyard](barnyard). Keep hens of one [breed](breed) together: the eggs of two such [groups](group) will score, and the most points win.",
        ja: "12回の手番で12枚のカードを並べ、[鶏舎](barnyard)を作ります。同じ[品種](breed)をつなげた[グループ](group)を育てると、そのうち2グループまでの卵が得点になります。得点がいちばん高い人の勝ちです。",
      },
    ],
    notice: ({ stand_in }) => stand_in,
  },
  {
    title: { en: "Your turn", ja: "手番の流れ" },
    picture: pictures.turn,
    rules: [
      {
        en: "You hold four cards. Draw two, place one, and discard one onto your own pile.",
        ja: "手札は4枚です。2枚引き、1枚を場に出し、1枚を自分の捨て札にします。",
      },
      {
        en: "Each draw is from the deck or the top of a rival’s pile, never your own. In round 1, both are from the deck.",
        ja: "引くのは、山札か、ほかの人の捨て札の一番上からです。自分の捨て札は引けません。第1ラウンドは2枚とも山札から引きます。",
      },
    ],
    house: {
      en: "All 72 cards are used with any number of players. When the deck runs out, the discards under each pile’s top card are shuffled into a new one.",
      ja: "人数にかかわらず72枚すべてを使います。山札が尽きたら、一番上以外の捨て札を混ぜて新しい山札にします。",
    },
  },
  {
    title: { en: "Placing a card", ja: "カードの置き方" },
    picture: pictures.neighbours,
    rules: [
      {
        en: "Place it [beside](adjacent) one of your cards, keeping within 3 by 4 or 4 by 3. A hen must suit every hen that she touches: the same breed, or a [value](value) exactly 1 apart.",
        ja: "自分のカードに[隣接](adjacent)させ、3×4か4×3に収まるように置きます。隣接するすべての鶏と、同じ品種か、[数字](value)がちょうど1違いでなければなりません。",
      },
      {
        en: "Any card may go face down as a [coop](coop) instead. It suits everything, and costs 1 point.",
        ja: "どのカードも、裏向きの[鶏小屋](coop)として置けます。何の隣にも置けますが、−1点です。",
      },
    ],
    house: { en: "6 and 1 are not 1 apart.", ja: "6と1は「1違い」として扱いません。" },
  },
  {
    title: { en: "The rooster and scoring", ja: "おんどりと得点計算" },
    picture: pictures.example,
    rules: [
      {
        en: "After round 6, everyone puts their [rooster](rooster) on one of their hens. It stays there.",
        ja: "第6ラウンドが終わったら、全員が自分の鶏1羽に[おんどり](rooster)を置きます。あとから動かすことはできません。",
      },
      {
        en: "After round 12, score 1 for each egg in your [largest group](largest), and in the rooster’s if that is another group. Add 2 for every 3 [medals](medal), take off 1 for each coop, and score both halves of the [goal card](goal).",
        ja: "第12ラウンドのあと、[最大グループ](largest)の卵1個につき1点を得ます。おんどりが別のグループにいれば、その卵も1個1点です。[メダル](medal)は3個につき2点、鶏小屋は1つにつき−1点で、最後に[目標カード](goal)の上下の得点を加えます。",
      },
      {
        en: "Ties go to the bigger largest group, then the bigger second group, then the most medals.",
        ja: "同点なら、最大グループの大きさ、2番目のグループの大きさ、メダルの数の順に比べます。",
      },
    ],
    house: {
      en: "Roosters stay secret until all are placed. A lone hen can be your largest group or the rooster’s. A row or column with a coop meets no goal.",
      ja: "おんどりの位置は、全員が置くまで公開されません。1羽だけの鶏も、最大グループやおんどりのグループになれます。鶏小屋を含む行や列は、目標を満たしません。",
    },
  },
  {
    title: { en: "House solo", ja: "ハウスルールのソロ" },
    rules: [],
    notice: ({ solo }) => solo.text,
  },
];
