// The expansions' terms and icons.

/** @type {import("../../../teach/types.js").Glossary["terms"]} */
export const expansionTerms = {
  teal: {
    icons: ["teal"],
    name: { en: "Round end (teal)", ja: "ラウンド終了時（青緑）" },
    text: {
      en: "Works once at the end of every round, before the goal is scored. It sets off no pink power.",
      ja: "毎ラウンドの終わり、目的の得点を数える前に1回使えます。ピンクの能力は誘発しません。",
    },
  },
  yellow: {
    icons: ["yellow"],
    name: { en: "Game end (yellow)", ja: "ゲーム終了時（黄色）" },
    text: {
      en: "Works once, after the last goal is scored and before the final count. It sets off no pink power.",
      ja: "最後の目的を数えたあと、最終得点計算の前に1回使えます。ピンクの能力は誘発しません。",
    },
  },
  sideways: {
    icons: ["sideways"],
    name: { en: "Sideways bird", ja: "横向きの鳥" },
    text: {
      en: "It fills two slots and pays the egg cost of the first. It is still one bird.",
      ja: "2枠を使い、卵のコストは左の枠の分だけ支払います。数えるときは1羽です。",
    },
  },
  nectar: {
    icons: ["nectar"],
    name: { en: "Nectar", ja: "花蜜" },
    text: {
      en: "Pays for any food in a bird’s cost, but not for a food that a power names. It is lost when the round ends. In each habitat, the most spent scores 5 points and the next most 2.",
      ja: "鳥のコストではどの餌の代わりにもなりますが、能力が指定する餌の代わりにはなりません。ラウンドの終わりになくなります。生息地ごとに、使った数が最も多い人は5点、2番目の人は2点です。",
    },
  },
  reset: {
    icons: ["reset"],
    name: { en: "Reset", ja: "リセット" },
    text: {
      en: "Roll all five dice into the birdfeeder, or discard the tray and deal three new birds.",
      ja: "餌箱ならダイスを5個すべて振り直し、カードトレイなら3枚を捨てて新しく並べます。",
    },
  },
  flightless: {
    icons: ["wingspan"],
    name: { en: "Flightless", ja: "飛べない鳥" },
    text: {
      en: "It has no wingspan, and meets every condition about one.",
      ja: "翼長がなく、翼長の条件をすべて満たします。",
    },
  },
  beak: {
    icons: ["beak-left", "beak-right"],
    name: { en: "Beak", ja: "くちばしの向き" },
    text: {
      en: "Which way it points on the printed card. Two goals and some map spaces ask, and then a mark by each bird’s name tells you.",
      ja: "製品のカードの絵での向きです。一部の目的とマップのマスで使い、そのときは鳥の名前の横に印が付きます。",
    },
  },
  duet: {
    icons: ["token"],
    name: { en: "Duet map", ja: "デュエットマップ" },
    text: {
      en: "Each bird played claims a free space of its habitat that matches its nest, wingspan, beak or a food paid for it. Some spaces give a die, an egg or a card. Your largest joined group scores 1 a token.",
      ja: "鳥を出すたびに、その生息地で、巣・翼長・くちばし・支払った餌のどれかが合う空きマスを取ります。ダイスや卵、カードがもらえるマスもあります。つながった最大のグループは、トークン1個につき1点です。",
    },
  },
  "reset-space": {
    icons: ["reset", "token"],
    name: { en: "Reset space", ja: "リセットのマス" },
    text: {
      en: "Any bird’s token may go here instead of on the map. In a later turn, give it up to reset the birdfeeder or the tray.",
      ja: "トークンは、マップの代わりにここへ置けます。次の手番以降に手放すと、餌箱かカードトレイをリセットできます。",
    },
  },
  flock: {
    icons: ["flocking"],
    name: { en: "Flock mode", ja: "フロックモード" },
    text: {
      en: "Six or seven players sit in two groups, each with its own birdfeeder, tray and deck. Everyone plays for themselves, and tied players score a goal’s place in full.",
      ja: "6〜7人が2つのグループに分かれ、餌箱、カードトレイ、鳥の山を別々に使います。チーム戦ではありません。目的で同数のときは、全員がその順位の得点を得ます。",
    },
  },
};
