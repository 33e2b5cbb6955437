// Where a bird's name may break. A Japanese one is a single long word, and some English words are
// wider than a phone's cards.

import { h } from "../../shared/dom.js";

/** Places and families: a line may break before or after one. */
const PARTS = new RegExp(
  `(${[
    "アメリカ|カリフォルニア|ミシシッピー?|メキシコ|カロライナ|オーストラリア|ヨーロッパ|ニュージーランド",
    "ムクドリモドキ|ヒタキモドキ|コウカンチョウ|フウキンチョウ|タイランチョウ|ライチョウ",
    "ゴジュウカラ|アジサシ|トウヒチョウ|ハエトリ|ホオジロ|キツツキ|ハチドリ|ミソサザイ|コノハズク|ハクチョウ",
    "リュウキュウガモ|セイタカシギ|カイツブリ|アマツバメ|ツグミ|チョウゲンボウ",
    "ミツスイ|カッコウ|インコ|オウム|カワガラス|モズガラス|ショウビン|カワセミ|フラミンゴ|ツカツクリ",
    "ヒタキ|ムクドリ|メジロ|フクロウ|ミミズク|サイチョウ|ムシクイ|セキレイ|ペンギン",
  ].join("|")})`,
);

/** Where an English word may take a hyphen, if it fits no other way. */
const JOINT =
  /(?<=\w{4})(?=bird|catcher|pecker|throat|sucker|hopper|lark|hawk|notary|thrush|eater|fowl|creeper|swallow|gale|burra|rant\b)/g;

/** @param {string} name */
export function breakableName(name) {
  if (/^[A-Z]/.test(name)) {
    return name
      .split(/( |(?<=-))/)
      .map((word) =>
        word.length > 8 ? h("span", { class: "word" }, word.replace(JOINT, "\u00ad")) : word,
      );
  }
  return name
    .split(PARTS)
    .filter(Boolean)
    .flatMap((part, index) => [index > 0 && h("wbr"), part]);
}
