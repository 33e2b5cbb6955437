// Builders for elements. Strings always become text nodes, so nobody's words can become markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * Attributes by name; null and undefined are left out, and so is false outside `aria-*`. Also:
 * `class` may be a list with falsy gaps; `key` is a name that is stable across redraws;
 * `vars` sets custom properties (`{ "--row": 2 }`); `onclick` and the like add listeners.
 * @typedef {{
 *   class?: string | (string | false | null | undefined)[],
 *   key?: string,
 *   vars?: Record<string, string | number>,
 *   onclick?: (event: MouseEvent) => unknown,
 *   onkeydown?: (event: KeyboardEvent) => unknown,
 *   [name: string]: unknown,
 * }} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  if (tag === "button") element.setAttribute("type", "button");
  fill(element, props, children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function svg(tag, props = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  fill(element, props, children);
  return element;
}

/**
 * Replace what is in `root`. Keyed elements keep their focus and scroll position.
 * @param {Element} root
 * @param {Child[]} children
 */
export function redraw(root, ...children) {
  const active = document.activeElement;
  const focused = root.contains(active) ? active?.getAttribute("data-key") : null;
  // Asking for a scroll position lays the page out, so buttons, which have none, are not asked.
  const scrolled = [...root.querySelectorAll("[data-key]:not(button)")]
    .filter((element) => element.scrollLeft || element.scrollTop)
    .map((element) => ({
      key: element.getAttribute("data-key") ?? "",
      left: element.scrollLeft,
      top: element.scrollTop,
    }));
  root.replaceChildren(...nodes(children));
  for (const { key, left, top } of scrolled) byKey(root, key)?.scrollTo(left, top);
  if (focused) byKey(root, focused)?.focus({ preventScroll: true });
}

/**
 * @param {ParentNode} root
 * @param {string} key
 * @returns {HTMLElement | null}
 */
export function byKey(root, key) {
  return root.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Props} props
 * @param {Child[]} children
 */
function fill(element, { class: classes, key, vars = {}, ...attributes }, children) {
  if (Array.isArray(classes)) element.setAttribute("class", classes.filter(Boolean).join(" "));
  else if (classes) element.setAttribute("class", classes);
  if (key) element.setAttribute("data-key", key);
  // Through the CSSOM, because the content security policy forbids style attributes.
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(name, `${value}`);
  /** @type {Listeners} */
  const own = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) {
      if (value) own[name.slice(2)] = /** @type {EventListener} */ (value);
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else {
      element.setAttribute(name, `${value}`);
    }
  }
  listen(element, own);
  if (children.length > 0) element.append(...nodes(children));
}

/** @typedef {Record<string, EventListener>} Listeners by type of event */

/** @type {WeakMap<EventTarget, Listeners>} */
const listeners = new WeakMap();

/** @param {EventTarget} element */
export function listenersOf(element) {
  return listeners.get(element) ?? {};
}

/**
 * These take the place of the element's `on…` listeners.
 * @param {Element} element
 * @param {Listeners} own
 */
export function listen(element, own) {
  const types = Object.keys(own);
  if (types.length > 0) listeners.set(element, own);
  else listeners.delete(element);
  for (const type of types) element.addEventListener(type, hear);
}

/**
 * @this {Element}
 * @param {Event} event
 */
function hear(event) {
  listenersOf(this)[event.type]?.(event);
}

/** @param {Child[]} children */
export function nodes(children) {
  return children
    .flat(3)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : `${child}`));
}
