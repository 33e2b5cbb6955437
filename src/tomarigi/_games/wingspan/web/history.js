// What the page of results says of a game against the Automa.

import { words } from "../../shared/i18n.js";
import { automaWords } from "./automa-words.js";

/** @import { Automa } from "./types.js" */

const t = words({
  automa: { en: "Automa, {level}", ja: "オートマ（{level}）" },
});

/** @param {{ automa: Automa["level"], automubon?: boolean }} result */
export function rivalIn({ automa, automubon }) {
  const level = [automaWords(automa), automubon && automaWords("automubon")];
  return t("automa", { level: level.filter(Boolean).join(" + ") });
}
