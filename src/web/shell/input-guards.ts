// What holds for the focus, taps and keys on every page, so that no screen has to see to it.

export const DOUBLE_TAP_TIME = 300;
/** The pixels that may lie between the two taps of a double tap. */
const DOUBLE_TAP_SLOP = 24;

const GAME = ".page:not(.paper)";
/** Where the focus belongs, best first: the way on from a result, the board, and the title. */
const PLACES = [
  `${GAME} .result:not([inert], .watched *) .primary`,
  `${GAME} main:not(.watched *) [tabindex="0"]`,
  `${GAME} h1`,
];

let hasChangedPage = false;
let lastFocused: Element | undefined;
let lastTap: { event: MouseEvent; control: Element } | undefined;
let lastKey: KeyboardEvent | undefined;

/** Gives the focus to the game as it opens, and catches it when its element is taken away. */
export function catchFocus(): void {
  const isLost = document.activeElement === document.body && !lastFocused?.isConnected;
  if (!isLost && document.activeElement?.localName !== "h1") return;
  // A first page without a game leaves the focus alone, so that Tab starts at its top.
  const selectors = lastFocused || hasChangedPage ? [...PLACES, "h1"] : PLACES;
  const place = selectors.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean);
  if (place === document.activeElement) return;
  // A ring that no key has asked for would only puzzle a player with a finger.
  const ring = !lastKey && matchMedia("(pointer: coarse)").matches && { focusVisible: false };
  place?.focus({ preventScroll: true, ...ring });
}

/** The second tap of a double tap must not act on what the first one brought under the finger. */
function guardTap(event: MouseEvent): void {
  const isClick = event.type === "click";
  // Keys and screen readers also make clicks.
  if (isClick && event.detail === 0) return;
  if (lastTap) {
    const { x, y, timeStamp } = lastTap.event;
    const isDouble =
      event.timeStamp - timeStamp < DOUBLE_TAP_TIME &&
      Math.hypot(event.x - x, event.y - y) < DOUBLE_TAP_SLOP;
    if (isDouble && !lastTap.control.contains(document.elementFromPoint(x, y))) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
  }
  if (!isClick) return;
  const control = event.target instanceof Element && event.target.closest("a, button, dialog");
  lastTap = control ? { event, control } : undefined;
}

/** A key that the page took is not the browser's while it repeats: Firefox would search for it. */
function guardKey(event: KeyboardEvent): void {
  if (!event.repeat) lastKey = event;
  else if (lastKey?.defaultPrevented && lastKey.code === event.code) event.preventDefault();
}

export function guardInput(): void {
  addEventListener("pointerdown", guardTap, true);
  addEventListener("click", guardTap, true);
  addEventListener("keydown", guardKey, true);
  addEventListener("hashchange", () => {
    hasChangedPage = true;
  });
  addEventListener("focusin", () => {
    lastFocused = document.activeElement ?? undefined;
  });
}
