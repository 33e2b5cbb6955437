import { words } from "../shared/i18n.js";

export const t = words({
  title: { en: "Scorer", ja: "得点計算" },
  pad: { en: "Score pad", ja: "スコアシート" },
  players: { en: "{n} {n|player|players}", ja: "{n}人" },
  player: { en: "Player {n}", ja: "プレイヤー{n}" },
  shortName: { en: "Name", ja: "名前" },
  nameOf: { en: "Name of player {n}", ja: "プレイヤー{n}の名前" },
  whose: { en: "Whose cards to enter", ja: "カードを入力するプレイヤー" },
  plus: { en: "Add a player", ja: "プレイヤーを追加" },
  minus: { en: "Remove the last player", ja: "最後のプレイヤーを外す" },
  removeSure: {
    en: "Remove {name}, with all that was entered?",
    ja: "{name}を、入力した内容ごと削除しますか？",
  },
  total: { en: "Total", ja: "合計" },
  of: { en: "{what}: {name}", ja: "{name}の{what}" },
  whyTotal: { en: "{name}: {n}. Show why", ja: "{name}：{n}点。内訳を見る" },
  scoreOf: { en: "{name}: {n} in all", ja: "{name}：合計{n}点" },
  noWinnerYet: { en: "No winner yet", ja: "勝者はまだ決まりません" },
  offline: {
    en: "No connection. Go on entering: it is all kept, and the totals will return by themselves.",
    ja: "サーバーにつながりません。入力は保存されるので、続けてください。つながると合計が戻ります。",
  },
  others: { en: "Other sheets", ja: "ほかのシート" },
  othersHint: {
    en: "Each tab has its own sheet. These are the latest from this browser.",
    ja: "シートはタブごとに別々です。このブラウザで最近使ったシートを開けます。",
  },
  clear: { en: "New sheet", ja: "新しいシート" },
  clearSure: {
    en: "Clear the scores? The names stay.",
    ja: "入力した得点を消去しますか？名前は残ります。",
  },
  open: { en: "Open a position or record", ja: "局面・棋譜を開く" },
  replaceSure: {
    en: "Replace the sheet that you have begun with this file?",
    ja: "入力中のシートを、このファイルの内容で置き換えますか？",
  },
});
