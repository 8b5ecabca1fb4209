// Playwright makes its own pages count as always in sight, so this tab is driven past it.
import type { CDPSession, Page } from "@playwright/test";

export interface Tab {
  readonly send: CDPSession["send"];
  hide(): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Opens an address in a window of its own, in the same browser as `beside`. */
export async function openPlainTab(beside: Page, url: string): Promise<Tab> {
  const root = await beside.context().browser()?.newBrowserCDPSession();
  if (!root) throw new Error("The page has no browser.");
  const { targetId } = await root.send("Target.createTarget", { url, newWindow: true });
  const { sessionId } = await root.send("Target.attachToTarget", { targetId, flatten: false });
  const { windowId } = await root.send("Browser.getWindowForTarget", { targetId });
  const waiting: ((result: never) => void)[] = [];
  root.on("Target.receivedMessageFromTarget", ({ message }) => {
    const { id, result } = JSON.parse(message);
    // A call that fails, as one does while the page is replaced, has an empty result.
    waiting[id - 1]?.((result ?? { result: {} }) as never);
  });
  return {
    send: (method, params) =>
      new Promise((resolve, reject) => {
        const message = JSON.stringify({ id: waiting.push(resolve), method, params });
        root.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
      }),
    hide: () =>
      root.send("Browser.setWindowBounds", { windowId, bounds: { windowState: "minimized" } }),
    close: () => root.send("Target.closeTarget", { targetId }),
  };
}
