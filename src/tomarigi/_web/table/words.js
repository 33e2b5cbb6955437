import { words } from "../shared/i18n.js";

export const t = words({
  yourTurnIn: { en: "Your turn in {game}", ja: "あなたの番です（{game}）" },
  waitingFor: { en: "Waiting for {names}…", ja: "{names}を待っています…" },
  notYourTurn: { en: "It is not your turn.", ja: "いまはあなたの番ではありません。" },
  reconnecting: {
    en: "The server is out of reach. Your game is saved, and will go on by itself.",
    ja: "サーバーにつながりません。ゲームは保存されていて、つながりしだい自動で再開します。",
  },
  undo: { en: "Undo", ja: "待った" },
  undoFor: { en: "Take back {name}’s last move", ja: "{name}の最後の手を取り消す" },

  log: { en: "Log", ja: "ログ" },
  emptyLog: { en: "Nothing has happened yet.", ja: "まだ何も起きていません。" },
  sinceYourTurn: { en: "Since your last turn", ja: "前の手番のあと" },

  passTo: { en: "Pass to {name}", ja: "{name}に渡してください" },
  cardsHidden: {
    en: "The cards stay hidden until you are ready.",
    ja: "準備ができるまで手札は表示されません。",
  },
  takeOver: { en: "I am {name}", ja: "{name}の手札を見る" },

  scorePad: { en: "Score pad", ja: "スコアシート" },
  total: { en: "Total", ja: "合計" },
  win: { en: "{who} wins", ja: "{who}の勝ちです" },
  sharedWin: { en: "{who} share the win", ja: "{who}が勝利を分け合いました" },
  tied: {
    en: "The totals were level, so the tie-break applied.",
    ja: "合計点が並んだため、同点時のルールを適用しました。",
  },
  seeTable: { en: "See the table", ja: "盤面を見る" },
  soloScore: { en: "{name} scored {n}", ja: "{name}の得点は{n}点です" },
});
