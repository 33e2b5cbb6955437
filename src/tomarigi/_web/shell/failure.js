// What stands in for a page that cannot be shown.

import { h } from "../shared/dom.js";
import { reasonFor } from "./api.js";
import { t } from "./words.js";

/** @param {unknown} error */
export function failure(error) {
  return h(
    "section",
    { class: "interlude" },
    h("h1", {}, t("cannotShow")),
    h("p", { role: "alert" }, reasonFor(error)),
    h("a", { class: "button primary", href: "#/" }, t("home")),
  );
}
