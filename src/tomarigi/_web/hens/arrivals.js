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
    const places = new Set();
    for (const card of root.querySelectorAll("[data-piece]")) {
      const place = card.getAttribute("data-piece") ?? "";
      const area = place.split(" ", 2).join(" ");
      if (shown && !shown.has(place)) newest.set(area, place);
      card.classList.toggle("newest", newest.get(area) === place);
      places.add(place);
    }
    shown = places;
  };
}
