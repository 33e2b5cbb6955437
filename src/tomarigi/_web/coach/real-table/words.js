import { words } from "../../shared/i18n.js";

export const t = words({
  title: { en: "A hint for this table", ja: "この局面のヒント" },
  whoseTurn: { en: "Whose turn is starting", ja: "これから手番を行う人" },
  round: { en: "Round", ja: "ラウンド" },
  turnsLeft: { en: "Turns left, with this one", ja: "残り手番（この手番を含む）" },
  firstPlayer: { en: "First player this round", ja: "このラウンドのスタートプレイヤー" },
  handOf: { en: "{name}’s hand", ja: "{name}の手札" },
  wholeHand: { en: "all {n} cards of the hand", ja: "手札{n}枚すべて" },
  cardsOf: { en: "{name}’s hand size", ja: "{name}の手札の枚数" },
  foodOf: { en: "{name}’s food", ja: "{name}の餌" },
  bonusOf: { en: "{name}’s bonus cards", ja: "{name}のボーナスカード" },
  bonusesOf: { en: "{name}’s number of bonus cards", ja: "{name}のボーナスカードの枚数" },
  tray: { en: "Bird tray", ja: "カードトレイ" },
  feeder: { en: "Birdfeeder", ja: "餌箱" },
  topDiscard: { en: "{name}’s top discard", ja: "{name}の捨て札の一番上" },
  add: { en: "Add…", ja: "追加…" },
  remove: { en: "Remove {name}", ja: "{name}を取り除く" },
  wingspanGuesses: {
    en: "The mats and goals come from the sheet. If a goal, the tray or the feeder is left empty, the hint says what it made up.",
    ja: "個人ボードと目的はシートの内容を使います。目的、トレイ、餌箱が未入力なら、仮定した内容をヒントに表示します。",
  },
  hensGuesses: {
    en: "The barnyards and the goal come from the sheet. If no goal is chosen, the hint says which it made up.",
    ja: "鶏舎と目標カードはシートの内容を使います。目標が未選択なら、仮定した内容をヒントに表示します。",
  },
  unanswered: { en: "Still needed: {list}.", ja: "次の項目を入力してください：{list}" },
  ask: { en: "Ask the coach", ja: "コーチに相談する" },
});
