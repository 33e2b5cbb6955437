import { words } from "../shared/i18n.js";

export const t = words({
  queued: {
    en: "Waiting for the coach: {n} ahead of you.",
    ja: "コーチの順番待ちです。前に{n}件あります。",
  },
  queuedSeconds: {
    en: "Waiting for the coach: {n} ahead of you, about {time} seconds.",
    ja: "コーチの順番待ちです。前に{n}件あり、あと{time}秒ほどです。",
  },
  queuedMinutes: {
    en: "Waiting for the coach: {n} ahead of you, about {time} minutes.",
    ja: "コーチの順番待ちです。前に{n}件あり、あと{time}分ほどです。",
  },
  home: { en: "Start page", ja: "トップページへ" },
  lightTheme: { en: "Switch to the light theme", ja: "ライトテーマに切り替える" },
  darkTheme: { en: "Switch to the dark theme", ja: "ダークテーマに切り替える" },
  minded: { en: "{name} (bot)", ja: "{name}（ボット代行）" },
  stoodIn: {
    en: "The {bot} bot could not play, so the {level} bot has moved in its place.",
    ja: "ボット「{bot}」が動かなかったため、「{level}」が代わりに打ちました。",
  },
  mindedBy: {
    en: "The usual bot could not mind {name}’s seat, so the {level} bot has moved in its place.",
    ja: "{name}の席を代行するボットが動かなかったため、「{level}」が代わりに打ちました。",
  },
  countsOnce: {
    en: "A double tap counts once. Tap again if you meant two.",
    ja: "ダブルタップは1回と数えます。2回のつもりなら、もう一度タップしてください。",
  },
  cannotShow: { en: "Nothing is perched here", ja: "このページは表示できません" },
  noSuchPage: { en: "There is no page at this address.", ja: "このアドレスのページはありません。" },
  notInBrowser: {
    en: "This game cannot be shown in a browser.",
    ja: "このゲームはブラウザでは表示できません。",
  },
  fault: {
    en: "Something did not load. Reload the page: your games are saved.",
    ja: "読み込みに失敗しました。ページを再読み込みしてください。ゲームは保存されています。",
  },
  tooLarge: { en: "A file can be up to {n} MB.", ja: "ファイルは{n}MBまでです。" },
  unreachable: {
    en: "The server did not answer. Try again in a moment.",
    ja: "サーバーから応答がありません。少し待ってからもう一度お試しください。",
  },
});
