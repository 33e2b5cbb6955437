// A line of the log, as the server sends it.

/** @typedef {{ seat: number | null, text: string }} LogEntry */

export {};
