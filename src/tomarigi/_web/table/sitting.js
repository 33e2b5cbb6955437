// This device's place at one table: which of its seats is looking, and that seat's requests.

import { takeSeat } from "../people/sitting-down.js";
import { awaitReply } from "../shared/taps.js";
import { Refusal, reasonFor, request } from "../shell/api.js";
import { notify, setStandingNotice } from "../shell/notice.js";
import { locate, putAway, savedTable, updateSaved } from "../shell/saved.js";
import { findHeld, heldNow, occupancy } from "./holding.js";
import { follow } from "./live.js";
import { stillMeant } from "./quick-taps.js";
import { pauseLength } from "./settings.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */
/** @import { Outcome } from "./pause.js" */

const STALE = 409;

export class Sitting {
  /** @type {Table | null} */
  table = null;
  /** @type {number | null} null while nobody has said that they hold a shared device */
  #seat = null;
  /** @type {Record<number, string>} */
  #tokens = {};
  /** @type {number[]} the seats played on this device */
  seats = [];
  /** @type {string | undefined} */
  hostToken;
  #onChange;
  /** Whether `table` is still the view of someone who has put a shared device down. */
  covered = false;
  /** @type {BroadcastChannel | undefined} to this browser's other tabs at the table */
  #tabs;
  #onSeen = () => {};
  #watch = new AbortController();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #midway = false;
  #pausing = false;
  /** @type {(move: string, milliseconds: number) => Promise<Outcome>} the page's to set */
  pause = async () => "go";
  /** @type {(caution: string, signal: AbortSignal) => Promise<boolean>} the page's to set */
  askFirst = async () => false;
  #asking = new AbortController();
  /** @type {string[]} */
  #lastTapped = [];

  /**
   * @param {string} id
   * @param {() => void} onChange
   */
  constructor(id, onChange) {
    this.id = id;
    this.#onChange = onChange;
  }

  #findSeats() {
    ({ tokens: this.#tokens, hostToken: this.hostToken } = heldNow(this.id));
    this.seats = Object.keys(this.#tokens).map(Number);
    this.#seat = this.seats.length === 1 ? this.seats[0] : null;
  }

  /** The seat on this device that must take it over before play can go on, if any. */
  get next() {
    const waiting = this.table?.view?.waiting ?? [];
    const due = waiting.filter(
      (seat) => this.seats.includes(seat) && !this.table?.seats[seat].away,
    );
    return due.some((seat) => seat === this.table?.seat) ? undefined : due[0];
  }

  /**
   * A shared device shows one person's cards at most, in one tab, and none while it is put away.
   * @param {AbortSignal} signal
   */
  keepSecrets(signal) {
    const tabs = (this.#tabs = new BroadcastChannel(`table ${this.id}`));
    tabs.onmessage = () => this.putDown();
    tabs.postMessage("opened");
    signal.addEventListener("abort", () => tabs.close());
    addEventListener("pagehide", () => this.putDown(), { signal });
    document.addEventListener("visibilitychange", () => this.#putDownIfUnseen(), { signal });
  }

  /** Hides the cards of whoever held a shared device, without waiting for the server. */
  putDown() {
    const shared = Object.keys(savedTable(this.id)?.tokens ?? {}).length > 1;
    if (!shared || this.#seat === null || !this.table) return;
    this.#findSeats();
    this.covered = true;
    this.table = { ...this.table, seat: null };
    this.#asking.abort();
    notify("");
    this.watch();
    this.#onChange();
  }

  #putDownIfUnseen() {
    if (document.hidden && this.next !== undefined) this.putDown();
  }

  /** @param {number} seat of whoever now holds a shared device */
  takeUp(seat) {
    this.#tabs?.postMessage("taken up");
    this.watch(seat);
    awaitReply(new Promise((resolve) => (this.#onSeen = () => resolve(seat))));
  }

  /** Follow the table through a seat's eyes, in the present language. */
  watch(seat = this.#seat) {
    this.leave();
    this.#seat = seat;
    const { signal } = (this.#watch = new AbortController());
    follow(
      this.id,
      this.token,
      {
        onTable: async (table, first) => {
          const moved = table.seat !== this.#seat || occupancy(table) !== occupancy(this.table);
          if (!moved || !(await this.#reseat(signal))) this.#receive(table, first);
        },
        onTrouble: setStandingNotice,
        onRefused: async (status, reason) => {
          if (status === 404) setStandingNotice(t("deleted"));
          else if (!(await this.#reseat(signal))) setStandingNotice(reason);
        },
      },
      signal,
    );
  }

  /**
   * True if the socket that brought the news is no longer the one to follow.
   * @param {AbortSignal} signal that socket's
   */
  async #reseat(signal) {
    const before = { tokens: this.#tokens, hostToken: this.hostToken };
    await locate(this.id).catch(() => {});
    if (signal.aborted) return true;
    if (JSON.stringify(heldNow(this.id)) === JSON.stringify(before)) return false;
    const had = this.seats.length;
    this.#findSeats();
    if (this.seats.length < had && this.table?.started) notify(t("seatLost"));
    this.watch();
    return true;
  }

  /** Read the table once. Unlike the socket, this says why a table cannot be opened. */
  async open() {
    const table = await findHeld(this.id);
    this.#findSeats();
    this.table = table ?? (await request(`tables/${this.id}`, { token: this.token }));
    return /** @type {Table} */ (this.table);
  }

  leave() {
    this.#watch.abort();
    setStandingNotice("");
  }

  /** @param {string[]} tapped */
  async play(tapped, { confirmed = false } = {}) {
    if (this.#pausing) return false;
    const seen = this.table;
    let calledOff = false;
    const done = await this.#inTurn(async () => {
      if (!this.table?.moves.length) throw new Refusal(STALE, t("notYourTurn"));
      const moves = stillMeant(tapped, this.#lastTapped, seen, this.table);
      if (!moves) throw new Refusal(STALE, t("movedOn"));
      this.#lastTapped = tapped;
      for (const [made, move] of moves.entries()) {
        if (!this.table.moves.length) break;
        const before = this.table;
        const caution = before.moves.find((offer) => offer.move === move)?.caution;
        calledOff = Boolean(caution && !(await this.#afterAsking(caution, made)));
        if (calledOff) break;
        const hold = !confirmed && !caution && pauseLength() > 0;
        await this.#post("moves", { move, hold, decision: before.decision });
        const held = hold && this.table.decision === before.decision;
        calledOff = held && !(await this.#afterPause(move, made));
        if (calledOff) break;
        this.#notePlay(before, this.table);
      }
    });
    return done && !calledOff;
  }

  /** @param {number} moves */
  undo(moves) {
    return this.#inTurn(async () => {
      this.#lastTapped = [];
      await this.#post("undo", {});
      await this.#takeBack(moves - 1);
    });
  }

  /** @param {number} moves as many of them as can be */
  async #takeBack(moves) {
    for (let left = moves; left > 0 && this.table?.can_undo; left--) await this.#post("undo", {});
  }

  /**
   * @param {string} card
   * @param {string} [habit]
   */
  setHabit(card, habit) {
    return this.#inTurn(async () => {
      const body = { ...this.table?.habits, [card]: habit };
      const parts = { token: this.token, body, method: "PUT" };
      this.#receive(await request(`tables/${this.id}/habits`, parts));
    });
  }

  /**
   * Whether a move that would gain nothing is meant all the same.
   * @param {string} caution
   * @param {number} made how many moves the same tap has made already
   */
  async #afterAsking(caution, made) {
    this.#asking = new AbortController();
    const meant = await this.askFirst(caution, this.#asking.signal);
    if (!meant) await this.#takeBack(made);
    return meant;
  }

  /**
   * Makes a move that the server held because it ends the turn, unless it is called off.
   * @param {string} move
   * @param {number} made how many moves the same tap has made already
   */
  async #afterPause(move, made) {
    const { decision, moves = [] } = this.table ?? {};
    const label = moves.find((offer) => offer.move === move)?.label ?? move;
    if (made > 0) this.#onChange();
    this.#pausing = true;
    const outcome = await this.pause(label, pauseLength());
    // The tap that ended the pause reaches its target next, and must be let through.
    this.#pausing = false;
    if (outcome === "go") await this.#post("moves", { move, decision });
    if (outcome === "back") await this.#takeBack(made);
    return outcome === "go";
  }

  /** @param {string} name */
  async sit(name) {
    await takeSeat(this.id, name);
    this.#findSeats();
    this.watch();
  }

  /**
   * Leave a seat to a bot, or take it back.
   * @param {number} seat
   * @param {boolean} away
   */
  setAway(seat, away) {
    return this.asSeat(seat, `seats/${seat}/away`, { method: "PUT", body: { away } });
  }

  /**
   * Asks with a seat's token, or else the host's. A refusal is shown, and gives nothing.
   * The socket brings the change, in the viewer's own view.
   * @param {number} seat
   * @param {string} path
   * @param {{ method?: string, body?: object }} parts
   */
  asSeat(seat, path, parts) {
    const token = this.#tokens[seat] ?? this.hostToken;
    return request(`tables/${this.id}${path && "/"}${path}`, { ...parts, token }).catch((error) =>
      notify(reasonFor(error)),
    );
  }

  /** @type {(path: string, parts: { method?: string, body?: object }) => Promise<any>} */
  asHost = (path, parts) => this.asSeat(-1, path, parts);

  get token() {
    return this.#seat === null ? undefined : this.#tokens[this.#seat];
  }

  /**
   * Requests wait for one another, so that each has a fresh decision.
   * @param {() => Promise<void>} work
   * @returns {Promise<boolean>}
   */
  #inTurn(work) {
    const seat = this.table?.seat;
    const done = this.#queue.then(async () => {
      if (seat !== this.#seat) return false;
      const before = this.table;
      this.#midway = true;
      notify("");
      try {
        await work();
        return true;
      } catch (error) {
        notify(reasonFor(error));
        return false;
      } finally {
        this.#midway = false;
        if (this.table !== before) this.#onChange();
      }
    });
    this.#queue = done;
    return done;
  }

  /**
   * @param {"moves" | "undo"} action
   * @param {object} fields
   */
  async #post(action, fields) {
    const body = { decision: this.table?.decision, ...fields };
    const reply = request(`tables/${this.id}/${action}`, { token: this.token, body });
    this.#receive(await awaitReply(reply));
  }

  /**
   * @param {Table} table
   * @param {boolean} [afresh] a new socket's word counts at any version, since the seat or the
   *   language may be new, or the server restored from a backup
   */
  #receive(table, afresh = false) {
    // A reply may come after the device has changed hands.
    if (table.seat !== this.#seat) return;
    if (!afresh && this.table && table.version <= this.table.version) return;
    if (table.decision !== this.table?.decision) this.#asking.abort();
    this.table = table;
    this.covered = false;
    this.#onSeen();
    this.#putDownIfUnseen();
    if (!this.#midway) this.#onChange();
  }

  /**
   * The news stays up for the whole of a turn, and starts afresh with the turn's last move.
   * A decision during a rival's turn leaves it be.
   * @param {Table} before
   * @param {Table} after
   */
  #notePlay(before, after) {
    const read = { ...savedTable(this.id)?.read };
    const ended = !after.moves.length || after.view?.turn !== before.view?.turn;
    const own = (before.view?.active ?? before.seat) === before.seat;
    if (ended && own && before.seat !== null) read[before.seat] = before.log_length;
    updateSaved(this.id, { read, playedAt: Date.now() });
    putAway(this.id, false);
  }
}
