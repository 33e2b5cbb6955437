// What is new with the expansions. These are shown even to someone who skipped the other tips.

/** @import { Lesson } from "../../../teach/types.js" */
/** @import { Catalogue, View } from "../types.js" */
/** @typedef {import("../../../teach/types.js").Moment<View, Catalogue>} Moment */

/** @param {Moment} moment */
const choosingAction = ({ offers, shows }) => offers("gain food") && !shows(".space.lit");

/** @param {Moment} moment */
const me = ({ view, seat }) => view.players[seat];

/** @type {(kind: string) => (moment: Moment) => boolean} */
const deciding =
  (kind) =>
  ({ view }) =>
    view.decision?.kind === kind;

/** @type {(test: (goal: Catalogue["goals"][string]) => unknown) => (moment: Moment) => unknown} */
const withGoal = (test) => (now) =>
  choosingAction(now) && test(now.catalogue.goals[now.view.goals[now.view.round - 1].id]);

/** @type {Record<string, Lesson<View, Catalogue>>} */
const NEW = {
  // Within a turn
  token: {
    at: ".map-space.lit",
    text: {
      en: "Each bird claims a matching space of the [map](duet). Join your tokens up: your largest group scores.",
      ja: "鳥を出すたびに、[マップ](duet)の条件に合うマスを1つ取ります。いちばん大きくつながったグループが得点になります。",
    },
  },
  nectarPays: {
    at: ".payment",
    when: (now) => me(now).food.nectar > 0,
    text: {
      en: "[Nectar](nectar) pays for any food in a cost. Whoever spends the most in a habitat scores 5 points.",
      ja: "[花蜜](nectar)は、餌コストのどの餌の代わりにもなります。生息地ごとに、いちばん多く使った人が5点を得ます。",
    },
  },
  rowReset: {
    at: ".foods",
    when: deciding("reset"),
    text: {
      en: "This slot lets you pay a food to [reset](reset) first. To do without, just tap what you want.",
      ja: "このスペースでは、先に餌1個で[リセット](reset)できます。しないときは、ほしいものをそのまま選びます。",
    },
  },
  sideways: {
    at: '[data-key="sideways"]',
    text: {
      en: "A [sideways bird](sideways) fills two slots, so its row grows stronger sooner but holds one bird fewer.",
      ja: "[横向きの鳥](sideways)は2枠を使います。アクションは早く強くなりますが、置ける鳥は1羽減ります。",
    },
  },
  cover: {
    at: '.deed[data-move^="cover"]',
    text: {
      en: "A covered bird becomes a [tucked card](tuck). Its points, eggs, food and power are lost.",
      ja: "重ねられた鳥は[差し込んだカード](tuck)になり、勝利点、卵、餌、能力はなくなります。",
    },
  },
  anyDice: {
    at: '.die[data-move^="roll"]',
    text: {
      en: "Tap the dice to roll. You may pick them from the [birdfeeder](feeder) as well as from outside it.",
      ja: "振るダイスを選びます。[餌箱](feeder)の中のダイスも、外のダイスも選べます。",
    },
  },
  endPowers: {
    at: ".mat .deed",
    when: deciding("end_powers"),
    text: {
      en: "Each of these birds works once now, in the order that you choose.",
      ja: "これらの鳥の能力を、好きな順に1回ずつ使えます。",
    },
  },

  // At the start of a turn
  nectarSpoils: {
    at: '[data-key="food:nectar"]',
    when: (now) => choosingAction(now) && me(now).food.nectar > 0 && me(now).turns_left <= 2,
    text: {
      en: "Spend your [nectar](nectar) soon: what is left when the round ends is lost.",
      ja: "[花蜜](nectar)は早めに使いましょう。ラウンドの終わりに残っている分はなくなります。",
    },
  },
  flock: {
    at: '[data-key="groups"]',
    when: choosingAction,
    text: {
      en: "In [Flock mode](flock) you share dice and cards with your own group only. Goals rank everyone.",
      ja: "[フロックモード](flock)では、ダイスとカードは自分のグループのものだけを使います。目的の順位は全員で競います。",
    },
  },
  duet: {
    at: ".small-map",
    when: choosingAction,
    text: {
      en: "Each bird that you play claims a space on this [map](duet), and the goals count those. Tap it to plan ahead.",
      ja: "鳥を出すたびにこの[マップ](duet)のマスを取り、目的ではそれを数えます。タップすると大きく表示されます。",
    },
  },
  nectar: {
    at: '[data-key="food:nectar"]',
    when: choosingAction,
    text: {
      en: "[Nectar](nectar) is a sixth food. It pays for any food in a bird’s cost, but lasts only until the round ends.",
      ja: "[花蜜](nectar)は6種類目の餌です。鳥のコストでどの餌の代わりにもなりますが、次のラウンドには持ち越せません。",
    },
  },
  resetToken: {
    at: ".reset-token",
    text: {
      en: "A token on the [reset space](reset-space) buys new dice or a new tray, and costs no action.",
      ja: "[リセットのマス](reset-space)のトークンを使うと、餌箱かカードトレイを入れ替えられます。アクションは使いません。",
    },
  },
  teal: {
    at: ":is(.hand, .mat) .bird:has(.bird-power.teal)",
    when: choosingAction,
    text: {
      en: "A [teal] [teal power](teal) works at the end of every round, just before the goal is scored.",
      ja: "[teal][青緑の能力](teal)は、毎ラウンドの終わり、目的の得点を数える直前に使えます。",
    },
  },
  yellow: {
    at: ":is(.hand, .mat) .bird:has(.bird-power.yellow)",
    when: choosingAction,
    text: {
      en: "A [yellow] [yellow power](yellow) works once, when the game ends, after the last goal is scored.",
      ja: "[yellow][黄色の能力](yellow)は、ゲームの終わり、最後の目的を数えたあとに1回だけ使えます。",
    },
  },
  larder: {
    at: ".larder",
    when: choosingAction,
    text: {
      en: "These seeds are cached on a bird that lets you spend them. Each one left there is still a point.",
      ja: "鳥に蓄えた種子のうち、支払いに使えるものの数です。使わずに残せば1個1点です。",
    },
  },
  beaks: {
    at: ".goal.current",
    when: withGoal(({ of }) => of.beak),
    text: {
      en: "This goal counts [beaks](beak). The mark by a bird’s name says which way its beak points.",
      ja: "この目的は[くちばしの向き](beak)を数えます。向きは、鳥の名前の横の印で分かります。",
    },
  },
  noGoal: {
    at: ".goal.current",
    when: (now) =>
      now.view.round < now.view.goals.length && withGoal(({ counts }) => counts === "nothing")(now),
    text: {
      en: "This round has no goal, so you keep its cube: every later round is a turn longer.",
      ja: "このラウンドには目的がなく、コマを置きません。以降のラウンドの手番が1回ずつ増えます。",
    },
  },
};

export const expansionLessons = Object.fromEntries(
  Object.entries(NEW).map(([id, lesson]) => [id, { ...lesson, advanced: true }]),
);
