import { words } from "../../../shared/i18n.js";

export const t = words({
  title: { en: "Wingspan card finder", ja: "ウイングスパンのカード検索" },
  search: { en: "English, Japanese or Latin name", ja: "和名・英名・学名・能力の言葉" },
  worth: { en: "What it is worth", ja: "勝率への影響" },
  kind: { en: "Card", ja: "種類" },
  habitat: { en: "Habitat", ja: "生息地" },
  food: { en: "Food cost", ja: "餌コスト" },
  nest: { en: "Nest", ja: "巣" },
  power: { en: "Power", ja: "能力" },
  bonus: { en: "Counts for", ja: "ボーナスの対象" },
  any: { en: "Any", ja: "すべて" },
  birds: { en: "Birds", ja: "鳥カード" },
  bonusCards: { en: "Bonus cards", ja: "ボーナスカード" },
  goals: { en: "Goals", ja: "目的タイル" },
  noPower: { en: "No power", ja: "能力なし" },
  clear: { en: "Clear the search", ja: "条件をクリア" },
  count: { en: "{n} {n|card|cards}", ja: "{n}枚" },
  nothing: { en: "No card matches.", ja: "一致するカードがありません。" },
  nearest: {
    en: "No card matches. These names are the nearest.",
    ja: "一致するカードがないため、近い名前を表示しています。",
  },
  showAll: { en: "Show all {n}", ja: "{n}枚すべて表示" },
  itsBirds: { en: "See the {n} birds that it counts", ja: "対象の鳥{n}羽を見る" },
});
