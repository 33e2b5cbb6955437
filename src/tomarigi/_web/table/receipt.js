// Shows at once that a tap was heard, however long the server then takes.

/** @param {HTMLElement} root */
export function receipts(root) {
  /** @type {Element | null} */
  let tapped = null;
  root.addEventListener(
    "click",
    ({ target }) => (tapped = target instanceof Element ? target.closest("button") : null),
    { capture: true },
  );

  /**
   * @template Reply
   * @param {Promise<Reply>} reply to the request that the last tap sent
   */
  return (reply) => {
    const button = tapped;
    button?.classList.add("sent");
    return reply.finally(() => button?.classList.remove("sent"));
  };
}
