import { words } from "../../shared/i18n.js";

export const automaWords = words({
  solo: { en: "You against the Automa", ja: "オートマとの対戦" },
  soloText: {
    en: "The solo game from the box. A deck of cards plays your rival: it takes birds, eggs and dice, and competes for the goals.",
    ja: "製品版の1人用ルールです。オートマカードが相手役になり、鳥や卵、ダイスを取って、目的の順位も争います。",
  },
  level: { en: "Automa level", ja: "オートマの難易度" },
  eaglet: { en: "Eaglet", ja: "子ワシ" },
  eagle: { en: "Eagle", ja: "ワシ" },
  eagle_eyed: { en: "Eagle-eyed Eagle", ja: "鋭い眼光のワシ" },
  eagletHint: { en: "Easy: 3 points a face-down bird.", ja: "やさしい：裏向きの鳥は1羽3点。" },
  eagleHint: { en: "Normal: 4 points a face-down bird.", ja: "ふつう：裏向きの鳥は1羽4点。" },
  eagle_eyedHint: {
    en: "Hard: 5 points a face-down bird.",
    ja: "むずかしい：裏向きの鳥は1羽5点。",
  },
  automubon: { en: "Automubon Society", ja: "オートマボン協会" },
  automubonHint: {
    en: "One more Automa card, which makes any level harder.",
    ja: "オートマカードを1枚加えて、さらに手ごわくします。",
  },

  notYet: {
    en: "The Automa turns a card after each of your turns.",
    ja: "あなたの手番が終わるたびに、オートマがカードを1枚めくります。",
  },
  lastCard: { en: "Its last card: {action}", ja: "直前のカード：{action}" },
  draw: { en: "Draw", ja: "引く" },
  play: { en: "Play", ja: "プレイ" },
  eggs: { en: "Eggs", ja: "産卵" },
  food: { en: "Food", ja: "餌" },

  itsCard: { en: "Its last card", ja: "直前のオートマカード" },
  drawRule: {
    en: "It clears the tray, and takes a bird from the deck face down.",
    ja: "カードトレイのカードをすべて捨て、鳥の山から1枚を裏向きで獲得します。",
  },
  playRule: {
    en: "Of the tray’s birds that fit its bonus card, it keeps the best and discards the rest. If none fits, it takes a bird from the deck face down.",
    ja: "カードトレイでボーナスカードの条件に合う鳥のうち、最高点の1羽を獲得し、残りを捨てます。合う鳥がいなければ、鳥の山から1枚を裏向きで獲得します。",
  },
  eggsRule: { en: "It gains {n} {n|egg|eggs}.", ja: "卵を{n}個獲得します。" },
  foodRule: {
    en: "It removes every die with the first of these faces that is showing: {order}.",
    ja: "次の順で最初に見つかった出目のダイスを、餌箱からすべて取り除きます：{order}。",
  },
  addsCube: {
    en: "It puts a cube on this round’s goal.",
    ja: "このラウンドの目的にコマを1個置きます。",
  },
  removesCube: {
    en: "It takes a cube off this round’s goal, if it has one there.",
    ja: "このラウンドの目的にコマがあれば、1個取り除きます。",
  },
  pinkRule: {
    en: "You may use each of your pink powers.",
    ja: "あなたは「次の手番までに１回」の能力をそれぞれ使えます。",
  },
  itsCount: { en: "{goal}: {n}", ja: "{goal}：{n}" },
  itsBonus: { en: "Its bonus card: {name}", ja: "オートマのボーナスカード：{name}" },
  bonusRule: {
    en: "This card scores nothing. It decides which birds the Automa takes from the tray.",
    ja: "このカードは得点になりません。オートマがカードトレイから取る鳥を決めるだけです。",
  },
  goalRule: {
    en: "Its count is a base value for the goal and the round, now {base}, plus its cubes, now {n}.",
    ja: "オートマの個数は、目的とラウンドで決まる基準値（現在{base}）に、コマの数（現在{n}個）を足したものです。",
  },
  faceUp: { en: "Face-up birds", ja: "表向きの鳥" },
  faceDown: { en: "Face-down birds ({n} × {each})", ja: "裏向きの鳥（{n}羽×{each}点）" },
});
