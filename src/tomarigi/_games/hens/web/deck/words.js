import { words } from "../../../shared/i18n.js";

export const t = words({
  title: { en: "Your own deck", ja: "自分のデッキ" },
  open: { en: "Your cards: {n} of {of} read", ja: "手持ちのカード（{of}種中{n}種）" },
  how: {
    en: "Each hen that you score is remembered here. Tap any card to enter or correct its eggs and medals.",
    ja: "得点計算で入力した鶏は、ここに記録されます。カードをタップすると、卵とメダルの数を入力・修正できます。",
  },
  complete: {
    en: "All {of} cards have the figures that you entered.",
    ja: "{of}種すべてに、入力した数が使われます。",
  },
  partly: {
    en: "{rest} {rest|card|cards} marked ? will keep our stand-in figures.",
    ja: "「?」の{rest}種には、仮の数が使われます。",
  },
  use: { en: "Play with this deck", ja: "このデッキで遊ぶ" },
  inPlay: { en: "{breed}: in the deck", ja: "{breed}をデッキに入れる" },
  unread: { en: "{name}: not entered", ja: "{name}：未入力" },
  eggs: { en: "Eggs", ja: "卵" },
  medals: { en: "Medals", ja: "メダル" },
  differ: { en: "My two copies differ", ja: "2枚で数が違う" },
  second: { en: "The other copy", ja: "もう1枚" },
  forget: { en: "Forget these figures", ja: "入力を取り消す" },
  done: { en: "Done", ja: "完了" },
});
