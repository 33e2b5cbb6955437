// Brings a drawn table up to date by changing only what differs. Laying out and painting a whole
// table afresh takes several times longer than a tap may.

import { byKey, listen, listenersOf, nodes } from "./dom.js";

/** @type {WeakMap<Node, string>} */
const contents = new WeakMap();
/** @type {Map<string, Element>} left over from the last patch, whose twins were on the page */
const leftOver = new Map();

/**
 * For a large part with no listeners, such as a card's face: while it stays the same, it is
 * neither built nor compared again.
 * @template {Element} Part
 * @param {string} content names everything that `build` draws from
 * @param {() => Part} build
 */
export function steady(content, build) {
  const part = /** @type {Part | undefined} */ (leftOver.get(content)) ?? build();
  leftOver.delete(content);
  contents.set(part, content);
  return part;
}

/**
 * Like `redraw`, but an element already in `root` stands in for its new twin, and takes over its
 * attributes and `on…` listeners. So what is passed in must not be held on to, or listened to in
 * any other way.
 * @param {Element} root
 * @param {import("./dom.js").Child[]} children
 */
export function patch(root, ...children) {
  const active = document.activeElement;
  const focused = root.contains(active) ? active?.getAttribute("data-key") : null;
  const wanted = new DocumentFragment();
  wanted.append(...nodes(children));
  leftOver.clear();
  patchChildren(root, wanted);
  if (focused && document.activeElement !== active) {
    byKey(root, focused)?.focus({ preventScroll: true });
  }
}

/**
 * What two nodes must share for one to stand in for the other.
 * @param {Node} node
 */
function likeness(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const name = node.getAttribute("data-key") ?? node.getAttribute("data-piece");
  return `${node.nodeName} ${name ?? node.getAttribute("class")?.split(" ", 1)[0]}`;
}

/**
 * @param {Element} parent
 * @param {ParentNode} model
 */
function patchChildren(parent, model) {
  const spare = [...parent.childNodes];
  const likenesses = spare.map(likeness);
  const children = [...model.childNodes].map((wanted) => {
    const at = likenesses.indexOf(likeness(wanted));
    if (at < 0) return wanted;
    likenesses.splice(at, 1);
    const [twin] = spare.splice(at, 1);
    patchNode(twin, wanted);
    return twin;
  });
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function patchNode(node, model) {
  if (!(node instanceof Element && model instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  const content = contents.get(model);
  if (content !== undefined && content === contents.get(node)) {
    leftOver.set(content, model);
    return;
  }
  if (content === undefined) contents.delete(node);
  else contents.set(node, content);
  listen(node, listenersOf(model));
  if (node instanceof SVGElement && node.isEqualNode(model)) return;
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const name of model.getAttributeNames()) {
    const value = model.getAttribute(name) ?? "";
    if (node.getAttribute(name) === value) continue;
    // Through the CSSOM, because the content security policy forbids style attributes.
    if (name === "style") /** @type {HTMLElement} */ (node).style.cssText = value;
    else node.setAttribute(name, value);
  }
  // A custom element draws its own insides.
  if (!node.localName.includes("-")) patchChildren(node, model);
}
