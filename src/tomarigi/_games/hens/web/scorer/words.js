import { words } from "../../../shared/i18n.js";

export const t = words({
  padHint: { en: "Tap any score for its reasons.", ja: "得点をタップすると内訳が開きます。" },
  opened: { en: "The file’s yards are on the sheet.", ja: "ファイルの鶏舎を読み込みました。" },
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
  recalled: {
    en: "Eggs and medals of {colour} {value} are as before. Change them, or tap the next card’s colour.",
    ja: "{colour}の{value}の卵とメダルは前回と同じにしました。違っていれば直してください。",
  },
  correcting: {
    en: "Tap what is different on this {colour} {value}. The rest stays as it is.",
    ja: "この{colour}の{value}で、違っているところだけタップしてください。ほかは変わりません。",
  },
  corrected: {
    en: "The card is now {colour} {value}, with {eggs} {eggs|egg|eggs} and {medals} {medals|medal|medals}.",
    ja: "{colour}の{value}、卵{eggs}個、メダル{medals}個になりました。",
  },
  clashes: {
    en: "The hens marked ! cannot lie side by side. Tap the one to correct.",
    ja: "「!」の鶏は隣り合わせにできません。直すカードをタップしてください。",
  },
  standIns: {
    en: "Hens marked ? have our stand-in figures. Tap each, then its eggs and medals.",
    ja: "「?」の鶏の卵とメダルは仮の数です。タップして、印刷されている数を入力してください。",
  },
  checkStandIn: {
    en: "These figures are stand-ins. Tap the eggs and medals printed on {colour} {value}.",
    ja: "仮の数が入っています。{colour}の{value}に印刷されている卵とメダルをタップしてください。",
  },
  clash: { en: "{card}. Does not suit a neighbour.", ja: "{card}。隣の鶏と合いません。" },
  standIn: { en: "{card} (stand-in figures)", ja: "{card}（仮の数）" },
  unfinished: { en: "not finished", ja: "入力中" },
  needsRooster: {
    en: "Now tap the hen that has the rooster, then “Rooster here”.",
    ja: "おんどりのいる鶏をタップして、「おんどりを置く」を押してください。",
  },
  complete: {
    en: "This yard is complete. Tap a card to correct it.",
    ja: "この鶏舎の入力は終わりました。直すときは、カードをタップしてください。",
  },
});
