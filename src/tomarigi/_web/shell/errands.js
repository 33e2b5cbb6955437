// Buttons that ask the server for something. A tap on one waits for the one before it.

import { h } from "../shared/dom.js";
import { reasonFor } from "./api.js";
import { notify } from "./notice.js";

export function errands() {
  /** @type {Set<string>} */
  const waiting = new Set();
  let last = Promise.resolve();

  /**
   * A second tap on the same button, before the first is done, counts for nothing.
   * @param {string} key
   * @param {string} text
   * @param {() => Promise<unknown>} act
   * @param {{ sure?: string, look?: string }} [more] with a question to ask first
   */
  function button(key, text, act, { sure, look } = {}) {
    async function run() {
      try {
        await act();
      } catch (error) {
        notify(reasonFor(error));
      }
      waiting.delete(key);
    }
    function onclick() {
      if (waiting.has(key) || (sure && !confirm(sure))) return;
      waiting.add(key);
      last = last.then(run);
    }
    return h("button", { class: ["button", look], key, onclick }, text);
  }

  return { button, isBusy: () => waiting.size > 0 };
}
