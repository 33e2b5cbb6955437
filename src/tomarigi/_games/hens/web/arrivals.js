// Cards that were not on the table when it was last drawn.

/**
 * Call the result after each drawing. Each barnyard's newest card stays marked, so that a glance
 * shows what a rival did.
 * @param {HTMLElement} root
 */
export function arrivals(root) {
  /** @type {Set<string> | undefined} */
  let shown;
  /** @type {Map<string, string>} by "yard 1", "pile 0" and the like */
  const newest = new Map();

  return () => {
    const cards = [...root.querySelectorAll("[data-piece]")];
    const places = cards.map((card) => card.getAttribute("data-piece") ?? "");
    for (const place of places) {
      if (shown && !shown.has(place)) newest.set(place.split(" ", 2).join(" "), place);
    }
    const marked = new Set(newest.values());
    cards.forEach((card, at) => card.classList.toggle("newest", marked.has(places[at])));
    shown = new Set(places);
  };
}
