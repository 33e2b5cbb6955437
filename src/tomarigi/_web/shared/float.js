// Lifts something with a fixed position above the whole page, open sheets included.

/** @param {HTMLElement} element already in the page */
export function float(element) {
  if ("popover" in HTMLElement.prototype) {
    element.popover = "manual";
    // The top layer is stacked in the order of showing.
    element.togglePopover(false);
    element.togglePopover(true);
  } else {
    lodge(element);
  }
}

/**
 * Safari 16 has no popovers, and there only what is inside a sheet can lie above it.
 * @param {HTMLElement} element
 */
function lodge(element) {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const home = sheet ?? document.body;
  if (element.parentElement === home) return;
  home.append(element);
  sheet?.addEventListener("close", () => sheet.contains(element) && lodge(element), { once: true });
}
