/**
 * Whether an element is drawn at all, in view or not. Safari has `checkVisibility` only from 17.4.
 * @param {Element} element
 */
export function isShown(element) {
  return (
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === "visible" &&
    !element.closest("details:not([open]) > :not(summary)")
  );
}
