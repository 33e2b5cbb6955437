import { keepPushing } from "./app/push.js";
import { arrive } from "./people/arrival.js";
import { h } from "./shared/dom.js";
import { guardTaps } from "./shared/taps.js";
import { guardComposing } from "./shell/composing.js";
import { games, loadShelf } from "./shell/games.js";
import { explainDoubleTap, notices } from "./shell/notice.js";
import { route } from "./shell/router.js";
import { topBar } from "./shell/topbar.js";
import { orReload, watchForUpgrades } from "./shell/upgrade.js";

const main = h("main");
document.body.append(topBar(), main, notices());
guardComposing();
guardTaps(explainDoubleTap);
watchForUpgrades();
arrive().then(keepPushing);

route(main, () => Promise.all([loadShelf(), arrive()]), {
  "": () => orReload(import("./start/page.js")),
  table: () => orReload(import("./table/page.js")),
  seat: () => orReload(import("./friends/seat-link.js")),
  me: () => orReload(import("./people/page.js")),
  link: () => orReload(import("./people/link.js")),
  join: () => orReload(import("./people/joining.js")),
  alert: () => orReload(import("./app/alert.js")),
  league: () => orReload(import("./league/index.js")),
  challenge: () => orReload(import("./friends/challenge.js")),
  review: () => orReload(import("./review/page.js")),
  replay: () => orReload(import("./replay/page.js")),
  puzzle: () => orReload(import("./replay/puzzle.js")),
  analyse: () => orReload(import("./analysis/page.js")),
  progress: () => orReload(import("./study/page.js")),
  drill: async () => (await orReload(import("./study/puzzle.js"))).drill,
  daily: async () => (await orReload(import("./study/puzzle.js"))).daily,
  history: () => orReload(import("./history/page.js")),
  score: () => orReload(import("./scorer/page.js")),
  cards: async () => {
    await loadShelf();
    const finder = games().find((game) => game.finder)?.finder;
    return finder && orReload(finder());
  },
});
