// The people who use this browser, each with a token. The first is the one at the keys.
//
// Safari deletes a page's storage after seven days away, so the server keeps each token in a
// cookie as well, which it does not.

import { recall, remember } from "../shared/storage.js";
import { Refusal, request } from "../shell/api.js";
import { admit } from "./door.js";
import { t } from "./words.js";

/** @typedef {{ id: string, name: string, token: string, keptAt?: number }} Person */

const MOST_PEOPLE = 12;
const RENEW_MS = 24 * 3600 * 1000;
const SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux"];
const BROWSERS = { Line: "LINE", Edg: "Edge", Firefox: "Firefox", FxiOS: "Firefox" };

/** @returns {Person[]} */
export function people() {
  return recall("people", []);
}

/** @returns {Person | undefined} */
export function me() {
  return people()[0];
}

/** @param {string | undefined} token */
export function personWith(token) {
  return people().find((person) => person.token === token);
}

/** @param {string} name as typed: its case and the width of its letters do not matter */
export function personCalled(name) {
  /** @param {string} text */
  const plain = (text) => text.normalize("NFKC").trim().toLowerCase();
  return people().find((person) => plain(person.name) === plain(name));
}

/**
 * Add a person, or change what is known of one.
 * @param {Person} person
 * @param {{ first?: boolean }} [where]
 */
export function keepPerson(person, { first = false } = {}) {
  const known = people();
  const others = known.filter(({ id }) => id !== person.id);
  const place = known.findIndex(({ id }) => id === person.id);
  remember("people", others.toSpliced(first ? 0 : place < 0 ? others.length : place, 0, person));
}

/** @param {Person} person */
export function dropPerson({ id }) {
  remember(
    "people",
    people().filter((person) => person.id !== id),
  );
}

export function hasRoom() {
  return people().length < MOST_PEOPLE;
}

export function requireRoom() {
  if (!hasRoom()) throw new Refusal(409, t("deviceFull", { n: MOST_PEOPLE }));
}

/**
 * @param {string} name
 * @returns {Promise<Person>}
 */
export async function newPerson(name) {
  requireRoom();
  const { id, token } = await admit({ name, device: deviceName() });
  keepPerson({ id, name, token });
  await renewCookies();
  return { id, name, token };
}

/**
 * @param {Person} person
 * @param {string} name
 */
export async function rename(person, name) {
  await request("me/name", { method: "PUT", token: person.token, body: { name } });
  keepPerson({ ...person, name });
}

/** One that fails is tried again at the next visit. */
export function renewCookies() {
  const stale = people().filter(({ keptAt = 0 }) => Date.now() - keptAt > RENEW_MS);
  return Promise.allSettled(
    stale.map(async ({ token }) => {
      await request("browser/players", { method: "PUT", token });
      const person = personWith(token);
      if (person) keepPerson({ ...person, keptAt: Date.now() });
    }),
  );
}

export async function recoverPeople() {
  for (const person of await request("browser/players")) keepPerson(person);
}

/** Such as "iPhone, Safari", for the person's list of devices. */
export function deviceName() {
  const agent = navigator.userAgent;
  const system = SYSTEMS.find((name) => agent.includes(name))?.replace("CrOS", "Chromebook");
  const browser =
    Object.entries(BROWSERS).find(([mark]) => agent.includes(`${mark}/`))?.[1] ??
    (/Chrome|CriOS/.test(agent) ? "Chrome" : "Safari");
  return [system, browser].filter(Boolean).join(", ");
}
