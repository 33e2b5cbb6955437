// A link to hand to another device: as a QR code, as text to copy, or through the share menu.

import { h, redraw, svg } from "../shared/dom.js";
import { reasonFor, request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { aboutServer } from "../shell/server.js";
import { loadStyles } from "../shell/styles.js";
import { phoneControls } from "./phones.js";
import { t } from "./words.js";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
const LOOK_AGAIN_MS = 2000;
const LONGEST_SCANNED = 500;

/** @param {string} page such as `table/ID` */
export function shareBox(page) {
  const [before, linked, after] = [h("div"), h("div", { class: "share" }), h("div")];
  const box = h("div", { class: "share share-parts" }, before, linked, after);
  const showControls = phoneControls(before, after, () => draw(0));
  const local = LOOPBACK.test(location.hostname);
  let [drawnLink, draws, inSight, timer] = ["", 0, false, 0];

  /** @param {number} freshMs */
  async function draw(freshMs) {
    const turn = ++draws;
    const [about] = await Promise.all([
      aboutServer(freshMs),
      loadStyles(new URL("./phones.css", import.meta.url)),
    ]);
    const onlyHere = local && !about.address;
    const link = linkTo(page, (local && about.address) || location.href, onlyHere);
    const scanned = !onlyHere && link.length <= LONGEST_SCANNED;
    const code = link !== drawnLink && scanned && (await qrCode(link));
    if (turn !== draws) return;
    if (link !== drawnLink) redraw(linked, code, linkRow(link));
    drawnLink = link;
    showControls(about, onlyHere);
  }

  // A phone may get through, the Wi-Fi may change, or another tab may press the button.
  async function keepUp() {
    clearTimeout(timer);
    if (!inSight || !box.isConnected) return;
    timer = window.setTimeout(keepUp, LOOK_AGAIN_MS);
    if (!document.hidden && drawnLink) await draw(LOOK_AGAIN_MS / 2).catch(() => {});
  }

  draw(local ? LOOK_AGAIN_MS : Infinity).then(
    async () => {
      if (!(await aboutServer()).phones) return;
      new IntersectionObserver((entries) => {
        inSight = entries.at(-1)?.isIntersecting ?? false;
        keepUp();
      }).observe(box);
    },
    (error) => linked.append(h("p", { role: "alert" }, reasonFor(error))),
  );
  return box;
}

/**
 * @param {string} page
 * @param {string} base
 * @param {boolean} onlyHere
 */
function linkTo(page, base, onlyHere) {
  const link = new URL(`#/${page}`, base);
  // Without this, LINE opens the link in a browser of its own, where the seat would be left.
  link.search = onlyHere ? "" : "openExternalBrowser=1";
  return link.href;
}

/** @param {string} text */
async function qrCode(text) {
  const { size, path } = await request("qr", { body: { text } });
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("qr") },
    svg("path", { d: path }),
  );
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
