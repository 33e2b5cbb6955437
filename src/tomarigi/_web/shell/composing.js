// While Japanese is being typed, Enter confirms a word and Escape drops it. Such keys belong to the
// input method, and are stopped here before any field, form or sheet hears them.

// Safari ends the composition before it reports the key, so only this code gives it away.
const TAKEN_BY_INPUT_METHOD = 229;

export function guardComposing() {
  addEventListener("keydown", onKey, { capture: true });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const taken = event.keyCode === TAKEN_BY_INPUT_METHOD;
  if (taken || event.isComposing) event.stopImmediatePropagation();
  if (taken && ["Enter", "Escape"].includes(event.key)) event.preventDefault();
}
