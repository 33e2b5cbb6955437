// Hens, as the shell sees it.

import { withStyles } from "../../shell/styles.js";
import { cover } from "./cover.js";

/** @type {import("../../shared/types.js").GameEntry} */
export const game = {
  blurb: {
    en: "Arrange twelve cards into a prize barnyard.",
    ja: "12枚のカードを並べて、自慢の鶏舎を作りましょう。",
  },
  credit: { designer: "Giampaolo Razzino", publisher: "Little Rocket Games" },
  cover,
  table: () => withStyles(import("./table.js"), new URL("style.css", import.meta.url)),
  course: () => import("./teach/index.js"),
  pointing: () => import("./pointing.js"),
  scorer: () =>
    withStyles(import("./scorer/index.js"), new URL("scorer/style.css", import.meta.url)),
  editor: () => import("./editor.js"),
  history: () => import("./history.js"),
  keeps: ({ view: { goal } }) => ({ goal }),
};
