// "Let phones join": the host opens the home network, picks an address, and closes it again.

import { byKey, h, redraw } from "../shared/dom.js";
import { language } from "../shared/i18n.js";
import { t } from "./words.js";

/** @import { About, Phones } from "../shell/server.js" */

const PATIENCE_MS = 10_000;
const HELP_AFTER_MS = 30_000;

/**
 * @param {HTMLElement} before what comes before the link
 * @param {HTMLElement} after
 * @param {() => Promise<void>} lookAgain
 * @returns {(about: About, onlyHere: boolean) => void} draws them
 */
export function phoneControls(before, after, lookAgain) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const status = h("p", { class: "phones-status", role: "status" });
  let [drawn, pressing, reached] = ["", false, false];
  before.className = after.className = "phones";

  /**
   * @param {Phones} phones
   * @param {string} action
   * @param {string} nextKey what takes the focus if the control goes
   */
  async function press(phones, action, nextKey) {
    if (pressing) return;
    pressing = true;
    refusal.textContent = "";
    refusal.textContent = await flip(phones, action);
    if (refusal.textContent) drawn = ""; // the list of addresses goes back to the true one
    await lookAgain().catch(() => {});
    pressing = false;
    if (document.activeElement === document.body && before.parentElement) {
      byKey(before.parentElement, nextKey)?.focus({ preventScroll: true });
    }
  }

  /** @param {Phones | null} phones */
  function closed(phones) {
    const caption = h("p", {}, t("onlyHere"));
    if (!phones) return [h("p", { class: "share-warning" }, t("askTheHost")), caption];
    if (!phones.choices.length) {
      return [h("p", { class: "share-warning" }, t("noNetwork")), caption];
    }
    const onclick = () => press(phones, "open", "copy");
    return [
      h("button", { class: "button primary", key: "let phones", onclick }, t("letPhonesJoin")),
      refusal,
      h("p", {}, t("opensHome")),
      caption,
    ];
  }

  /**
   * @param {Phones} phones
   * @param {URL} address
   */
  function opened(phones, address) {
    const help = advice(phones, address);
    setTimeout(() => (help.open ||= !reached), HELP_AFTER_MS);
    const onclick = () => press(phones, "close", "let phones");
    return [
      status,
      phones.choices.length > 1 &&
        picker(phones, address, (ip) => press(phones, `open?ip=${ip}`, "own address")),
      refusal,
      help,
      phones.can_close &&
        h("button", { class: "button", key: "close to phones", onclick }, t("closeToPhones")),
    ];
  }

  return ({ address, phones }, onlyHere) => {
    reached = phones?.reached ?? false;
    const news = t(reached ? "gotThrough" : "nobodyYet");
    if (status.textContent !== news) status.textContent = news;
    status.classList.toggle("reached", reached);
    // Looking again must not shut the list of addresses, or the advice, under the host's hand.
    const wanted = JSON.stringify([address, phones?.choices, phones?.switch]);
    if (wanted === drawn) return;
    drawn = wanted;
    redraw(before, onlyHere && closed(phones));
    redraw(after, phones && address && opened(phones, new URL(address)));
  };
}

/**
 * @param {Phones} phones
 * @param {string} action
 * @returns {Promise<string>} why it failed, or nothing
 */
async function flip(phones, action) {
  const url = new URL(action, phones.switch);
  url.searchParams.set("lang", language());
  try {
    const reply = await fetch(url, { method: "POST", signal: AbortSignal.timeout(PATIENCE_MS) });
    return reply.ok ? "" : (await reply.json()).detail;
  } catch {
    return t("switchUnreachable");
  }
}

/**
 * @param {Phones} phones
 * @param {URL} address
 * @param {(ip: string) => unknown} choose
 */
function picker({ choices }, address, choose) {
  const list = h(
    "select",
    { class: "field", key: "own address", onchange: () => choose(list.value) },
    choices.map(({ ip, adapter }) =>
      h("option", { value: ip, selected: ip === address.hostname }, `${ip} (${adapter})`),
    ),
  );
  return h("label", { class: "field-row" }, t("ownAddress"), list);
}

/**
 * @param {Phones} phones
 * @param {URL} address
 */
function advice({ choices }, { port }) {
  // This browser is on the server's computer, so its system is the firewall's.
  const system = navigator.userAgent.match(/Windows|Mac/)?.[0];
  const firewall = { Windows: t("firewallWindows"), Mac: t("firewallMac") }[system ?? ""];
  const steps = [
    t("sameWifi"),
    firewall ?? t("firewallOther", { port: port || "80" }),
    t("noVpn"),
    choices.length > 1 && t("tryAnother"),
  ];
  return h(
    "details",
    { class: "folded" },
    h("summary", { key: "phone help" }, t("nobodyGetsThrough")),
    h(
      "ol",
      {},
      steps.map((step) => step && h("li", {}, step)),
    ),
  );
}
