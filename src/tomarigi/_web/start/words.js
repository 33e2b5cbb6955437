import { words } from "../shared/i18n.js";

export const t = words({
  tagline: {
    en: "A perch for two bird games.",
    ja: "ふたつの鳥のゲームが集まる、止まり木。",
  },
  game: { en: "Game", ja: "ゲーム" },
  playerRange: { en: "{min}–{max} players", ja: "{min}〜{max}人" },
  start: { en: "Play {game}", ja: "{game}を始める" },
  getFile: { en: "Get the CSV", ja: "CSV を入手" },
  useFile: { en: "Use my file", ja: "ファイルを読み込む" },
  dropFile: { en: "Stop using this file", ja: "このファイルを使うのをやめる" },
  onAPhone: { en: "Open on a phone", ja: "スマホで開く" },
  scorer: { en: "Score a real game", ja: "実物のゲームの得点計算" },
  finder: { en: "Find a card", ja: "カード検索" },
  options: { en: "Options", ja: "オプション" },
  resume: { en: "Your games", ja: "あなたのゲーム" },
  putAway: { en: "Put away {game} of {when}", ja: "{when}の{game}を片付ける" },
  putAwaySure: {
    en: "Take this unfinished game of {game} off the list?",
    ja: "この遊びかけの{game}を一覧から外しますか？",
  },

  gamesDue: { en: "Your turn in {n} {n|game|games}", ja: "あなたの番です（{n}ゲーム）" },
  yourTurn: { en: "Your turn", ja: "あなたの番" },
  theirTurn: { en: "Waiting for {names}", ja: "{names}の番" },
  seatsOpen: { en: "{n} {n|seat|seats} open", ja: "空席{n}" },
  rematchOffered: { en: "Rematch offered", ja: "再戦の誘い" },
  paused: { en: "Everyone is away", ja: "全員が離席中" },
  minded: { en: "A bot plays for you", ja: "ボットが代行中" },
  analysis: { en: "Analysis and openings", ja: "検討・初手練習" },
  leagues: { en: "Leagues", ja: "リーグ" },
  history: { en: "Your results", ja: "戦績" },

  mode: { en: "How to play", ja: "遊び方" },
  here: { en: "On this device", ja: "この端末で" },
  friends: { en: "With friends", ja: "友だちと" },
  solo: { en: "Solo", ja: "ソロ" },
  invite: { en: "Invite friends", ja: "友だちを招待する" },
  clock: { en: "Turn clock", ja: "1手番の持ち時間" },
  noClock: { en: "None", ja: "なし" },
  clockHint: {
    en: "A bot minds the seat of anyone who runs out.",
    ja: "時間切れの席はボットが代行します。",
  },

  players: { en: "At the table", ja: "プレイヤー" },
  person: { en: "Person", ja: "人" },
  friend: { en: "Friend", ja: "友だち" },
  bot: { en: "Bot", ja: "ボット" },
  add_person: { en: "Add a person on this device", ja: "この端末で遊ぶ人を追加" },
  add_friend: { en: "Add a friend on another device", ja: "別の端末で遊ぶ友だちを追加" },
  add_bot: { en: "Add a bot", ja: "ボットを追加" },
  kindOf: { en: "Who sits in seat {n}", ja: "{n}番目の席に座るプレイヤー" },
  joinsByLink: { en: "Joins by your link", ja: "リンクから参加します" },
  remove: { en: "Remove seat {n}", ja: "{n}番目の席をなくす" },
  nameOf: { en: "Name of player {n}", ja: "プレイヤー{n}の名前" },
  namePlaceholder: { en: "Name (optional)", ja: "名前（任意）" },
  levelOf: { en: "Level of the bot in seat {n}", ja: "{n}番目の席のボットの強さ" },

  credit: {
    en: "An unofficial fan project. {makers}.",
    ja: "非公式のファンプロジェクトです。{makers}の作品です。",
  },
  firstMaker: {
    en: "{game} is by {designer} ({publisher})",
    ja: "{game}は {designer}（{publisher}）",
  },
  nextMaker: {
    en: ", and {game} by {designer} ({publisher})",
    ja: "、{game}は {designer}（{publisher}）",
  },
});
