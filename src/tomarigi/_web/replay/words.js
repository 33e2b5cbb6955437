import { words } from "../shared/i18n.js";

export const t = words({
  previousTurn: { en: "Previous turn", ja: "前の手番" },
  previousMove: { en: "Previous move", ja: "1手戻る" },
  nextMove: { en: "Next move", ja: "1手進む" },
  nextTurn: { en: "Next turn", ja: "次の手番" },
  place: { en: "Move {n} of {all}", ja: "{n}手目／全{all}手" },
  seenBy: { en: "Whose view", ja: "誰の視点で見るか" },
  atStart: { en: "The game is about to begin.", ja: "これからゲームが始まります。" },
  followed: {
    en: "What followed: {n} more {n|line|lines}",
    ja: "この手に続いて起きたこと（{n}件）",
  },
  onlyLooking: {
    en: "This is a replay. Choose “Play on” to take over from here.",
    ja: "これはリプレイです。「ここから遊ぶ」で続きを遊べます。",
  },
  noHabits: {
    en: "Habits can be set only in a game in play.",
    ja: "この設定は対局中にだけ変更できます。",
  },
  playOn: { en: "Play on", ja: "ここから遊ぶ" },
  playOnText: {
    en: "You take over {name}’s seat at this move, and bots take any others. Cards and dice come up afresh.",
    ja: "この局面から{name}の席を引き継ぎ、ほかの席はボットが担当します。これから先のカードや出目は新しく決まります。",
  },
  playOnAlone: {
    en: "You take over {name}’s seat at this move. Cards and dice come up afresh.",
    ja: "この局面から{name}の席を引き継ぎます。これから先のカードや出目は新しく決まります。",
  },
  rivalLevel: { en: "Bots’ level", ja: "ボットの強さ" },

  puzzle: { en: "Puzzle {n} of {all}", ja: "第{n}問／全{all}問" },
  findBetter: {
    en: "In the game: “{move}”. Find a better move.",
    ja: "実戦は「{move}」でした。もっと良い手を探しましょう。",
  },
  preparing: { en: "The coach is setting the puzzle…", ja: "コーチが問題を用意しています…" },
  grading: { en: "The coach is checking your move…", ja: "コーチが確認しています…" },
  noPuzzle: { en: "There is no puzzle at this move.", ja: "この局面に問題はありません。" },
  solved: { en: "Well found", ja: "正解です" },
  asGood: { en: "That is just as good", ja: "その手も正解です" },
  nearly: { en: "Close, but there is better", ja: "惜しい手です" },
  notYet: { en: "Not that one", ja: "もっと良い手があります" },
  answer: { en: "Show the answer", ja: "答えを見る" },
  theAnswer: { en: "The coach’s line", ja: "コーチの手順" },
  again: { en: "Try again", ja: "もう一度考える" },
  nextPuzzle: { en: "Next puzzle", ja: "次の問題へ" },
  toReview: { en: "Back to the review", ja: "振り返りに戻る" },
});
