// Two players on this device who are one person.

import { request } from "../shell/api.js";
import { leaveDevice } from "./arrival.js";

/** @import { Person } from "./device.js" */

/**
 * @param {Person} person who stays
 * @param {Person} other whose tables, results and devices become theirs
 */
export async function mergeInto(person, other) {
  await request("me/merge", {
    token: person.token,
    body: { token: other.token },
    patience: 120_000,
  });
  await signOut(other);
}

/**
 * Ends this device's token for a person, who keeps everything on their other devices.
 * @param {Person} person
 */
export async function signOut(person) {
  const { token } = person;
  /** @type {{ id: string, current: boolean }[]} */
  const devices = await request("me/devices", { token });
  const here = devices.find(({ current }) => current);
  await request(`me/devices/${here?.id}`, { method: "DELETE", token });
  await leaveDevice(person);
}
