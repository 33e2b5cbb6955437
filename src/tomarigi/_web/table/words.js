import { words } from "../shared/i18n.js";

export const t = words({
  yourTurnIn: { en: "Your turn in {game}", ja: "あなたの番です（{game}）" },
  waitingFor: { en: "Waiting for {names}…", ja: "{names}を待っています…" },
  paused: {
    en: "Everyone is away, so the game waits.",
    ja: "全員が離席しているため、ゲームは止まっています。",
  },
  deleted: { en: "The host has deleted this table.", ja: "ホストがこのテーブルを削除しました。" },
  seatLost: {
    en: "Your seat is no longer played on this device, so you are watching.",
    ja: "この端末ではその席を使えなくなったため、観戦に切り替えました。",
  },
  notYourTurn: { en: "It is not your turn.", ja: "いまはあなたの番ではありません。" },
  reconnecting: {
    en: "The server is out of reach. Your game is saved, and will go on by itself.",
    ja: "サーバーにつながりません。ゲームは保存されていて、つながりしだい自動で再開します。",
  },
  undo: { en: "Undo", ja: "待った" },

  movedOn: {
    en: "The question had changed, so that tap was not counted.",
    ja: "選ぶ内容が変わったため、最後のタップは無効になりました。",
  },

  gainsNothing: { en: "This would gain nothing", ja: "この手では何も得られません" },
  thinkAgain: { en: "Choose again", ja: "選び直す" },
  anyway: { en: "Do it anyway", ja: "このまま行う" },

  ending: { en: "{move}. Ending your turn…", ja: "「{move}」で手番を終えます…" },
  endNow: { en: "End now", ja: "すぐ終える" },

  settings: { en: "Settings", ja: "設定" },
  pause: { en: "Pause before your turn ends", ja: "手番を終える前の待ち時間" },
  pauseHint: {
    en: "Time to call off the last move, before anyone else sees it.",
    ja: "この間なら、ほかの人に見られる前に最後の手を取り消せます。",
  },
  noPause: { en: "None", ja: "なし" },
  shortPause: { en: "Short", ja: "短い" },
  longPause: { en: "Long", ja: "長い" },
  sound: { en: "Sounds", ja: "効果音" },
  doubleTap: { en: "A double tap counts once", ja: "ダブルタップを1回と数える" },
  doubleTapHint: {
    en: "A second tap on the same spot within this time is ignored.",
    ja: "この時間内に同じ場所をもう一度タップしても、無視されます。",
  },
  seconds: { en: "{n} s", ja: "{n}秒" },
  shortcuts: { en: "Keyboard shortcuts", ja: "キーボードのショートカット" },
  on: { en: "On", ja: "使う" },
  off: { en: "Off", ja: "使わない" },
  arrows: { en: "Go to a neighbour", ja: "隣へ移動" },
  nextTarget: { en: "Next lit target", ja: "次の選べるものへ移動" },
  promptButtons: { en: "The prompt’s buttons", ja: "案内欄のボタン" },
  callOff: { en: "Cancel or close", ja: "取り消す・閉じる" },

  log: { en: "Log", ja: "ログ" },

  isNext: { en: "{last} {name} is next.", ja: "{last}次は{name}の番です。" },
  passOn: { en: "Hide cards and pass", ja: "手札を隠して渡す" },
  hideCards: { en: "Hide my cards", ja: "手札を隠す" },
  passTo: { en: "Pass to {name}", ja: "{name}に渡してください" },
  cardsHidden: {
    en: "The cards stay hidden until you are ready.",
    ja: "準備ができるまで手札は表示されません。",
  },
  takeOver: { en: "I am {name}", ja: "{name}の手札を見る" },

  scorePad: { en: "Score pad", ja: "スコアシート" },
  overTime: { en: "Scores, round by round", ja: "ラウンドごとの得点の推移" },
  byRound: {
    en: "{name}, after each round: {scores}.",
    ja: "{name}の各ラウンド終了時の得点は{scores}です。",
  },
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
