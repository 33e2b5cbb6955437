// The tips of a first game of Wingspan. Those about the step in hand come before the general ones.

import { expansionLessons } from "./expansion-lessons.js";

/** @import { Catalogue, View } from "../types.js" */
/** @typedef {import("../../../teach/types.js").Moment<View, Catalogue>} Moment */

/** @param {Moment} moment */
const choosingAction = ({ offers, shows }) => offers("gain food") && !shows(".space.lit");

/** @param {Moment} moment */
const me = ({ view, seat }) => view.players[seat];

/** @param {Moment} moment */
const trading = ({ view }) => view.decision?.kind === "trade";

/** @type {Record<string, import("../../../teach/types.js").Lesson<View, Catalogue>>} */
const BASE = {
  // The draft
  draftDone: {
    at: '.prompt-buttons [data-key="confirm"]',
    when: ({ shows }) => shows('.draft-bonus [aria-pressed="true"]'),
    text: {
      en: "Happy with your birds and food? Confirm, and learn the rest as you play.",
      ja: "鳥と餌がこれでよければ、決定しましょう。残りのルールは遊びながら覚えられます。",
    },
  },
  draftBonus: {
    at: ".draft-bonus .bonus-card",
    when: ({ shows }) => shows('.draft-birds [aria-pressed="true"]'),
    text: {
      en: "When you have your birds, pick a [bonus card](bonus). One that fits them is a head start.",
      ja: "鳥を選び終えたら、[ボーナスカード](bonus)を1枚選びます。残す鳥が対象になるものが有利です。",
    },
  },
  draft: {
    at: ".draft-birds .bird-cost",
    text: {
      en: "These icons are a bird’s [food cost](cost). Tap two or three cheap birds to keep. Hold or hover over one to read it in full.",
      ja: "印のアイコンが[餌コスト](cost)です。軽い鳥を2〜3羽選びましょう。長押しするかマウスを重ねると、詳しく読めます。",
    },
  },

  // Within a turn
  slot: {
    at: ".space.lit",
    when: ({ offers }) => offers("play"),
    text: {
      en: "A bird takes the first free slot of a [habitat](habitat) on its card. Tap a lit slot.",
      ja: "鳥は、カードに描かれた[生息地](habitat)に左から詰めて出します。光っているスペースを選びましょう。",
    },
  },
  eggCost: {
    at: ".mat .deed",
    when: ({ view, offers }) => view.playing && offers("pay egg"),
    text: {
      en: "After a row’s first bird, each one also [costs eggs](egg-cost). Tap −[egg] on a bird to spend one of its eggs.",
      ja: "同じ生息地の2羽目からは、[卵のコスト](egg-cost)もかかります。卵を支払う鳥の「−[egg]」をタップしましょう。",
    },
  },
  pay: {
    at: ".payment",
    text: {
      en: "The cheapest payment is ready; tap your food to change it. Any two foods can stand in for one.",
      ja: "いちばん安い支払い方を選んであります。手元の餌をタップすれば変更でき、餌2個で1個の代わりにもできます。",
    },
  },
  trade: {
    at: ".board .lit",
    when: trading,
    text: {
      en: "This slot offers a [trade](trade): give up one lit thing to get one more. You may skip it.",
      ja: "このスペースでは[交換](trade)ができます。光っているものを1つ支払うと、獲得が1つ増えます。しなくてもかまいません。",
    },
  },
  reroll: {
    at: '[data-key="reroll"]',
    text: {
      en: "Every die in the [birdfeeder](feeder) shows the same face, so you may reroll all five first.",
      ja: "[餌箱](feeder)の出目がすべて同じなので、取る前に5個すべてを振り直せます。",
    },
  },
  tuck: {
    at: ".hand .lit",
    when: ({ offers }) => offers("tuck"),
    text: {
      en: "A card that you [tuck](tuck) leaves your hand for good, and is worth 1 point.",
      ja: "[差し込んだ](tuck)カードは手札に戻りませんが、1枚につき1点になります。",
    },
  },
  cache: {
    at: ".mat .acting",
    when: ({ view }) => view.decision?.kind === "cache_or_keep",
    text: {
      en: "[Cache](cache) the food on the bird for 1 point, or keep it to spend.",
      ja: "餌を鳥に[蓄える](cache)と1点になります。手元に残して、支払いに使うこともできます。",
    },
  },
  power: {
    at: ".mat .acting",
    when: ({ offers }) => offers("skip"),
    text: {
      en: "This bird’s power is at work. Tap what is lit to use it, or skip: every power is optional.",
      ja: "この鳥の能力を使えます。光っているものを選びましょう。能力は、使わなくてもかまいません。",
    },
  },
  take: {
    at: ".dice",
    when: ({ offers }) => offers("take"),
    text: {
      en: "Tap a die to take the [food](food) it shows. A die with two foods gives one of them.",
      ja: "ダイスを選ぶと、出目の[餌](food)を獲得します。餌が2つ描かれた目では、どちらか一方を選びます。",
    },
  },
  lay: {
    at: ".mat .deed",
    when: ({ offers }) => offers("lay") && !offers("lay eggs"),
    text: {
      en: "Tap +[egg] on a bird, once for each egg. Any row will do, up to the bird’s [egg limit](egg).",
      ja: "鳥の「+[egg]」をタップするたびに、卵を1個産みます。[配置上限](egg)までなら、どの生息地の鳥でもかまいません。",
    },
  },
  draw: {
    at: ".tray",
    when: ({ offers }) => offers("draw deck"),
    text: {
      en: "Tap a bird in the [tray](tray) to read it, and take it if you like it. Or try your luck with the deck.",
      ja: "[カードトレイ](tray)の鳥は、タップして読んでから獲得できます。鳥の山から引いてもかまいません。",
    },
  },

  // At the start of a turn
  lastRound: {
    at: ".name-plate",
    when: (now) => choosingAction(now) && now.view.round === now.view.goals.length,
    text: {
      en: "Last round! Each egg is a point, while spare food and cards in hand score nothing by themselves.",
      ja: "最終ラウンドです。卵は1個1点ですが、余った餌や手札はそのままでは得点になりません。",
    },
  },
  newRound: {
    at: ".goal.finished",
    when: choosingAction,
    text: {
      en: "That [goal](goal) is scored and the tray is new. You keep everything, but each round is one turn shorter.",
      ja: "[目的](goal)の得点が確定し、カードトレイが入れ替わりました。鳥や餌はそのままで、手番はラウンドごとに1回減ります。",
    },
  },
  play: {
    at: ".hand .lit",
    when: choosingAction,
    text: {
      en: "A turn is one action. To play a lit bird from your hand, tap it, then a slot. Tapping a card alone never plays it.",
      ja: "手札で光っている鳥は、タップしてからスペースを選ぶと場に出せます。カードをタップしただけでは、手番は進みません。",
    },
  },
  read: {
    at: ".hand .bird, .tray .bird",
    when: (now) => choosingAction(now) && !now.offers("play") && !now.shows(".mat .bird"),
    text: {
      en: "Tap any card to read it: that never plays it. For your turn, tap a [habitat](habitat)’s action or a die.",
      ja: "カードはタップすると読めます。読むだけなら手番は進みません。手番では、[生息地](habitat)のアクションかダイスを選びます。",
    },
  },
  actions: {
    at: ".mat .action",
    when: choosingAction,
    text: {
      en: "Each [habitat](habitat) is an action: [forest] forest for food, [grassland] grassland for eggs, [wetland] wetland for cards. Take one a turn.",
      ja: "[生息地](habitat)はそれぞれがアクションです。[forest]森林で餌、[grassland]草原で卵、[wetland]湿地でカードを獲得します。",
    },
  },
  goal: {
    at: ".goal.current",
    when: (now) => choosingAction(now) && me(now).turns_left <= 5,
    blanks: (now) => ({ n: me(now).turns_left }),
    text: {
      en: "This [goal](goal) scores when the round ends, and you have {n} {n|turn|turns} left. Tap it to see who leads.",
      ja: "ラウンドの終わりに、この[目的](goal)で得点します。残りは{n}手番です。タップすると順位を確認できます。",
    },
  },
  brown: {
    at: ".mat .bird:has(.bird-power.brown)",
    when: choosingAction,
    text: {
      en: "A [brown power](brown) works every time you take its row’s action. Birds go from right to left.",
      ja: "茶色の[起動時](brown)の能力は、その生息地のアクションを行うたびに、右の鳥から順に使えます。",
    },
  },
  pink: {
    at: ".mat .bird:has(.bird-power.pink)",
    text: {
      en: "A [pink power](pink) works on your rivals’ turns. The table watches for its moment, so you cannot miss it.",
      ja: "[ピンクの能力](pink)は、ほかのプレイヤーの手番に使います。条件は自動で判定されるので、見逃す心配はありません。",
    },
  },
  eggs: {
    at: '[data-key="action:grassland"]',
    when: (now) => choosingAction(now) && now.shows(".mat .bird"),
    text: {
      en: "Your birds can hold [eggs](egg). Each is a point, and you need them to add more birds to a row.",
      ja: "場の鳥には[卵](egg)を産めます。卵は1個1点で、同じ生息地に2羽目以降を出すときにも必要です。",
    },
  },
  cards: {
    at: '[data-key="action:wetland"]',
    when: (now) => choosingAction(now) && me(now).hand_size <= 1,
    text: {
      en: "Running out of birds? The wetland draws more, from the [tray](tray) or the deck.",
      ja: "手札が少なくなりました。湿地のアクションで、[カードトレイ](tray)か鳥の山から獲得できます。",
    },
  },
  food: {
    at: ".dice",
    when: (now) => choosingAction(now) && me(now).hand_size > 0 && !now.offers("play"),
    text: {
      en: "Tap a bird in your hand to learn what it lacks. For food, tap a die: that takes the forest’s action.",
      ja: "餌が足りないときは、ダイスを選ぶと森林のアクションになります。出せない鳥をタップすると、理由が分かります。",
    },
  },
  white: {
    at: ".hand .lit:has(.bird-power.white)",
    when: choosingAction,
    text: {
      en: "This bird has a [white power](white): it works just once, as you play the bird.",
      ja: "この鳥の白い能力は、[プレイ時](white)に1回だけ使えます。",
    },
  },
  stronger: {
    at: ".habitat:has(.bird) .space.next",
    when: choosingAction,
    text: {
      en: "A row’s action gives what its first free slot shows, so more birds make it stronger.",
      ja: "アクションで得られる量は、いちばん左の空きスペースで決まります。鳥が増えるほど強くなります。",
    },
  },
  bonus: {
    at: ".bonus-slips",
    when: choosingAction,
    text: {
      en: "Your [bonus card](bonus) keeps count here. Birds that would help have a [bonus] bonus mark by their name.",
      ja: "[ボーナスカード](bonus)の進み具合はここに出ます。名前の横に[bonus]ボーナスの印がある鳥が対象です。",
    },
  },
  enlarge: {
    at: ".tray .bird",
    when: choosingAction,
    text: {
      en: "For a quick look at any bird, hold a finger or rest the mouse on it.",
      ja: "鳥カードは、長押しするかマウスを重ねると大きく表示されます。",
    },
  },
  undo: {
    at: '[data-key="undo"]:enabled',
    text: {
      en: "Changed your mind? Undo takes a move back, unless it showed a new card or die.",
      ja: "間違えたら「待った」で戻せます。新しいカードや出目を見たあとは戻せません。",
    },
  },
};

// The base game's come first, for someone who is new to both.
export const lessons = { ...BASE, ...expansionLessons };
