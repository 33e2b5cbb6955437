import { words } from "../../shared/i18n.js";

export const t = words({
  title: { en: "A hint for this table", ja: "この局面のヒント" },
  whoseTurn: { en: "Whose turn is starting", ja: "これから手番を行う人" },
  round: { en: "Round", ja: "ラウンド" },
  turnsLeft: { en: "Turns left, with this one", ja: "残り手番（この手番を含む）" },
  firstPlayer: { en: "First player this round", ja: "このラウンドのスタートプレイヤー" },
  hand: { en: "Hand", ja: "手札" },
  food: { en: "Food", ja: "手元の餌" },
  tray: { en: "Bird tray", ja: "カードトレイ" },
  feeder: { en: "Birdfeeder", ja: "餌箱" },
  topDiscard: { en: "{name}’s top discard", ja: "{name}の捨て札の一番上" },
  add: { en: "Add…", ja: "追加…" },
  remove: { en: "Remove {name}", ja: "{name}を取り除く" },
  wingspanGuesses: {
    en: "The mats, goals and bonus cards come from the sheet. Each rival is taken to hold {n} unseen cards and 2 food. An empty tray, feeder or goal is made up.",
    ja: "個人ボード、目的、ボーナスカードはシートの内容を使います。相手の手札は{n}枚、餌は2個と仮定します。トレイ、餌箱、目的が未入力なら、仮のものを使います。",
  },
  hensGuesses: {
    en: "The barnyards and the goal come from the sheet. With no goal chosen, one is made up.",
    ja: "鶏舎と目標カードはシートの内容を使います。目標が未選択なら、仮のものを使います。",
  },
  ask: { en: "Ask the coach", ja: "コーチに相談する" },
});
