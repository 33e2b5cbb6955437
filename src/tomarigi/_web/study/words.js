import { language, words } from "../shared/i18n.js";

/** @param {number} seconds Unix time */
export function dayOf(seconds) {
  return new Date(seconds * 1000).toLocaleDateString(language(), { dateStyle: "medium" });
}

export const t = words({
  progress: { en: "Your progress", ja: "上達の記録" },
  game: { en: "Game", ja: "ゲーム" },
  empty: {
    en: "Finish a game, and the coach will go over it and show here how you play.",
    ja: "ゲームを最後まで遊ぶと、コーチが振り返り、あなたの傾向をここに表示します。",
  },
  play: { en: "Play a game", ja: "ゲームを始める" },
  waiting: {
    en: "{n} {n|game waits|games wait} for the coach, who works while the server is quiet.",
    ja: "{n}ゲームが振り返り待ちです。コーチはサーバーが空いているあいだに進めます。",
  },

  leaks: { en: "Where your points go", ja: "あなたの弱点" },
  needed: {
    en: "After {n} more reviewed {n|game|games}, the coach can tell a habit from a bad day.",
    ja: "あと{n}ゲーム振り返ると、たまたまの失敗と癖を見分けられるようになります。",
  },
  noLeak: {
    en: "In your latest {n} games, no one kind of slip has kept costing you points.",
    ja: "直近{n}ゲームに、繰り返し損をしていると言い切れる癖は見つかりませんでした。",
  },
  aGame: { en: "{n} points a game", ja: "1ゲームあたり{n}点" },
  inGames: {
    en: "It cost you in {n} of your latest {all} games, such as:",
    ja: "直近{all}ゲームのうち{n}ゲームで損をしました。",
  },
  example: { en: "“{played}”. Better: “{better}”.", ja: "実戦「{played}」→ 最善手「{better}」" },
  lost: { en: "−{n}", ja: "−{n}点" },

  overTime: { en: "Over time", ja: "推移" },
  accuracy: { en: "Accuracy", ja: "正確度" },
  rating: { en: "Rating", ja: "レーティング" },
  reviewed: { en: "Games reviewed", ja: "振り返り済み" },
  accuracyKey: {
    en: "Accuracy in your latest {n} games, oldest first. The line is a running average.",
    ja: "直近{n}ゲームの正確度（古い順）。線は移動平均です。",
  },
  ratingKey: {
    en: "Your rating after each of your latest {n} rated games.",
    ja: "レーティング対象の直近{n}ゲームの、終了後のレーティングです。",
  },

  categories: {
    en: "Your points, beside the {level} bot’s",
    ja: "得点の内訳（ボット「{level}」との比較）",
  },
  part: { en: "Category", ja: "項目" },
  you: { en: "You", ja: "あなた" },
  gap: { en: "Gap", ja: "差" },
  total: { en: "Total", ja: "合計" },
  measuring: {
    en: "The bot’s figures will come once it has played some games at your kind of table.",
    ja: "ボットが同じ条件でゲームを終えると、その数字が表示されます。",
  },
  averages: {
    en: "Averages of your {n} {players}-player {n|game|games} with your usual options, and of {bots} such games among these bots.",
    ja: "いつもの設定で遊んだあなたの{players}人戦{n}ゲームと、同じ条件でのボット同士の{bots}ゲームの平均です。",
  },

  puzzles: { en: "Puzzles", ja: "問題" },
  due: {
    en: "{n} of your own mistakes {n|is|are} ready to be put right.",
    ja: "あなたの実戦から作った問題が{n}問、解き直しを待っています。",
  },
  noneDue: {
    en: "Nothing is due. Your next puzzle comes back on {day}.",
    ja: "いま解く問題はありません。次の出題は{day}です。",
  },
  noPuzzles: {
    en: "A mistake of yours with a clear answer becomes a puzzle, and comes back at growing intervals.",
    ja: "答えがはっきりしている実戦のミスは問題になり、間隔を広げながら繰り返し出題されます。",
  },
  drill: { en: "Practise", ja: "解き直す" },
  daily: { en: "Daily puzzle", ja: "今日の1問" },
  dailyOf: { en: "Daily puzzle: {game}", ja: "今日の1問：{game}" },
  ownTask: {
    en: "Your game of {day} · Find the best move.",
    ja: "{day}の実戦 · 最善手を探しましょう。",
  },
  dailyTask: { en: "Daily puzzle · Find the best move.", ja: "今日の1問 · 最善手を探しましょう。" },
  behind: {
    en: "That is about {n} points behind the best.",
    ja: "最善手より約{n}点の損です。",
  },
  lessLikely: { en: "That wins less often than the best.", ja: "最善手より勝率が下がります。" },
  youPlayed: { en: "In your game: “{move}”.", ja: "実戦は「{move}」でした。" },
  botPlayed: { en: "The bot played “{move}”.", ja: "ボットの実戦は「{move}」でした。" },
  comesBack: { en: "This puzzle comes back on {day}.", ja: "この問題は{day}にまた出題されます。" },
  tomorrow: { en: "There is a new puzzle tomorrow.", ja: "明日は新しい問題が出ます。" },
});
