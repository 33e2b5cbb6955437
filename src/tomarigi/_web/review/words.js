import { words } from "../shared/i18n.js";

export const t = words({
  title: { en: "Review of {game}", ja: "{game}の振り返り" },
  working: { en: "The coach is going over every move", ja: "コーチがすべての手を調べています" },
  meanwhile: { en: "Watch the replay meanwhile", ja: "待つあいだにリプレイを見る" },
  cutOff: {
    en: "This record is cut off after move {n}, before the end of the game.",
    ja: "この棋譜はゲームの途中、{n}手目で終わっています。",
  },
  points: { en: "{n} {n|point|points}", ja: "{n}点" },
  accuracy: { en: "Accuracy", ja: "正確度" },
  luck: { en: "Luck", ja: "運" },
  luckParts: { en: "deal {deal}, then {play}", ja: "配り札 {deal}、その後 {play}" },
  fairness: {
    en: "Each move is judged by what that player knew, before the dice and draws that followed. Luck is what the cards and dice gave beyond the average, in points.",
    ja: "どの手も、そのあとの出目や引きを見ずに、本人が知っていた情報だけで評価しています。運は、カードやダイスが平均よりどれだけ味方したかを点数で表したものです。",
  },
  chances: { en: "Win chance, turn by turn", ja: "勝率の推移" },
  expected: { en: "Expected final score, turn by turn", ja: "予想最終得点の推移" },
  turn: { en: "Turn {n}", ja: "第{n}手番" },
  moments: { en: "The turns that mattered", ja: "勝負を分けた手番" },
  whose: { en: "Whose turns", ja: "表示するプレイヤー" },
  flawless: {
    en: "The coach found nothing here that cost as much as an inaccuracy.",
    ja: "疑問手以上の手は見つかりませんでした。",
  },
  played: { en: "Played", ja: "実戦" },
  better: { en: "Better", ja: "最善手" },
  seeIt: { en: "See the table", ja: "盤面を見る" },
  back: { en: "Back to the review", ja: "振り返りに戻る" },
  onlyLooking: {
    en: "This is the table as it was. Choose “Try it again” to make a move.",
    ja: "これは当時の盤面です。手を試すには「解き直す」を選んでください。",
  },
  tryAgain: { en: "Try it again", ja: "解き直す" },
  puzzles: { en: "Retry as puzzles", ja: "問題として解き直す" },
  download: { en: "Download the record", ja: "棋譜をダウンロード" },
  share: { en: "Share", ja: "共有" },
  shareNote: {
    en: "Anyone with this link can see the whole game, every hand included.",
    ja: "このリンクを知っている人は、全員の手札を含めて対局全体を見られます。",
  },
});
