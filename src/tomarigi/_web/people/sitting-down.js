// Taking seats as the people of this device, so that the seats follow them to any other.

import { recall, remember } from "../shared/storage.js";
import { Refusal, request } from "../shell/api.js";
import { keepSeats, savedTable } from "../shell/saved.js";
import { clearAway, playAs } from "./arrival.js";
import { hasRoom, newPerson, personCalled, personWith } from "./device.js";
import { NotAdmitted } from "./door.js";

/** @import { Setup } from "../shell/saved.js" */

/**
 * The first seat taken here is for whoever is at the keys. Someone else who gives a name becomes a
 * player too, and someone who gives none is a guest, whose seat stays in this browser.
 * @param {string} id
 * @param {string} name
 * @param {string} [token] of the player to seat, if that is settled
 */
export async function takeSeat(id, name, token) {
  const held = Object.values(savedTable(id)?.tokens ?? {});
  try {
    if (held.length === 0) token ??= (await playAs(name)).token;
    else if (name)
      token = (personCalled(name) ?? (hasRoom() ? await newPerson(name) : null))?.token;
  } catch (error) {
    if (!(error instanceof NotAdmitted)) throw error;
  }
  // As a guest, a name that is seated already is refused with the reason.
  if (token && held.includes(token)) token = undefined;
  const body = { name, key: token ? undefined : guestKey(held.length) };
  try {
    const seated = await request(`tables/${id}/seats`, { token, body });
    keepSeats(id, { [seated.seat]: token ?? seated.token });
  } catch (error) {
    // Someone who was locked out of this device can sit down afresh at the next try.
    const person = error instanceof Refusal && error.status === 401 && personWith(token);
    if (person) clearAway(person);
    throw error;
  }
}

/**
 * Open a table, seat its people on this device, and go to it.
 * @param {Setup} setup
 */
export async function startTable({ game, seats, options, clock, hints }) {
  const names = seats.filter(({ bot, friend }) => !bot && !friend).map(({ name }) => name);
  const { token } = await playAs(names[0]);
  const kinds = seats.map(({ bot }) => (bot ? `bot:${bot}` : "human"));
  const body = { game, seats: kinds, options, clock, hints };
  const { id } = await request("tables", { token, body });
  keepSeats(id, {}, token);
  try {
    for (const [n, name] of names.entries()) await takeSeat(id, name, n ? undefined : token);
  } catch (error) {
    await request(`tables/${id}`, { method: "DELETE", token }).catch(() => {});
    throw error;
  }
  location.hash = `#/table/${id}`;
}

/**
 * Asking twice with this secret gives the same seat.
 * @param {number} held how many seats this browser has at the table already
 */
function guestKey(held) {
  // Unlike randomUUID, this also works on a home network's plain HTTP.
  const key = recall("key", crypto.getRandomValues(new BigUint64Array(3)).join("-"));
  remember("key", key);
  return `${key} ${held}`;
}
