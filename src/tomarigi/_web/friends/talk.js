// Short messages among the seats. A ready phrase is shown in each reader's language.

import { h, redraw } from "../shared/dom.js";
import { words } from "../shared/i18n.js";
import { notify } from "../shell/notice.js";
import { chime } from "../table/sounds.js";

/** @import { Message, Table } from "../shared/types.js" */
/** @import { Sitting } from "../table/sitting.js" */

const MOST_LETTERS = 140;
const PHRASES = {
  hello: { en: "Hello!", ja: "こんにちは！" },
  good_luck: { en: "Have a good game!", ja: "よろしくお願いします！" },
  nice_move: { en: "Nice move!", ja: "いい手ですね！" },
  one_moment: { en: "One moment, please.", ja: "少々お待ちください。" },
  thanks: { en: "Thanks!", ja: "ありがとう！" },
  good_game: { en: "Good game!", ja: "お疲れさまでした！" },
};
const t = words({
  ...PHRASES,
  messages: { en: "Messages", ja: "メッセージ" },
  write: { en: "Message the players", ja: "プレイヤーへのメッセージ" },
  send: { en: "Send", ja: "送信" },
  says: { en: "{name}: {text}", ja: "{name}「{text}」" },
});

export class Talk {
  #list = h("ol", { class: "talk-list", "aria-label": "", tabindex: 0 });
  /** @type {number | undefined} the latest message's number */
  #heard;
  unread = false;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.sitting = sitting;
  }

  /** @param {Table} table */
  hear({ messages, seats, seat }) {
    if (seat === null) return;
    const before = this.#heard;
    this.#heard = Math.max(before ?? 0, messages.at(-1)?.number ?? 0);
    this.#list.setAttribute("aria-label", t("messages"));
    this.#list.hidden = messages.length === 0;
    redraw(
      this.#list,
      // The latest is first here and lowest on the screen, so the list opens at its end.
      messages.toReversed().map((said) => {
        const colour = { "--seat": `var(--seat-${said.seat})` };
        return h("li", { vars: colour }, h("b", {}, seats[said.seat].name), " ", textOf(said));
      }),
    );
    const others = messages.filter((said) => !this.sitting.seats.includes(said.seat));
    const latest = others.findLast(({ number }) => number > (before ?? 0));
    if (!latest) return;
    this.unread = !this.#list.isConnected && (before !== undefined || latest === messages.at(-1));
    if (before === undefined) return;
    chime("message");
    notify(t("says", { name: seats[latest.seat].name, text: textOf(latest) }));
  }

  panel() {
    this.unread = false;
    /** @param {object} body */
    const send = (body) =>
      this.sitting.asSeat(this.sitting.table?.seat ?? -1, "messages", { body });
    const field = h("input", {
      class: "field",
      key: "message",
      maxlength: MOST_LETTERS,
      autocomplete: "off",
      enterkeyhint: "send",
      placeholder: t("write"),
      "aria-label": t("write"),
    });
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      const text = field.value.trim();
      field.value = "";
      if (text && !(await send({ text }))) field.value ||= text;
    };
    const phrases = /** @type {(keyof typeof PHRASES)[]} */ (Object.keys(PHRASES)).map((phrase) =>
      h("button", { class: "button", key: phrase, onclick: () => send({ phrase }) }, t(phrase)),
    );
    return h(
      "div",
      { class: "talk" },
      this.#list,
      h("div", { class: "talk-phrases" }, phrases),
      h(
        "form",
        { class: "field-row", onsubmit },
        field,
        h("button", { class: "button", key: "send", type: "submit" }, t("send")),
      ),
    );
  }
}

/** @param {Message} message */
function textOf({ text, phrase }) {
  return text ?? t(/** @type {keyof typeof PHRASES} */ (phrase));
}
