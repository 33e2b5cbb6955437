import { words } from "../shared/i18n.js";

export const t = words({
  history: { en: "Your results", ja: "戦績" },
  keptHere: { en: "Games finished in this browser.", ja: "このブラウザで遊び終えたゲームです。" },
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

  games: { en: "Game by game", ja: "ゲームごとの結果" },
  won: { en: "Won", ja: "勝ち" },
  shared: { en: "Shared win", ja: "同時優勝" },
  lost: { en: "Lost", ja: "負け" },
  rival: { en: "{name} {n}", ja: "{name} {n}点" },
});
