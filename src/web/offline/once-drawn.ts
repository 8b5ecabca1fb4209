/** Lets the first page settle before any work in the background. */
const DELAY = 500;

/** The app draws nothing in `root` until its first page is ready to play. */
export function keepOfflineOnceDrawn(root: Element): void {
  // If the network is gone by then, the next visit tries again.
  const start = (): unknown =>
    import("./register.ts").then(
      ({ register }) => register(),
      () => undefined,
    );
  new MutationObserver((_, observer) => {
    observer.disconnect();
    setTimeout(start, DELAY);
  }).observe(root, { childList: true });
}
