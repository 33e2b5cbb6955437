// Soft whistles for your turn and the main events. They are made here, so no file is loaded.

import { recall } from "../shared/storage.js";

/** @import { Table } from "../shared/types.js" */

/** Each note slides from one pitch to another, in hertz, over so many seconds. */
const SONGS = {
  turn: [
    [1175, 1397, 0.11],
    [1397, 1760, 0.2],
  ],
  message: [[1568, 1319, 0.12]],
  arrival: [[880, 1175, 0.18]],
  round: [
    [784, 784, 0.16],
    [988, 988, 0.16],
    [1175, 1175, 0.3],
  ],
  end: [
    [784, 880, 0.14],
    [988, 1175, 0.14],
    [1319, 1568, 0.14],
    [1568, 1568, 0.5],
  ],
};
const LOUDNESS = 0.06;

/** @type {AudioContext | undefined} */
let audio;

export function soundIsOn() {
  return recall("sound", true);
}

/**
 * A browser lets a page make sound only from a tap onwards.
 * @param {AbortSignal} signal
 */
export function allowSounds(signal) {
  const wake = () => soundIsOn() && (audio ??= new AudioContext()).resume().catch(() => {});
  for (const type of ["click", "change"]) addEventListener(type, wake, { signal });
}

/** @param {keyof typeof SONGS} name */
export function chime(name) {
  if (!soundIsOn() || audio?.state !== "running") return;
  let at = audio.currentTime;
  for (const [from, to, seconds] of SONGS[name]) {
    const [tone, swell] = [new OscillatorNode(audio), new GainNode(audio, { gain: 0 })];
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds / 2);
    swell.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(LOUDNESS, at + 0.02)
      .exponentialRampToValueAtTime(LOUDNESS / 100, at + seconds);
    tone.connect(swell).connect(audio.destination);
    tone.start(at);
    tone.stop((at += seconds));
  }
}

/**
 * At most one sound for a change of the table.
 * @param {Table} before
 * @param {Table} table
 * @param {boolean} fallenDue whether this device's turn has just come
 */
export function soundChange(before, table, fallenDue) {
  /** @param {Table} table */
  const seated = ({ seats }) => seats.filter(({ taken }) => taken).length;
  if (table.over && !before.over) chime("end");
  else if (table.round_end && table.round_end.round !== before.round_end?.round) chime("round");
  else if (fallenDue) chime("turn");
  else if (seated(table) > seated(before)) chime("arrival");
}
