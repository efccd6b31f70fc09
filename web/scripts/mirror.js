// An unseen element over each of the game's widgets, for screen readers, keys and a phone's keyboard.

import { element } from "./page.js";
import { wake } from "./waking.js";

/**
 * @typedef {object} Widget As `Element` in `platform/tab.rs`.
 * @property {string} id
 * @property {"button" | "field" | "text" | "group"} kind
 * @property {string} name
 * @property {string} value
 * @property {number} longest
 * @property {boolean} takesLists
 * @property {[number, number, number, number]} bounds
 * @property {boolean} isDisabled
 * @property {boolean} isChosen
 * @property {boolean} hasFocus
 * @property {Widget[]} children
 */

/** @typedef {{ id: string, wish: "click" | "focus" | "fill", text?: string }} Request */

const TAGS = { button: "button", field: "input", text: "p", group: "div" };
/** What takes more is prose, and no name. */
const LONGEST_NAME = 16;

/** @type {Request[]} */
const requests = [];
/** @type {Map<string, { node: HTMLElement, widget?: Widget }>} */
let shown = new Map();
/** While the game moves the focus, it needs no telling. */
let isFollowing = false;

/** @returns {Request[]} */
export function takeRequests() {
  return requests.splice(0);
}

/**
 * @param {Event} event
 * @param {Request["wish"]} wish
 */
function ask({ target }, wish) {
  if (!(target instanceof HTMLElement) || isFollowing) return;
  const text = wish === "fill" && target instanceof HTMLInputElement ? target.value : undefined;
  requests.push({ id: target.dataset.id ?? "", wish, text });
  wake();
}

export function listenToMirror() {
  const mirror = element("mirror");
  // A real press has gone to the canvas, and its click must not count twice.
  let isPressed = false;
  addEventListener("pointerdown", () => (isPressed = true), true);
  addEventListener("click", (event) => {
    if (mirror.contains(/** @type {Node} */ (event.target)) && !(isPressed && event.detail > 0)) ask(event, "click");
    isPressed = false;
  });
  mirror.addEventListener("focusin", (event) => event.target instanceof HTMLButtonElement && ask(event, "focus"));
  mirror.addEventListener("input", (event) => ask(event, "fill"));
}

/**
 * @param {HTMLElement} node
 * @param {Widget} widget
 * @param {Widget | undefined} before
 */
function update(node, widget, before) {
  const [left, top, width, height] = widget.bounds.map((pixels) => `${pixels}px`);
  if (widget.kind !== "group") Object.assign(node.style, { left, top, width, height });
  if (widget.name !== before?.name) {
    if (widget.kind === "button" || widget.kind === "text") node.textContent = widget.name;
    else node.setAttribute("aria-label", widget.name);
  }
  if (node instanceof HTMLButtonElement) {
    node.disabled = widget.isDisabled;
    if (widget.isChosen) node.setAttribute("aria-pressed", "true");
    else node.removeAttribute("aria-pressed");
  }
  // While it is being typed into, the field is ahead of the game.
  if (node instanceof HTMLInputElement && widget.value !== before?.value && requests.length === 0) {
    if (node.value !== widget.value) node.value = widget.value;
  }
}

/**
 * @param {Widget} widget
 * @returns {HTMLElement}
 */
function create(widget) {
  const node = document.createElement(TAGS[widget.kind]);
  node.dataset.id = widget.id;
  if (widget.kind === "group") node.setAttribute("role", "group");
  if (node instanceof HTMLInputElement) {
    const autocapitalize = widget.longest > LONGEST_NAME && !widget.takesLists ? "sentences" : "words";
    Object.assign(node, { maxLength: widget.longest, autocapitalize, enterKeyHint: "done" });
    node.toggleAttribute("data-takes-lists", widget.takesLists);
  }
  return node;
}

/** @param {Widget[]} widgets */
export function showElements(widgets) {
  const [old, hadFocus] = [shown, element("mirror").contains(document.activeElement)];
  /** @type {HTMLElement | undefined} */
  let toFocus;
  /** @type {(parent: HTMLElement, children: Widget[]) => void} */
  const fill = (parent, children) => {
    const nodes = children.map((widget) => {
      const key = widget.kind + widget.id;
      const { node, widget: before } = old.get(key) ?? { node: create(widget) };
      update(node, widget, before);
      if (widget.kind === "group") fill(node, widget.children);
      if (widget.hasFocus ? !before?.hasFocus : widget.kind === "field" && !before) toFocus = node;
      shown.set(key, { node, widget });
      return node;
    });
    // Moving an element would take its focus, so the strays go first.
    for (const child of [...parent.children]) if (!nodes.includes(/** @type {HTMLElement} */ (child))) child.remove();
    nodes.forEach((node, at) => parent.children[at] === node || parent.insertBefore(node, parent.children[at] ?? null));
  };
  shown = new Map();
  isFollowing = true;
  fill(element("mirror"), widgets);
  if (hadFocus && !element("mirror").contains(document.activeElement)) toFocus ??= element("board");
  toFocus?.focus({ preventScroll: true });
  isFollowing = false;
}
