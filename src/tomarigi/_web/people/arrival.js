// Who is at this device: finding them when the page loads, and changing to someone else.

import { forget } from "../shared/storage.js";
import { Refusal, request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { dropToken } from "../shell/saved.js";
import { adoptOldGames } from "./adoption.js";
import {
  dropPerson,
  keepPerson,
  me,
  newPerson,
  people,
  personCalled,
  recoverPeople,
  rename,
  renewCookies,
} from "./device.js";
import {
  claimTips,
  inOrder,
  sendLikings,
  setLikingsAside,
  takeLikings,
  yieldLikings,
} from "./likings.js";
import { t } from "./words.js";

/** @import { Summary } from "../shared/types.js" */
/** @import { Person } from "./device.js" */

/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name
 * @property {(Summary & { your_turn: boolean })[]} tables the unfinished ones
 * @property {Record<string, { rating: number, uncertainty: number, games: number }>} ratings
 */

/** @type {Promise<unknown> | undefined} */
let arrival;
/** @type {Promise<boolean>} */
let adoption = Promise.resolve(false);
/** @type {Profile | undefined} */
let onArrival;

/** Every page waits for this. While the server is away, what the browser knows will do. */
export function arrive() {
  arrival ??= (async () => {
    if (!me()) await recoverPeople().then(() => me() && yieldLikings());
    onArrival = await loadProfile();
    addEventListener("hashchange", () => (onArrival = undefined), { once: true });
    renewCookies();
    adoption = adoptOldGames().catch(() => false);
  })().catch(() => {});
  return arrival;
}

/** Once what this browser had stored is the person's. True if there was any. */
export function adopted() {
  return adoption;
}

/**
 * As the server has it now; nothing if nobody has played here.
 * @returns {Promise<Profile | undefined>}
 */
export async function loadProfile() {
  const [person, fresh] = [me(), onArrival];
  onArrival = undefined;
  if (!person || fresh?.id === person.id) return person && fresh;
  try {
    return await inOrder(async () => {
      const profile = await request("me?finished=false", { token: person.token });
      const still = me();
      if (still?.id !== person.id) return undefined;
      if (still.name !== profile.name || still.id !== profile.id) {
        // Its id changes when another device merges this player into its own.
        const twin = people().find(({ id, token }) => id === profile.id && token !== still.token);
        if (twin) dropToken(twin.token);
        dropPerson(still);
        keepPerson({ ...still, id: profile.id, name: profile.name }, { first: true });
      }
      takeLikings(profile.settings);
      return profile;
    });
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
    clearAway(person);
    notify(t("lockedOut"));
    // The cookies may know them from before, if the server had another database for a while.
    if (!me()) await recoverPeople();
    return me()?.token === person.token ? undefined : loadProfile();
  }
}

/** @param {Person} person */
export async function switchTo(person) {
  const before = me();
  if (before?.id === person.id) return;
  await sendLikings();
  if (before) setLikingsAside();
  else yieldLikings();
  keepPerson(person, { first: true });
  await loadProfile();
  claimTips(person.name);
}

/**
 * Whoever types a name is at the keys from then on. A blank is whoever was already.
 * @param {string} name
 * @returns {Promise<Person>}
 */
export async function playAs(name) {
  await adopted();
  // A token that was locked out since the page loaded must not stop anyone from playing.
  await loadProfile();
  const [current, known] = [me(), name ? personCalled(name) : me()];
  if (!known && current?.name === "") await rename(current, name);
  else await switchTo(known ?? (await newPerson(name)));
  const person = me();
  if (known && person?.token !== known.token) return playAs(name); // they were locked out
  if (!person) throw new Refusal(401, t("lockedOut"));
  sendLikings();
  return person;
}

/**
 * Take a person off this device, once the server has locked it out or erased them.
 * @param {Person} person
 */
export async function leaveDevice(person) {
  clearAway(person);
  await request(`browser/players?player=${person.id}`, { method: "DELETE" });
}

/** @param {Person} person */
export function clearAway(person) {
  if (me()?.id === person.id) {
    setLikingsAside();
    for (const name of ["plan", "name"]) forget(name);
  }
  dropPerson(person);
  dropToken(person.token);
}
