import { words } from "../shared/i18n.js";

export const t = words({
  rules: { en: "Rules", ja: "ルール" },
  howToPlay: { en: "{game} rules", ja: "{game}のルール" },
  glossary: { en: "Glossary", ja: "用語集" },
  allTerms: { en: "See every term", ja: "すべての用語を見る" },
  house: { en: "House ruling", ja: "独自の裁定" },
  houseMeans: {
    en: "This guide is unofficial. A house ruling is our own answer where our sources gave none.",
    ja: "このガイドは非公式です。「独自の裁定」は、資料で確認できなかった点を止まり木で決めたものです。",
  },

  tip: { en: "Tip", ja: "解説" },
  showMe: { en: "Show me where", ja: "場所を表示する" },
  skipTips: { en: "Skip tips", ja: "解説を隠す" },
  skipped: {
    en: "Tips are off. The Rules button at the top brings them back.",
    ja: "解説を隠しました。上の「ルール」ボタンからいつでも再開できます。",
  },
  onlyNews: {
    en: "Only what is new in the expansions will be explained. Skip again to stop that too.",
    ja: "拡張で加わるルールだけを解説します。それも不要なら、もう一度押してください。",
  },
  tips: { en: "Tips as you play", ja: "プレイ中の解説" },
  tipsSeen: { en: "{n} of {all} seen", ja: "{all}件中{n}件を表示済み" },
  startAgain: { en: "Start again", ja: "最初から" },
});
