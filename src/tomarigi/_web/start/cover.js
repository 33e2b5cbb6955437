// The picture on a game's box.

import { svg } from "../shared/dom.js";
import { gameOf } from "../shell/games.js";

/** @param {string} game */
export function cover(game) {
  return svg(
    "svg",
    {
      class: "cover",
      viewBox: "0 0 360 200",
      preserveAspectRatio: "xMidYMid slice",
      "aria-hidden": true,
    },
    gameOf(game).cover.map(([fill, d, transform]) => svg("path", { fill, d, transform })),
  );
}
