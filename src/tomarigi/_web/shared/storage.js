// What this browser remembers. Where storage is refused, it lasts until the tab closes.

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {((name: string) => void)[]} */
const listeners = [];
const PREFIX = "tomarigi.";

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
    return JSON.parse(text ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  for (const listener of listeners) listener(name);
}

/** @param {string} name */
export function forget(name) {
  unsaved.delete(name);
  if (storedNames().includes(name)) localStorage.removeItem(PREFIX + name);
}

export function rememberedNames() {
  return [...new Set([...storedNames(), ...unsaved.keys()])];
}

/** @param {(name: string) => void} listener */
export function onRemember(listener) {
  listeners.push(listener);
}

function storedNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
