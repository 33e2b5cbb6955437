// `#/seat/ID/TOKEN`: a private link that brings a seat to this device.

import { Refusal, request } from "../shell/api.js";
import { keepSeats } from "../shell/saved.js";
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
  keepSeats(id, { [listed.seat]: token });
  await showTable(visit);
}
