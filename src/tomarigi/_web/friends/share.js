// A link to hand to another device: as a QR code, as text to copy, or through the share menu.

import { h, svg } from "../shared/dom.js";
import { reasonFor, request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { aboutServer } from "../shell/server.js";
import { t } from "./words.js";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;

/** @param {string} page such as `table/ID` */
export function shareBox(page) {
  const box = h("div", { class: "share" });
  contents(page).then(
    (parts) => box.append(...parts),
    (error) => box.append(h("p", { role: "alert" }, reasonFor(error))),
  );
  return box;
}

/** @param {string} page */
async function contents(page) {
  const { address } = await aboutServer();
  const local = LOOPBACK.test(location.hostname);
  const link = new URL(`#/${page}`, (local && address) || location.href).href;
  if (local && !address) {
    const command = h("code", {}, "tomarigi serve --lan");
    return [h("p", { class: "share-warning" }, t("onlyHere"), command), linkRow(link)];
  }
  const { size, path } = await request("qr", { body: { text: link } });
  const code = svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("qr") },
    svg("path", { d: path }),
  );
  return [code, linkRow(link)];
}

/** @param {string} url */
function linkRow(url) {
  const field = h("input", {
    class: "field",
    readonly: true,
    value: url,
    "aria-label": t("link"),
    onfocus: () => field.select(),
  });
  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      notify(t("copied"));
    } catch {
      // Plain HTTP on a home network has no clipboard API.
      field.focus();
      notify(t(document.execCommand("copy") ? "copied" : "copyByHand"));
    }
  }
  // Closing the share menu rejects, and is no fault.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div",
    { class: "field-row" },
    field,
    h("button", { class: "button", key: "copy", onclick: copy }, t("copy")),
    "share" in navigator && h("button", { class: "button", onclick: share }, t("share")),
  );
}

/**
 * A link that is made only once it is asked for.
 * @param {string} key
 * @param {string} title
 * @param {() => Node[]} content
 */
export function folded(key, title, content) {
  const details = h("details", { class: "folded" }, h("summary", { key }, title));
  details.addEventListener("toggle", () => details.append(...content()), { once: true });
  return details;
}
