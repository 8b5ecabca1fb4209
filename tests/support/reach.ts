// What must hold on any screen, whatever the window and the browser's settings.
import type { CDPSession, Page } from "@playwright/test";

const sessions = new WeakMap<Page, CDPSession>();

/** Sets the default font size, as the browser's settings do. */
export async function setFontSize(page: Page, standard: number) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send("Page.setFontSizes", { fontSizes: { standard } });
}

/** Runs in the page. Names each control that is covered or out of reach, and words that are cut. */
export function obstructions(): string[] {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const nameOf = (element) =>
    (element.ariaLabel || element.textContent || element.localName).slice(0, 30);
  const shows = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest("[inert], .unseen");
  const found = [];
  const page = document.documentElement;
  const scrolls = scope !== document.body || page.scrollHeight > page.clientHeight;
  for (const control of scope.querySelectorAll("a, button, input, select, textarea")) {
    if (!shows(control) || control.clientWidth < 2 || control.closest(".watched main")) continue;
    // A ladder scrolls inside its page, so each step must be in reach once it is scrolled to.
    if (control.closest(".climb")) control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getClientRects()[0];
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    const isScrolledAway =
      scrolls && (!top || top === scope || top.closest(".dialog-head, .notice"));
    if (isScrolledAway || (control.closest("label") ?? control).contains(top)) continue;
    found.push(`${nameOf(control)} is ${top ? `under ${nameOf(top)}` : "out of the window"}`);
  }
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (!shows(parent) || parent.closest("svg, .dial, [aria-hidden]")) continue;
    range.selectNode(texts.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    const room = (parent.closest(".btn, .card, .result, dialog") ?? page).getBoundingClientRect();
    if (
      width > 0 &&
      (left < Math.max(0, room.left) - 2 || right > Math.min(innerWidth, room.right) + 2)
    )
      found.push(`"${nameOf(parent)}" sticks out`);
  }
  return found;
}

/** Runs in the page. A page without a game may leave the focus alone until it is first used. */
export function hasFocusInSight(): boolean {
  const focused = document.activeElement;
  if (focused === document.body) return document.querySelector(".paper") !== null;
  return focused.checkVisibility({ visibilityProperty: true }) && !focused.closest("[inert]");
}

/**
 * Runs in the page, and does what Chrome's translation does to it: each text node, now and later,
 * gives way to a <font> with other words. Here those are the same words in capitals.
 */
export function translatePage() {
  function translate() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (texts.nextNode()) nodes.push(texts.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement.closest("font, svg, textarea")) continue;
      const font = document.createElement("font");
      font.textContent = node.data.toUpperCase();
      node.before(font);
      node.remove();
    }
  }
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => setTimeout(translate)).observe(document.body, changes);
  translate();
}
