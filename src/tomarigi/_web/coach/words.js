import { words } from "../shared/i18n.js";

export const t = words({
  hint: { en: "Hint", ja: "コーチのヒント" },
  thinking: { en: "Playing your choices ahead…", ja: "それぞれの手を先読みしています…" },
  best: { en: "Best", ja: "最善手" },
  choice: { en: "Choice {n}", ja: "第{n}候補" },
  toWin: { en: "win {chance}", ja: "勝率{chance}" },
  pointsBehind: { en: "{n} points", ja: "{n}点" },
  close: { en: "Close the hint", ja: "ヒントを閉じる" },
  madeUp: { en: "Made up for this hint", ja: "このヒントで仮定したこと" },
  winChance: { en: "win chance", ja: "勝率" },
  behind: { en: "points", ja: "点" },
  onlyYourView: {
    en: "The coach sees only what you can see.",
    ja: "コーチが見ているのは、あなたに見えている情報だけです。",
  },
  hints: { en: "Hints", ja: "コーチのヒント" },
  hintsHint: {
    en: "Everyone may ask the coach, and everyone sees that hints are on.",
    ja: "全員がコーチに相談できます。この設定は全員に表示されます。",
  },
  unrates: {
    en: "A game with a hint is not rated.",
    ja: "ヒントを使ったゲームは、レーティングの対象外になります。",
  },
  hintsOn: {
    en: "Hints are on for everyone.",
    ja: "このテーブルでは全員がコーチのヒントを使えます。",
  },

  review: { en: "Review", ja: "振り返り" },
  replay: { en: "Replay", ja: "リプレイ" },
  openRecord: { en: "Open a record", ja: "棋譜を開く" },

  inaccuracy: { en: "Inaccuracy", ja: "疑問手" },
  mistake: { en: "Mistake", ja: "悪手" },
  blunder: { en: "Blunder", ja: "大悪手" },
  chanceLost: { en: "{n} {n|point|points} of win chance lost", ja: "勝率が{n}ポイント低下" },
  pointsLost: { en: "{n} points lost", ja: "{n}点の損" },
});
