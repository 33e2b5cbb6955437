// Japanese bird names are one long word, which a browser would break anywhere.

import { h } from "../shared/dom.js";

/** Places and families: a line may break before or after one. */
const PARTS = new RegExp(
  `(${[
    "アメリカ|カリフォルニア|ミシシッピー?|メキシコ|カロライナ",
    "ムクドリモドキ|ヒタキモドキ|コウカンチョウ|フウキンチョウ|タイランチョウ|ライチョウ",
    "ゴジュウカラ|アジサシ|トウヒチョウ|ハエトリ|ホオジロ|キツツキ|ハチドリ|ミソサザイ|コノハズク|ハクチョウ",
    "リュウキュウガモ|セイタカシギ|カイツブリ|アマツバメ|ツグミ|チョウゲンボウ",
  ].join("|")})`,
);

/** @param {string} name */
export function breakableName(name) {
  return name
    .split(PARTS)
    .filter(Boolean)
    .flatMap((part, index) => [index > 0 && h("wbr"), part]);
}
