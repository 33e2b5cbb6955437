// The terms of Hens, each in a sentence or two.

import { icon } from "./pictures.js";

/** @type {import("../../../teach/types.js").Glossary} */
export const glossary = {
  scope: "hens-teaching",
  icon,
  terms: {
    breed: {
      icons: ["brown", "blue", "red", "green"],
      name: { en: "Breed", ja: "品種" },
      text: {
        en: "A hen’s colour. There are eight, with 6 to 12 cards each.",
        ja: "鶏の色のことです。8種類あり、枚数は品種によって6〜12枚です。",
      },
    },
    value: {
      icons: ["purple"],
      name: { en: "Value", ja: "数字" },
      text: {
        en: "The number from 1 to 6 in a card’s corner. It scores nothing, and only decides which other breeds may lie beside it.",
        ja: "カードの隅にある1〜6の数です。得点にはならず、違う品種の隣に置けるかどうかを決めます。",
      },
    },
    barnyard: {
      icons: ["brown", "blue", "coop", "red"],
      name: { en: "Barnyard", ja: "鶏舎" },
      text: {
        en: "Your twelve cards, 3 by 4 or 4 by 3. It may grow in any direction, and its cards never move.",
        ja: "自分の前に並べる12枚のカードで、3×4か4×3の形になります。どの方向にも広げられますが、置いたカードは動かせません。",
      },
    },
    adjacent: {
      icons: ["blue", "red"],
      name: { en: "Adjacent", ja: "隣接" },
      text: {
        en: "Sharing a side. Cards that meet at a corner are not adjacent.",
        ja: "辺と辺が接していることです。斜めは隣接ではありません。",
      },
    },
    group: {
      icons: ["blue", "blue"],
      name: { en: "Group", ja: "グループ" },
      text: {
        en: "Hens of one breed joined side to side. Its size is its number of cards.",
        ja: "隣接してつながった、同じ品種の鶏のまとまりです。カードの枚数がその大きさです。",
      },
    },
    largest: {
      icons: ["crown"],
      name: { en: "Largest group", ja: "最大グループ" },
      text: {
        en: "Your group with the most hens, or of those the one with the most eggs. Each of its eggs is 1 point.",
        ja: "鶏がいちばん多いグループです。同数なら卵の多いほうを選びます。その卵1個につき1点です。",
      },
    },
    lone: {
      icons: ["yellow"],
      name: { en: "Lone hen", ja: "グループでない鶏" },
      text: {
        en: "A hen with none of her breed beside her. Some goals count these.",
        ja: "同じ品種の鶏と隣接していない鶏です。一部の目標カードで数えます。",
      },
    },
    egg: {
      icons: ["egg"],
      name: { en: "Egg", ja: "卵" },
      text: {
        en: "A point, but only in your largest group or your rooster’s. The eggs on our own cards are stand-ins for the printed ones.",
        ja: "最大グループとおんどりのグループにある卵だけが、1個1点になります。標準のカードの卵の数は、製品版と異なる仮の値です。",
      },
    },
    medal: {
      icons: ["medal"],
      name: { en: "Medal", ja: "メダル" },
      text: {
        en: "Worn by rare breeds. Every 3 in your barnyard are 2 points. The medals on our own cards are stand-ins for the printed ones.",
        ja: "希少種に付いています。鶏舎全体で3個につき2点です。標準のカードのメダルの数は、製品版と異なる仮の値です。",
      },
    },
    coop: {
      icons: ["coop"],
      name: { en: "Coop", ja: "鶏小屋" },
      text: {
        en: "Any card placed face down. It suits every neighbour, belongs to no group and costs 1 point.",
        ja: "裏向きに置いたカードです。どのカードの隣にも置けますが、グループには入らず、1つにつき−1点です。",
      },
    },
    rooster: {
      icons: ["rooster"],
      name: { en: "Rooster", ja: "おんどりトークン" },
      text: {
        en: "Put on one of your hens after round 6. Her group’s eggs score at the end, unless it is your largest group.",
        ja: "第6ラウンドのあと、自分の鶏1羽に置きます。そのグループの卵も得点になりますが、最大グループになった場合は0点です。",
      },
    },
    goal: {
      icons: ["medal", "egg"],
      name: { en: "Goal card", ja: "目標カード" },
      text: {
        en: "One card for the whole table. Everyone scores both of its halves at the end, losses included.",
        ja: "全員に共通の得点条件です。ゲーム終了時に、上の目標と下の目標の両方を、減点も含めて数えます。",
      },
    },
    line: {
      icons: ["grey", "grey"],
      name: { en: "Row and column", ja: "行と列" },
      text: {
        en: "A row runs right across your barnyard, and a column from top to bottom. One with a coop in it meets no goal.",
        ja: "鶏舎の横の並び全体が行、縦の並び全体が列です。鶏小屋を含む行や列は、目標の条件を満たしません。",
      },
    },
  },
};
