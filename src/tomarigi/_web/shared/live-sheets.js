// The sheets that a board has open, which follow the game as it goes on.

import { openSheet } from "./sheet.js";

/** @import { Child } from "./dom.js" */
/** @import { Sheet } from "./sheet.js" */

/** @template Scene */
export class LiveSheets {
  /** @type {Map<Sheet, (scene: Scene) => Child>} */
  #opened = new Map();

  /**
   * @param {Parameters<typeof openSheet>[0]} look
   * @param {(scene: Scene) => Child} content
   * @param {Scene} scene
   */
  open(look, content, scene) {
    const onClose = () => {
      this.#opened.delete(sheet);
      look.onClose?.();
    };
    const sheet = openSheet({ ...look, onClose }, content(scene));
    this.#opened.set(sheet, content);
  }

  /** @param {Scene} scene */
  update(scene) {
    for (const [sheet, content] of this.#opened) sheet.update(content(scene));
  }

  close() {
    for (const sheet of this.#opened.keys()) sheet.close();
  }
}
