import { words } from "../../shared/i18n.js";

export const t = words({
  title: { en: "A hint for this table", ja: "この局面のヒント" },
  whoseTurn: { en: "Whose turn is starting", ja: "これから手番を行う人" },
  add: { en: "Add…", ja: "追加…" },
  remove: { en: "Remove {name}", ja: "{name}を取り除く" },
  unanswered: { en: "Still needed: {list}.", ja: "次の項目を入力してください：{list}" },
  ask: { en: "Ask the coach", ja: "コーチに相談する" },
});
