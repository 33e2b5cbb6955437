import { words } from "../../shared/i18n.js";

export const t = words({
  padHint: { en: "Tap any score for its reasons.", ja: "得点をタップすると内訳が開きます。" },
  opened: {
    en: "The file’s yards are on the sheet. Check their eggs and medals against your cards.",
    ja: "ファイルの鶏舎を読み込みました。卵とメダルの数は、お手元のカードで確認してください。",
  },
  goal: { en: "Goal card", ja: "目標カード" },
  chooseGoal: { en: "Choose the goal card", ja: "目標カードを選ぶ" },
  yards: { en: "Barnyards", ja: "鶏舎" },
  space: { en: "Row {row}, column {column}: {card}", ja: "{row}行目・{column}列目：{card}" },
  empty: { en: "empty", ja: "空き" },
  makeTall: { en: "Make it 4 rows of 3", ja: "4行3列にする" },
  makeWide: { en: "Make it 3 rows of 4", ja: "3行4列にする" },

  colour: { en: "Colour", ja: "色" },
  value: { en: "Value", ja: "数字" },
  eggs: { en: "Eggs", ja: "卵" },
  medals: { en: "Medals", ja: "メダル" },
  rooster: { en: "Rooster here", ja: "おんどりを置く" },
  coop: { en: "coop", ja: "鶏小屋" },
  erase: { en: "erase", ja: "消す" },
  asPrinted: {
    en: "Tap the colour, value, eggs and medals printed on the card in the framed space.",
    ja: "枠で囲まれた場所のカードに印刷されている、色・数字・卵・メダルをタップしてください。",
  },
  needsRooster: {
    en: "Now tap the hen that has the rooster, then “Rooster here”.",
    ja: "おんどりのいる鶏をタップして、「おんどりを置く」を押してください。",
  },
  complete: {
    en: "This yard is complete. Tap a card to correct it.",
    ja: "この鶏舎の入力は終わりました。直すときは、カードをタップしてください。",
  },
});
