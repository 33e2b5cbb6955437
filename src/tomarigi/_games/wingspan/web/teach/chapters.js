// The rules of Wingspan, in the order in which a newcomer needs them.

import * as pictures from "./pictures.js";

/** @type {import("../../../teach/types.js").Chapter<import("../types.js").Catalogue>[]} */
export const chapters = [
  {
    title: { en: "The idea", ja: "どんなゲーム？" },
    picture: pictures.actions,
    rules: [
      {
        en: "Bring birds to your three [habitats](habitat). Birds score points, and each makes its habitat better at getting you the next one.",
        ja: "3つの[生息地](habitat)に鳥を呼び寄せるゲームです。鳥は得点になるだけでなく、その生息地のアクションを強くしてくれます。",
      },
      {
        en: "On your turn, do one of these four things. After four rounds, the most points win.",
        ja: "手番では、4つのアクションから1つを行います。4ラウンドを終えて、得点がいちばん高い人の勝ちです。",
      },
      {
        en: "To begin, you are dealt five birds and five [foods](food), and keep five things in all. You also keep one of two [bonus cards](bonus).",
        ja: "最初に鳥カード5枚と[餌](food)5個が配られ、その中から合わせて5つを残します。[ボーナスカード](bonus)は2枚のうち1枚を残します。",
      },
    ],
    house: {
      en: "Opening choices stay secret until everyone has chosen.",
      ja: "最初に何を残したかは、全員が選び終えるまで公開されません。",
    },
  },
  {
    title: { en: "Play a bird", ja: "鳥カードをプレイする" },
    picture: pictures.anatomy,
    rules: [
      {
        en: "Pay its [food cost](cost) and put it in the first free slot of a habitat on its card. Any two foods can stand in for one that you lack.",
        ja: "[餌コスト](cost)を支払い、カードに描かれた生息地に左から詰めて出します。足りない餌は、好きな餌2個で1個の代わりにできます。",
      },
      {
        en: "A row holds five birds. After the first, each also [costs eggs](egg-cost): 1, 1, 2, then 2.",
        ja: "1つの生息地には5羽まで出せます。2羽目からは[卵のコスト](egg-cost)もかかり、順に1個、1個、2個、2個です。",
      },
    ],
  },
  {
    title: { en: "Or use a habitat", ja: "生息地のアクションを行う" },
    picture: pictures.rows,
    rules: [
      {
        en: "Take what the row’s first free slot shows, so a fuller row gives more. An arrow offers a [trade](trade) for one extra.",
        ja: "いちばん左の空きスペースに描かれた数だけ獲得します。鳥が多いほど数が増え、矢印があれば[交換](trade)でもう1つ増やせます。",
      },
      {
        en: "[forest] Take dice from the [birdfeeder](feeder), and gain the food on each.",
        ja: "[forest]森林では、[餌箱](feeder)からダイスを取り、出目の餌を獲得します。",
      },
      {
        en: "[grassland] Lay eggs on any of your birds, up to their [limits](egg).",
        ja: "[grassland]草原では、好きな鳥に[配置上限](egg)まで卵を産みます。",
      },
      {
        en: "[wetland] Draw birds from the [tray](tray) or the deck. Your hand has no limit.",
        ja: "[wetland]湿地では、[カードトレイ](tray)か鳥の山からカードを獲得します。手札に上限はありません。",
      },
    ],
    house: {
      en: "A trade is offered only when you can both pay and receive.",
      ja: "交換は、支払いと獲得の両方ができるときにだけ選べます。",
    },
  },
  {
    title: { en: "Powers", ja: "鳥の能力" },
    picture: pictures.powers,
    rules: [
      {
        en: "[Brown powers](brown) work after their row’s action, from right to left. [White powers](white) work once, when played. [Pink powers](pink) work on a rival’s turn.",
        ja: "茶色の[起動時](brown)の能力は、その生息地のアクションのあとに右から順に使います。白の[プレイ時](white)の能力は、場に出したときの1回だけです。[ピンクの能力](pink)は、ほかの人の手番に使います。",
      },
      {
        en: "Every power is optional. Some [cache](cache) food or [tuck](tuck) cards, for a point each.",
        ja: "能力は使わなくてもかまいません。餌を[蓄える](cache)能力やカードを[差し込む](tuck)能力は、1つにつき1点になります。",
      },
    ],
    house: {
      en: "Rivals’ pink powers go clockwise, after a new bird’s white power. Declining one does not use it up.",
      ja: "ピンクの能力は、プレイ時の能力のあとに時計回りで解決します。見送っても使用済みにはなりません。",
    },
  },
  {
    title: { en: "Rounds and goals", ja: "ラウンドと目的" },
    picture: pictures.rounds,
    rules: [
      {
        en: "The rounds last 8, 7, 6 and 5 turns each. When one ends, its [goal](goal) is scored, the tray is dealt afresh, and the next player starts.",
        ja: "各ラウンドの手番は8回、7回、6回、5回です。ラウンドが終わると[目的](goal)の得点を数え、カードトレイを入れ替えて、スタートプレイヤーを次の人に移します。",
      },
      {
        en: "The green goal board pays by place, as shown. The blue one pays 1 point for each thing counted, up to 5.",
        ja: "目的ボードの緑の面では、表のとおり順位で得点します。青の面では1つにつき1点で、最大5点です。",
      },
    ],
  },
  {
    title: { en: "Scoring", ja: "得点計算" },
    picture: pictures.scoring,
    rules: [
      {
        en: "Add your birds’ [points](points), your bonus cards and the four goals. Then add 1 for each egg, cached food and tucked card.",
        ja: "場の鳥の[勝利点](points)、ボーナスカード、4つの目的の得点を合計します。さらに、卵、蓄えた餌、差し込んだカードが1つにつき1点です。",
      },
      {
        en: "A tie goes to the player with the most unspent food, and is shared if that is level too.",
        ja: "同点なら、手元に残った餌が多い人の勝ちです。それも同じなら勝利を分かち合います。",
      },
    ],
    house: {
      en: "Bonus cards about birds’ names go by the English names, in either language, unless the table uses the Japanese edition.",
      ja: "鳥の名前を条件とするボーナスカードは、オプションで「日本語版」を選ばない限り、英語名で判定します。",
    },
  },
  {
    title: { en: "Playing solo", ja: "ひとりで遊ぶ" },
    rules: [
      {
        en: "You face the Automa, which has no mat. After each of your turns it turns up a card, and takes birds, eggs or dice, or moves ahead on the [goal](goal).",
        ja: "相手は、個人ボードを持たないオートマです。あなたの手番のあとにカードを1枚めくり、鳥や卵やダイスを取ったり、[目的](goal)を進めたりします。",
      },
      {
        en: "It scores its goals, eggs and face-up birds, and 3, 4 or 5 for each face-down bird, by its level.",
        ja: "オートマは、目的、卵、表向きの鳥で得点します。裏向きの鳥は、難易度に応じて1羽3点、4点、5点のいずれかです。",
      },
    ],
    house: {
      en: "Only the pink icon on its card sets off your pink powers.",
      ja: "あなたのピンクの能力は、オートマカードにピンクのアイコンがあるときだけ使えます。",
    },
  },
  {
    title: { en: "With the expansions", ja: "拡張を加える" },
    rules: [
      {
        en: "European adds [teal powers](teal), which work as each round ends, and birds that lie [sideways](sideways), cover another or are paid for with cards.",
        ja: "欧州の翼では、ラウンドの終わりに使う[青緑の能力](teal)が加わります。[横向き](sideways)に置く鳥や、ほかの鳥に重ねる鳥、手札で支払う鳥もいます。",
      },
      {
        en: "Oceania adds [nectar](nectar), new dice, a mat with [resets](reset), [yellow powers](yellow) for the game’s end, and [flightless birds](flightless).",
        ja: "大洋の翼では、[花蜜](nectar)と新しいダイス、[リセット](reset)のある個人ボード、ゲーム終了時に使う[黄色の能力](yellow)、[飛べない鳥](flightless)が加わります。",
      },
      {
        en: "Asia adds the [Duet map](duet) for one or two players, and [Flock mode](flock) for six or seven.",
        ja: "東洋の翼では、1〜2人用の[デュエットマップ](duet)と、6〜7人用の[フロックモード](flock)が加わります。",
      },
    ],
  },
];
