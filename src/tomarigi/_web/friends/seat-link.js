// `#/seat/ID/TOKEN`: a private link that brings a seat to this device, and to its player.

import { adopt } from "../people/adoption.js";
import { playAs } from "../people/arrival.js";
import { Refusal, request } from "../shell/api.js";
import { keepSeats } from "../shell/saved.js";
import { isNameless } from "../shell/seats.js";
import { show as showTable } from "../table/page.js";
import { t } from "./words.js";

/** @import { Visit } from "../shell/router.js" */

/** @param {Visit} visit */
export async function show(visit) {
  const [id = "", token = ""] = visit.path.map(encodeURIComponent);
  // First of all, so that the token is in no bookmark, screenshot or shared address.
  history.replaceState(null, "", `#/table/${id}`);
  const [listed] = await request("summaries", { body: { tables: [{ id, token }] } });
  if (typeof listed?.seat !== "number") throw new Refusal(403, t("brokenSeatLink"));
  const tokens = { [listed.seat]: token };
  keepSeats(id, tokens);
  const { name } = listed.seats[listed.seat];
  // The link plays the seat whether or not it becomes a player's.
  await playAs(isNameless(name) ? "" : name)
    .then((person) => adopt(person, [{ id, tokens }]))
    .catch(() => {});
  await showTable(visit);
}
