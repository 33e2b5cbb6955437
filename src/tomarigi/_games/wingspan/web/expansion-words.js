// What only a table with expansions says.

import { words } from "../../shared/i18n.js";

export const x = words({
  // The start page
  sets: { en: "Sets", ja: "使うセット" },
  base: { en: "Base", ja: "基本" },
  european: { en: "European", ja: "欧州の翼" },
  oceania: { en: "Oceania", ja: "大洋の翼" },
  asia: { en: "Asia", ja: "東洋の翼" },
  setsHint: {
    en: "Add any expansions. A sixth seat brings in Asia’s Flock mode.",
    ja: "拡張は自由に組み合わせられます。6人以上では東洋の翼のフロックモードになります。",
  },
  flockHint: {
    en: "Six or seven play Flock mode, which needs the base game and Asia.",
    ja: "6〜7人はフロックモードです。基本セットと東洋の翼を必ず使います。",
  },
  aloneHint: {
    en: "Asia alone is always played with the Duet map.",
    ja: "東洋の翼だけで遊ぶときは、必ずデュエットマップを使います。",
  },
  duet: { en: "Duet map", ja: "デュエットマップ" },
  duetHint: {
    en: "Each bird claims a space on a shared map, which replaces the goal board.",
    ja: "目的ボードの代わりに使い、鳥を出すたびにマスを取り合います。",
  },
  edition: { en: "Bonus cards about names", ja: "鳥の名前のボーナスカード" },
  englishEdition: { en: "English edition", ja: "英語版" },
  japaneseEdition: { en: "Japanese edition", ja: "日本語版" },
  englishHint: {
    en: "They go by the birds’ English names.",
    ja: "英語名で判定します。和名で判定するには「日本語版」を選んでください。",
  },
  japaneseHint: {
    en: "They go by the birds’ Japanese names, for everyone at the table.",
    ja: "日本語版のカードのとおり、和名で判定します。全員に適用されます。",
  },
  raoutoma: { en: "RAOUtoma", ja: "オートマカード「RAOUtoma」" },
  raoutomaHint: {
    en: "Oceania’s extra Automa card, in place of the Automubon Society.",
    ja: "大洋の翼の追加カードです。オートマボン協会とは併用できません。",
  },
  hoard: { en: "Automa’s hoard", ja: "オートマの貯蔵" },
  hoardHint: {
    en: "It gets tokens by what your powers would give it, and they become eggs.",
    ja: "あなたの能力で得るはずのものに応じてトークンを受け取り、最後に卵に換えます。",
  },
  ordinaryBonus: { en: "An ordinary bonus card", ja: "通常のボーナスカードを使う" },
  ordinaryBonusHint: {
    en: "The Automa takes one from the deck, and not one made for it.",
    ja: "オートマが、専用のカードではなく通常のカードを使います。",
  },

  // The mat
  grasslandTrade: {
    en: "You may trade a card or a food for one more",
    ja: "手札1枚か餌1個を払って、もう1個産めます",
  },
  wetlandTrade: {
    en: "You may trade an egg or a nectar for one more",
    ja: "卵か花蜜を1個払って、もう1枚獲得できます",
  },
  twice: { en: "You may do that twice", ja: "交換は2回までできます" },
  forestReset: {
    en: "You may first pay a food to reset the feeder",
    ja: "先に餌1個で餌箱をリセットできます",
  },
  wetlandReset: {
    en: "You may first pay a food to reset the tray",
    ja: "先に餌1個でカードトレイをリセットできます",
  },
  spentHere: {
    en: "{count} nectar spent here, now worth {n} {n|point|points}",
    ja: "ここで使った花蜜は{count}個で、現在{n}点",
  },
  cubesHere: { en: "Taken {n} {n|time|times} this round", ja: "このラウンドに{n}回行いました" },
  cubesOnPlay: {
    en: "{n} {n|turn|turns} spent playing a bird this round",
    ja: "このラウンドに鳥のプレイに使った手番：{n}回",
  },
  chooseRow: { en: "Choose", ja: "ここを選ぶ" },
  tuck: { en: "Tuck", ja: "差し込む" },
  cover: { en: "Cover", ja: "重ねる" },
  replace: { en: "Replace", ja: "入れ替え" },
  asUsual: { en: "As usual", ja: "通常" },
  laySideways: { en: "Lay it sideways", ja: "横向きに置く" },
  chooseCache: { en: "Choose the food to cache.", ja: "蓄える餌を選んでください。" },
  spendable: { en: "{n} more cached, which may be paid", ja: "ほかに、支払いに使える蓄えが{n}個" },
  onTheirWay: {
    en: "{n} {n|card|cards} set aside until the turn ends",
    ja: "手番の終わりまで取り置きのカード：{n}枚",
  },

  // What a power lays before the player
  drawn: { en: "The cards drawn", ja: "引いたカード" },
  toCopy: { en: "Copy one", ja: "まねる1枚を選びます" },
  toDiscard: { en: "Discard one", ja: "捨てる1枚を選びます" },
  toScore: { en: "Score one now", ja: "いま得点する1枚を選びます" },
  toSteal: { en: "Steal one food", ja: "奪う餌を選びます" },
  passHere: { en: "Pass it here", ja: "ここへ渡す" },
  outsideDie: { en: "Outside", ja: "箱の外" },

  // Nectar and the map
  spentNectar: { en: "Spent nectar", ja: "使った花蜜" },
  nectarRule: {
    en: "When the game ends, the most in each habitat scores {first}, and the next most {second}.",
    ja: "ゲーム終了時、生息地ごとに最も多い人が{first}点、2番目の人が{second}点を得ます。",
  },
  pileWorth: { en: "{count} ({n} {n|pt|pts})", ja: "{count}個（{n}点）" },
  mapRule: {
    en: "A bird claims a free space of its habitat whose symbol it matches. Each token in your largest joined group scores 1 point.",
    ja: "鳥を出すたびに、その生息地で記号の合う空きマスを1つ取ります。線でつながった最大のグループは、トークン1個につき1点です。",
  },
  mapStanding: {
    en: "{name}: {count} on the map, largest group {n}",
    ja: "{name}：マップに{count}個、最大グループ{n}個",
  },
  mapSpace: {
    en: "Row {row}, space {column}: {habitat}, {symbol}",
    ja: "{row}段目の{column}番目：{habitat}、{symbol}",
  },
  forestBonus: { en: "Bonus: a die", ja: "ボーナス：餌ダイス1個" },
  grasslandBonus: { en: "Bonus: an egg", ja: "ボーナス：卵1個" },
  wetlandBonus: { en: "Bonus: a card", ja: "ボーナス：鳥カード1枚" },
  heldBy: { en: "Held by {name}", ja: "{name}のトークンがあります" },
  resetSpace: { en: "Reset space", ja: "リセットのマス" },
  resetTokens: { en: "{name}: {n} {n|token|tokens}", ja: "{name}：{n}個" },
  feederToken: {
    en: "Give up a token from the reset space to roll all five dice again. It costs no action. You have {n}.",
    ja: "リセットのマスのトークンを1個手放して、ダイスを5個とも振り直します。アクションは使いません（残り{n}個）。",
  },
  trayToken: {
    en: "Give up a token from the reset space to deal three new birds. It costs no action. You have {n}.",
    ja: "リセットのマスのトークンを1個手放して、カードトレイの3枚を入れ替えます。アクションは使いません（残り{n}個）。",
  },
  duetScale: {
    en: "The winner scores {n}. In a tie, both do",
    ja: "勝った人が{n}点（同数なら2人とも得点）",
  },
  noGoalScale: {
    en: "Nobody scores, and any later rounds are a turn longer",
    ja: "得点はなく、以降のラウンドの手番が1回増えます",
  },

  // Flock
  groups: { en: "Both groups", ja: "両グループ" },
  otherGroup: { en: "In the other group", ja: "別のグループ" },
  groupsRule: {
    en: "Each group has its own birdfeeder, tray and deck. Goals rank the whole table.",
    ja: "餌箱、カードトレイ、鳥の山はグループごとに別です。目的の順位は全員で競います。",
  },

  // Rivals
  bonusSeen: { en: "Bonus cards that you were shown", ja: "見せてもらったボーナスカード" },
  tokens: {
    en: "Cache tokens: {n}. Every {each} become an egg at the end.",
    ja: "蓄えのトークン：{n}個。ゲーム終了時に{each}個ごとに卵1個になります。",
  },
  automaOnMap: {
    en: "It puts a token on the map after each Draw or Play card, and its goals count those tokens.",
    ja: "「引く」か「プレイ」のカードのあとにマップへトークンを置き、目的ではそのトークンを数えます。",
  },
  ownBonusRule: {
    en: "It keeps the tray’s birds that its bonus card names, and discards the rest that fit. If none fits, it takes a bird from the deck face down.",
    ja: "ボーナスカードの指示どおりにカードトレイの鳥を獲得し、条件に合う残りの鳥を捨てます。合う鳥がいなければ、鳥の山から1枚を裏向きで獲得します。",
  },
});
