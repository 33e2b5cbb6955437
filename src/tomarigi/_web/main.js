import { h } from "./shared/dom.js";
import { guardTaps } from "./shared/taps.js";
import { explainDoubleTap, notices } from "./shell/notice.js";
import { route } from "./shell/router.js";
import { topBar } from "./shell/topbar.js";

const main = h("main");
document.body.append(topBar(), main, notices());
guardTaps(explainDoubleTap);

route(main, {
  "": () => import("./start/page.js"),
  table: () => import("./table/page.js"),
  seat: () => import("./friends/seat-link.js"),
  challenge: () => import("./friends/challenge.js"),
  review: () => import("./review/page.js"),
  replay: () => import("./replay/page.js"),
  puzzle: () => import("./replay/puzzle.js"),
  history: () => import("./history/page.js"),
  score: () => import("./scorer/page.js"),
  cards: () => import("./finder/page.js"),
});
