// A button that sends a file to the server, whose one reader knows the encodings and the limits.

import { me } from "../people/device.js";
import { h } from "../shared/dom.js";
import { reasonFor, Refusal, request } from "./api.js";
import { t } from "./words.js";

const MOST_MEGABYTES = 2;

/**
 * @param {{ key: string, label: string, path: string, class?: string }} look
 * @param {(reply: any) => void} done
 * @param {(reason: string) => void} failed
 */
export function uploadButton({ key, label, path, class: extra }, done, failed) {
  const input = h("input", { type: "file", hidden: true, key: `${key} file`, onchange: send });
  async function send() {
    const [body] = input.files ?? [];
    input.value = ""; // so that the same file can be chosen again, once corrected
    if (!body) return;
    try {
      // Refused here, because a browser may drop the reply to an upload that was cut short.
      if (body.size > MOST_MEGABYTES * 1e6) {
        throw new Refusal(413, t("tooLarge", { n: MOST_MEGABYTES }));
      }
      done(await request(path, { body, token: me()?.token }));
    } catch (error) {
      failed(reasonFor(error));
    }
  }
  return [
    h("button", { class: ["button", extra], key, onclick: () => input.click() }, label),
    input,
  ];
}
