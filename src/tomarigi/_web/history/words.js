import { words } from "../shared/i18n.js";

export const t = words({
  history: { en: "Your results", ja: "戦績" },
  game: { en: "Game", ja: "ゲーム" },
  kind: { en: "Kind of game", ja: "ゲームの種類" },
  all: { en: "All", ja: "すべて" },
  together: { en: "With rivals", ja: "対戦" },
  solo: { en: "Solo", ja: "ソロ" },
  empty: {
    en: "Finish a game, and its result will be here.",
    ja: "ゲームを最後まで遊ぶと、ここに結果が残ります。",
  },
  play: { en: "Play a game", ja: "ゲームを始める" },

  played: { en: "Games", ja: "ゲーム数" },
  wins: { en: "Wins", ja: "勝利数" },
  best: { en: "Best", ja: "最高点" },
  mean: { en: "Average", ja: "平均点" },
  trend: { en: "Your scores", ja: "得点の推移" },
  trendKey: {
    en: "The latest {n} games, oldest first. A filled dot is a win, and the line is the average of up to {span} games.",
    ja: "直近{n}ゲームを古い順に並べています。塗りつぶした点は勝利、線は最大{span}ゲームの移動平均です。",
  },

  noneCounts: {
    en: "None of these games counts towards your wins and bests.",
    ja: "勝利数や最高点の対象になるゲームは、まだありません。",
  },
  leftOut: {
    en: "{n} more {n|game is|games are} listed but not counted.",
    ja: "ほかに、集計の対象外のゲームが{n}件あります。",
  },

  rating: { en: "Rating", ja: "レーティング" },
  you: { en: "You", ja: "あなた" },
  botLevel: { en: "{level} bot", ja: "ボット「{level}」" },
  ratingFrom: {
    en: "From {n} rated {n|game|games}. Your true strength is very likely within the ± range, which narrows as you play. ",
    ja: "レーティング対象の{n}ゲームから算出しています。実力は ± の範囲内にある可能性が高く、遊ぶほど範囲は狭まります。",
  },
  ratingRule: {
    en: "A game against bots or other players is rated, unless someone took a hint or a bot stood in.",
    ja: "ボットやほかのプレイヤーとの対戦が対象です。ヒントやボットの代行があったゲームは除きます。",
  },
  ratingNow: { en: "Rating {n} ({change})", ja: "レーティング{n}（{change}）" },
  unrated: { en: "Not rated: {why}", ja: "レーティング対象外（{why}）" },
  uncounted: { en: "Not counted: {why}", ja: "集計の対象外（{why}）" },
  minded: { en: "a bot moved for you", ja: "ボットが代行" },
  played_on: { en: "played on from a replay", ja: "リプレイの途中から開始" },
  position: { en: "begun from a position", ja: "局面から開始" },
  own_deck: { en: "your own deck", ja: "自分のデッキを使用" },
  hints: { en: "a hint was taken", ja: "ヒントを使用" },
  stand_in: { en: "a bot stood in for a rival", ja: "相手の席をボットが代行" },
  reissued: { en: "a seat was reissued", ja: "席を再発行" },
  real_table: { en: "Played on a real table", ja: "実物でプレイ" },
  remove: { en: "Remove from your results", ja: "戦績から削除" },
  removeSure: {
    en: "Remove this game from your results?",
    ja: "このゲームを戦績から削除しますか？",
  },

  games: { en: "Game by game", ja: "ゲームごとの結果" },
  won: { en: "Won", ja: "勝ち" },
  shared: { en: "Shared win", ja: "同時優勝" },
  lost: { en: "Lost", ja: "負け" },
  rival: { en: "{name} {n}", ja: "{name} {n}点" },
});
