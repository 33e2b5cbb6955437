import { words } from "../shared/i18n.js";

export const t = words({
  tagline: {
    en: "A perch for two bird games.",
    ja: "ふたつの鳥のゲームが集まる、止まり木。",
  },
  game: { en: "Game", ja: "ゲーム" },
  playerRange: { en: "{min}–{max} players", ja: "{min}〜{max}人" },
  start: { en: "Play {game}", ja: "{game}を始める" },
  options: { en: "Options", ja: "オプション" },
  resume: { en: "Carry on", ja: "続きから遊ぶ" },
  putAway: { en: "Put away {game} of {when}", ja: "{when}の{game}を片付ける" },
  putAwaySure: {
    en: "Take this unfinished game of {game} off the list?",
    ja: "この遊びかけの{game}を一覧から外しますか？",
  },

  players: { en: "At the table", ja: "プレイヤー" },
  person: { en: "Person", ja: "人" },
  bot: { en: "Bot", ja: "ボット" },
  botOfLevel: { en: "{level} bot", ja: "ボット（{level}）" },
  addBot: { en: "Add a bot", ja: "ボットを追加" },
  addPerson: { en: "Add a person", ja: "人を追加" },
  makeBot: { en: "Give seat {n} to a bot", ja: "{n}番目の席をボットにする" },
  makePerson: {
    en: "Give seat {n} to a person on this device",
    ja: "{n}番目の席を、この端末で遊ぶ人にする",
  },
  remove: { en: "Remove seat {n}", ja: "{n}番目の席をなくす" },
  nameOf: { en: "Name of player {n}", ja: "プレイヤー{n}の名前" },
  namePlaceholder: { en: "Name (optional)", ja: "名前（省略できます）" },
  levelOf: { en: "Level of the bot in seat {n}", ja: "{n}番目の席のボットの強さ" },

  credit: {
    en: "An unofficial fan project. Wingspan is by Elizabeth Hargrave (Stonemaier Games), and Hens by Giampaolo Razzino (Little Rocket Games).",
    ja: "非公式のファンプロジェクトです。ウイングスパンは Elizabeth Hargrave（Stonemaier Games）、ヘンズは Giampaolo Razzino（Little Rocket Games）の作品です。",
  },
});
