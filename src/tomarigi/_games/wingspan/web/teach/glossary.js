// Wingspan's terms and icons, each in a sentence or two.

import { icon } from "../icons.js";
import { expansionTerms } from "./expansion-terms.js";

/** @type {import("../../../teach/types.js").Glossary} */
export const glossary = {
  scope: "wingspan",
  icon,
  terms: {
    habitat: {
      icons: ["forest", "grassland", "wetland"],
      name: { en: "Habitat", ja: "生息地" },
      text: {
        en: "A row of your mat: [forest] forest for food, [grassland] grassland for eggs, [wetland] wetland for cards. A bird lives only in those on its card.",
        ja: "個人ボードの各段のことです。[forest]森林では餌、[grassland]草原では卵、[wetland]湿地ではカードが手に入ります。鳥は、カードに描かれた生息地にだけ出せます。",
      },
    },
    food: {
      icons: ["seed", "invertebrate", "fish", "fruit", "rodent"],
      name: { en: "Food", ja: "餌" },
      text: {
        en: "[invertebrate] Invertebrate, [seed] seed, [fish] fish, [fruit] fruit and [rodent] rodent. Food pays for birds, and you may hold any amount.",
        ja: "[invertebrate]無脊椎動物、[seed]種子、[fish]魚、[fruit]果実、[rodent]げっ歯類の5種類です。鳥を出すときに支払います。いくつでも持てます。",
      },
    },
    cost: {
      icons: ["seed", "fruit"],
      name: { en: "Food cost", ja: "餌コスト" },
      text: {
        en: "Pay every food shown, or just one if a slash parts them. A [free] crossed ring means no food. Any two foods may stand in for one.",
        ja: "描かれた餌をすべて支払います。「/」で区切られていればどれか1個、[free]斜線の印なら不要です。好きな餌2個を、餌1個の代わりにできます。",
      },
    },
    wild: {
      icons: ["wild"],
      name: { en: "Any food", ja: "任意の餌" },
      text: {
        en: "One food of whichever kind you like.",
        ja: "好きな餌1個のことです。",
      },
    },
    feeder: {
      icons: ["die"],
      name: { en: "Birdfeeder", ja: "餌箱" },
      text: {
        en: "Holds the food dice, and refills when empty. If all its dice show one face, you may reroll before you take one.",
        ja: "餌ダイスの置き場です。空になると5個すべてを振り直します。残りの出目がすべて同じなら、取る前に振り直せます。",
      },
    },
    supply: {
      icons: ["fish", "fruit"],
      name: { en: "Supply", ja: "共通在庫" },
      text: {
        en: "The endless stock of food and eggs. Food from the supply takes no die from the birdfeeder.",
        ja: "餌と卵の置き場で、なくなることはありません。ここから餌を得るときは、餌箱のダイスを取りません。",
      },
    },
    egg: {
      icons: ["egg", "egg-space"],
      name: { en: "Eggs and egg limit", ja: "卵と配置上限" },
      text: {
        en: "A bird holds as many eggs as it has spaces. Each egg is 1 point at the end, unless you spend it.",
        ja: "鳥には、カードにある枠の数まで卵を置けます。使わずに残った卵は1個1点です。",
      },
    },
    "egg-cost": {
      icons: ["egg", "bird"],
      name: { en: "Egg cost", ja: "卵のコスト" },
      text: {
        en: "A row’s first bird costs no egg, the next two cost 1 each, and the last two cost 2. Pay from any of your birds.",
        ja: "各生息地の1羽目は卵が不要で、2・3羽目は1個、4・5羽目は2個必要です。どの鳥の卵で支払ってもかまいません。",
      },
    },
    nest: {
      icons: ["bowl", "cavity", "ground", "platform"],
      name: { en: "Nest", ja: "巣の種類" },
      text: {
        en: "[bowl] Bowl, [cavity] cavity, [ground] ground or [platform] platform. It matters only when a goal, bonus card or power names it.",
        ja: "[bowl]椀型、[cavity]樹洞型、[ground]地上型、[platform]皿型があります。目的やボーナスカード、能力で指定されたときに意味を持ちます。",
      },
    },
    star: {
      icons: ["star"],
      name: { en: "Star nest", ja: "星の巣（ワイルド）" },
      text: { en: "Counts as every type of nest at once.", ja: "すべての種類の巣として数えます。" },
    },
    tray: {
      icons: ["card"],
      name: { en: "Bird tray", ja: "カードトレイ" },
      text: {
        en: "Three face-up birds that anyone may draw instead of the deck’s top card. Gaps are filled when the turn ends.",
        ja: "表向きに並んだ3枚の鳥カードです。鳥の山の代わりに、ここから選べます。空いた場所は手番の終わりに補充されます。",
      },
    },
    trade: {
      icons: ["card", "arrow", "die"],
      name: { en: "Trade", ja: "交換" },
      text: {
        en: "Where a slot shows an arrow, you may pay a card, food or egg for one more of what the row gives, once per action.",
        ja: "矢印のあるスペースでは、カード・餌・卵のうち描かれたものを1つ支払うと、獲得できる数が1つ増えます。1アクションにつき1回までです。",
      },
    },
    brown: {
      icons: ["brown"],
      name: { en: "When activated (brown)", ja: "起動時（茶色）" },
      text: {
        en: "Works each time you take the action of this bird’s row, from the rightmost bird to the left. Not when the bird is played.",
        ja: "その鳥がいる生息地のアクションを行うたびに、右の鳥から順に使えます。鳥を出したときには起動しません。",
      },
    },
    white: {
      icons: ["white"],
      name: { en: "When played (white)", ja: "プレイ時（白）" },
      text: {
        en: "Works once, as the bird arrives on your mat.",
        ja: "その鳥を場に出したときに、1回だけ使えます。",
      },
    },
    pink: {
      icons: ["pink"],
      name: { en: "Once between turns (pink)", ja: "次の手番までに１回（ピンク）" },
      text: {
        en: "Works when a rival does what it names, once between each of your turns and the next.",
        ja: "ほかのプレイヤーがカードに書かれた行動をしたときに使えます。自分の次の手番が来るまでに1回だけです。",
      },
    },
    cache: {
      icons: ["cached"],
      name: { en: "Cache", ja: "蓄える" },
      text: {
        en: "Put a food on the bird. It is 1 point at the end, and cannot be spent unless the bird says so.",
        ja: "餌を鳥の上に置くことです。1個1点になりますが、カードに書かれていない限り支払いには使えません。",
      },
    },
    tuck: {
      icons: ["tucked"],
      name: { en: "Tuck", ja: "差し込む" },
      text: {
        en: "Slide a card under the bird. It is 1 point at the end, and never comes back.",
        ja: "カードを鳥の下に入れることです。1枚1点になり、手札には戻りません。",
      },
    },
    predator: {
      icons: ["predator"],
      name: { en: "Predator", ja: "捕食" },
      text: {
        en: "This power hunts, with dice or with the deck. A catch stays on the bird and is worth 1 point.",
        ja: "ダイスや鳥の山を使って狩りをする能力です。成功すると獲物がその鳥のものになり、1点になります。",
      },
    },
    flocking: {
      icons: ["flocking"],
      name: { en: "Flocking", ja: "群れ" },
      text: {
        en: "This power gathers a flock by tucking cards under the bird.",
        ja: "鳥の下にカードを差し込んで、群れを増やす能力です。",
      },
    },
    wingspan: {
      icons: ["wingspan"],
      name: { en: "Wingspan", ja: "翼長" },
      text: {
        en: "The bird’s size. Some predators and bonus cards ask for it.",
        ja: "翼を広げた長さです。一部の捕食の能力やボーナスカードで使います。",
      },
    },
    cube: {
      icons: ["cube"],
      name: { en: "Action cube", ja: "アクションコマ" },
      text: {
        en: "One turn. You have 8 in the first round, and one fewer in each round after it.",
        ja: "1個が1手番を表します。最初のラウンドは8個で、ラウンドごとに1個ずつ減ります。",
      },
    },
    goal: {
      icons: ["check"],
      name: { en: "End-of-round goal", ja: "ラウンド終了時目的" },
      text: {
        en: "Counted on every mat as its round ends. The green side pays by place, and tied players share; the blue pays 1 for each, up to 5. A count of 0 scores nothing.",
        ja: "ラウンドの終わりに、全員が条件に合うものを数えます。緑の面は順位で得点し、同数なら分け合います。青の面は1つにつき1点（最大5点）です。0個では得点できません。",
      },
    },
    "egg-set": {
      icons: ["egg", "forest", "grassland", "wetland"],
      name: { en: "Set of eggs", ja: "卵のセット" },
      text: {
        en: "One egg in each of the three habitats. Your row with the fewest eggs gives the number of sets.",
        ja: "3つの生息地の卵1個ずつで1セットです。卵がいちばん少ない生息地の個数が、セットの数になります。",
      },
    },
    bonus: {
      icons: ["bonus"],
      name: { en: "Bonus card", ja: "ボーナスカード" },
      text: {
        en: "Your secret aim, scored when the game ends. A bird that counts for yours has a [bonus] bonus mark by its name until you play it.",
        ja: "自分だけの得点条件で、ゲーム終了時に数えます。対象になる鳥には、場に出すまで名前の横に[bonus]ボーナスの印が付きます。",
      },
    },
    points: {
      icons: ["points"],
      name: { en: "Points", ja: "勝利点" },
      text: {
        en: "A bird scores the number by its feather once it is on your mat. Birds in hand score nothing.",
        ja: "場に出した鳥は、羽根の横の数字だけ得点になります。手札のままでは得点になりません。",
      },
    },
    ...expansionTerms,
  },
};
