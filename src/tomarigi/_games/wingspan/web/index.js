// Wingspan, as the shell sees it.

import { withStyles } from "../../shell/styles.js";
import { cover } from "./cover.js";

/** @type {import("../../shared/types.js").GameEntry} */
export const game = {
  blurb: {
    en: "Draw birds to your forest, grassland and wetland.",
    ja: "森林・草原・湿地に鳥たちを呼び寄せましょう。",
  },
  credit: { designer: "Elizabeth Hargrave", publisher: "Stonemaier Games" },
  cover,
  table: () => withStyles(import("./table.js"), new URL("style.css", import.meta.url)),
  course: () => import("./teach/index.js"),
  pointing: () => import("./pointing.js"),
  scorer: () =>
    withStyles(import("./scorer/index.js"), new URL("scorer/style.css", import.meta.url)),
  finder: () => import("./finder/page.js"),
  editor: () => import("./editor.js"),
  history: () => import("./history.js"),
  keeps: ({ options: { automa, automubon } }) => ({ automa, automubon }),
  rival: { name: { en: "Automa", ja: "オートマ" }, of: (view) => view.automa },
  asker: (view) => view?.decision?.bird,
};
