// `#/alert/START`: where a push leads. It holds only the start of an id, which is no invitation.

import { people } from "../people/device.js";
import { request } from "../shell/api.js";

/** @import { Visit } from "../shell/router.js" */

/** @param {Visit} visit */
export async function show({ path: [start], signal }) {
  const asked = people().map(({ token }) => request("me", { token }).catch(() => ({ tables: [] })));
  /** @type {{ id: string }[]} */
  const tables = (await Promise.all(asked)).flatMap((profile) => profile.tables);
  const found = start && tables.find(({ id }) => id.startsWith(start));
  if (!signal.aborted) location.replace(found ? `#/table/${found.id}` : "#/");
}
