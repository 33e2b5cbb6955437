import { words } from "../shared/i18n.js";

export const t = words({
  repeated: { en: "{text} ({n} times).", ja: "{text}（{n}回）。" },
  log: { en: "Log", ja: "ログ" },
  emptyLog: { en: "Nothing has happened yet.", ja: "まだ何も起きていません。" },
  sinceYourTurn: { en: "Since your last turn", ja: "前の手番のあと" },
  setUp: { en: "Set-up", ja: "準備" },
  round: { en: "Round {n}", ja: "第{n}ラウンド" },
  turnOf: { en: "{name}’s turn", ja: "{name}の手番" },
  nthTurnOf: { en: "Turn {n} · {name}", ja: "手番{n}・{name}" },

  roundOver: { en: "Round {n} is over", ja: "第{n}ラウンド終了" },
  player: { en: "Player", ja: "プレイヤー" },
  goOn: { en: "Continue", ja: "続ける" },
  toScores: { en: "See the final scores", ja: "最終得点を見る" },
});
