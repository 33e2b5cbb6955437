import { words } from "../../shared/i18n.js";

export const t = words({
  goalCard: { en: "Goal card", ja: "目標カード" },
  randomGoal: { en: "Dealt at random", ja: "ランダム" },
  ownDeck: { en: "Your own deck", ja: "手持ちのカードに合わせる" },
  ownDeckHint: {
    en: "Our eggs and medals are stand-ins. Tap in those of your own cards, or use a CSV file.",
    ja: "卵とメダルの数は仮のものです。お手元のカードの数をタップで入力するか、CSV ファイルで直せます。",
  },
  deckInUse: { en: "{cards} cards, {n} {n|breed|breeds}", ja: "{n}品種・{cards}枚" },

  cardName: { en: "{colour} {value} ({breed})", ja: "{colour}の{value}（{breed}）" },
  card: { en: "{name}, {eggs} {eggs|egg|eggs}", ja: "{name}、卵{eggs}個" },
  cardWithMedals: {
    en: "{name}, {eggs} {eggs|egg|eggs}, {medals} {medals|medal|medals}",
    ja: "{name}、卵{eggs}個、メダル{medals}個",
  },
  coop: { en: "Coop", ja: "鶏小屋" },
  fitsNowhere: { en: "{card}. Fits only as a coop.", ja: "{card}。鶏小屋としてのみ出せます。" },

  hand: { en: "Your hand", ja: "手札" },
  deck: { en: "Deck", ja: "山札" },
  deckOf: { en: "Deck, {n} {n|card|cards}", ja: "山札、残り{n}枚" },
  draw: { en: "Draw", ja: "引く" },
  drawOf: { en: "{move}, {n} {n|card|cards} left", ja: "{move}（残り{n}枚）" },
  takeThis: { en: "Take {card}?", ja: "{card}。これを拾いますか？" },
  take: { en: "Take", ja: "拾う" },
  noDiscards: { en: "The discard pile is empty", ja: "捨て札はありません" },
  ownPile: { en: "Discards", ja: "捨て札" },
  pileOf: { en: "Top of {name}’s discard pile: {card}", ja: "{name}の捨て札の一番上：{card}" },
  emptyPile: { en: "{name}’s discard pile, empty", ja: "{name}の捨て札（なし）" },
  neighbour: { en: "The neighbour", ja: "お隣さん" },
  neighbourHint: {
    en: "Our house solo: from round 2, a new card lands here each round.",
    ja: "止まり木独自のソロルールです。第2ラウンドから、毎ラウンド1枚ここに捨てます。",
  },
  discardsFromTop: { en: "Discard pile, from the top", ja: "捨て札（上から順）" },

  piles: { en: "Deck and discard piles", ja: "山札と捨て札" },
  ownYard: { en: "Your barnyard", ja: "自分の鶏舎" },
  rivalYards: { en: "Rivals’ barnyards", ja: "ほかの人の鶏舎" },
  ownScore: { en: "Your score", ja: "自分の得点" },
  yardOf: { en: "{name}’s barnyard", ja: "{name}の鶏舎" },
  openYard: { en: "See the barnyard", ja: "鶏舎を見る" },
  cell: { en: "{cell}: {card}", ja: "{cell}：{card}" },
  cellWithRooster: { en: "{cell}: {card}, with the rooster", ja: "{cell}：{card}、おんどり付き" },
  emptyCell: { en: "{cell}: empty", ja: "{cell}：空き" },
  largestGroup: {
    en: "Largest group: {size} {size|hen|hens}, {eggs} {eggs|egg|eggs}",
    ja: "最大グループ：{size}羽、卵{eggs}個",
  },
  withChange: { en: "{move}. Score {change}.", ja: "{move}。得点は{change}。" },

  primer: {
    en: "Fill a barnyard of 3 by 4 cards. Hens side by side must share a breed, or have values 1 apart. The eggs of your largest group score.",
    ja: "カードを3×4に並べて鶏舎を作ります。隣り合う鶏は、同じ品種か数字が1違いでなければなりません。最大グループの卵が得点になります。",
  },
  pickFirst: { en: "First pick a card from your hand.", ja: "先に手札を1枚選んでください。" },
  whereHen: { en: "Tap a lit space for {card}.", ja: "{card}をどこに出しますか？" },
  whereCoop: { en: "Tap a lit space for the coop.", ja: "鶏小屋を出す場所を選んでください。" },
  onlyCoop: {
    en: "As a hen, {card} fits nowhere. Tap a space to make it a coop.",
    ja: "{card}は鶏としては出せません。鶏小屋にするなら場所を選んでください。",
  },
  asCoop: { en: "As a coop", ja: "鶏小屋にする" },
  asHen: { en: "As a hen", ja: "鶏に戻す" },
  discardThis: { en: "Discard {card} and end your turn?", ja: "{card}を捨てて手番を終えますか？" },
  discard: { en: "Discard", ja: "捨てる" },
  confirm: { en: "Confirm", ja: "決定" },

  round: { en: "Round {round}/{rounds}", ja: "ラウンド {round}/{rounds}" },
  roosterAfter: {
    en: "The roosters are placed after round {round}.",
    ja: "第{round}ラウンドが終わったら、おんどりを置きます。",
  },
  scoreOf: { en: "{name}’s score", ja: "{name}の得点" },
  whyLargest: {
    en: "1 point per egg in the group with the most hens",
    ja: "鶏が最も多いグループの卵1個につき1点",
  },
  whyRooster: {
    en: "1 point per egg in the rooster’s group, unless that is the largest",
    ja: "おんどりのいるグループの卵1個につき1点（最大グループなら0点）",
  },
  whyMedals: {
    en: "2 points for every 3 medals; {n} so far",
    ja: "メダル3個につき2点（現在{n}個）",
  },
  whyCoops: { en: "−1 point each", ja: "1つにつき−1点" },

  figure: { en: "{n} for {name}", ja: "{name}が{n}" },
  tie_largest_group: {
    en: "Level on points, so the size of the largest group decided: {figures}.",
    ja: "同点のため、最大グループの大きさで決まりました（{figures}）。",
  },
  tie_second_group: {
    en: "Level on points and on the largest group, so the size of the second decided: {figures}.",
    ja: "得点も最大グループも同じため、2番目に大きいグループの大きさで決まりました（{figures}）。",
  },
  tie_medals: {
    en: "Level on points and on the two largest groups, so medals decided: {figures}.",
    ja: "得点も上位2グループの大きさも同じため、メダルの数で決まりました（{figures}）。",
  },
  tieUnbroken: {
    en: "Level on points, on the two largest groups and on medals.",
    ja: "得点、上位2グループの大きさ、メダルの数がすべて同じでした。",
  },
});
