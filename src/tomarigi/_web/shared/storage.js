// What this browser remembers. Where storage is refused, it lasts until the tab closes.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(`tomarigi.${name}`);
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
    localStorage.setItem(`tomarigi.${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}
