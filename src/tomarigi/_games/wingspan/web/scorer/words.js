import { words } from "../../../shared/i18n.js";

export const t = words({
  padHint: {
    en: "Type each total, or leave it empty and have it worked out from the birds and goals. Tap a total for its reasons.",
    ja: "各項目の合計を入力してください。空欄のままなら、鳥と目的から自動で計算します。合計をタップすると内訳が開きます。",
  },
  opened: { en: "The file’s table is on the sheet.", ja: "ファイルの盤面を読み込みました。" },
  food: { en: "Food left", ja: "残った餌" },
  breaksTies: { en: "breaks a tie", ja: "同点判定用" },

  goals: { en: "End-of-round goals", ja: "ラウンド終了時目的" },
  goalsHint: {
    en: "Enter how many each player had, not their points. Choose the last goal, and it is counted from the birds.",
    ja: "得点ではなく、各自が達成した個数を入力します。第4ラウンドの目的を選ぶと、鳥から自動で数えます。",
  },
  round: { en: "Round {n}", ja: "第{n}ラウンド" },
  goalOf: { en: "Goal of round {n}", ja: "第{n}ラウンドの目的" },
  countOf: { en: "Count in round {n}: {name}", ja: "第{n}ラウンドの{name}の個数" },
  points: { en: "{n} {n|pt|pts}", ja: "{n}点" },

  mat: { en: "Birds and bonus cards", ja: "鳥とボーナスカード" },
  eggs: { en: "Eggs", ja: "卵" },
  cached: { en: "Cached", ja: "蓄え" },
  tucked: { en: "Tucked", ja: "差込" },
  on: { en: "{what} on {bird}", ja: "{bird}の{what}" },
  addBird: { en: "Add birds", ja: "鳥を追加" },
  addTo: { en: "Add birds: {habitat}", ja: "{habitat}に鳥を追加" },
  remove: { en: "Remove from the sheet", ja: "シートから外す" },
  search: { en: "Part of the bird’s name", ja: "鳥の名前の一部" },
  taken: { en: "already on the sheet", ja: "入力済み" },
  inRow: { en: "In this row: {birds}", ja: "入力した鳥：{birds}" },
  noBird: {
    en: "No bird of this habitat matches.",
    ja: "この生息地に住む鳥の中に、一致するものがありません。",
  },
  nearest: { en: "No match. The nearest names:", ja: "一致しません。近い名前：" },
  done: { en: "Done", ja: "完了" },

  bonusCards: { en: "Bonus cards", ja: "ボーナスカード" },
  addBonus: { en: "Add a bonus card…", ja: "ボーナスカードを追加…" },
  unknownBonus: { en: "An unknown card", ja: "不明なカード" },
  count: { en: "Count", ja: "対象の数" },
  countFor: { en: "Count for {card}", ja: "{card}の対象の数" },
  removeCard: { en: "Remove {card}", ja: "{card}を外す" },
  bonusHint: {
    en: "Type over a count if your edition counts other names, and for cards in hand.",
    ja: "対象の数は上書きできます。手札を数えるカードでは、手札の枚数を入力してください。",
  },
});
