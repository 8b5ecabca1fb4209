// Drives Firefox and WebKit as Debian builds them, which Playwright cannot: https://w3c.github.io/webdriver/
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, type TestContext } from "vitest";
import { scratchFolder, start } from "./command.ts";
import { nextFrameDrawn } from "./human-pace.ts";
import { skipForLackOf } from "./needs.ts";

export const KEYS = { end: "\uE010", down: "\uE015" };

const FIREFOX = {
  programs: ["firefox", "geckodriver"],
  remedy: "Install Firefox, and put geckodriver on the PATH. conda-forge has it.",
  async startDriver(port: number, env: Record<string, string>) {
    start("geckodriver", [`--port=${port}`, "--websocket-port=0"], { env });
  },
  capabilities: {
    "moz:firefoxOptions": {
      args: ["-headless"],
      // Without names, Firefox cannot call home. The site is at a numeric address.
      prefs: { "network.dns.disabled": true },
    },
  },
};

const WEBKIT = {
  programs: ["WebKitWebDriver", "Xvfb"],
  remedy: "On Debian or Ubuntu, install webkit2gtk-driver and xvfb.",
  async startDriver(port: number, env: Record<string, string>) {
    // WebKitGTK has no headless mode. Xvfb prints the display that it chose once it is ready.
    const { output } = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"]);
    await expect.poll(() => output.stdout).toMatch(/^\d+\n/);
    const display = { DISPLAY: `:${output.stdout.trim()}`, GDK_BACKEND: "x11" };
    start("WebKitWebDriver", [`--port=${port}`], { env: { ...env, ...display } });
  },
  capabilities: {},
};

export const BROWSERS = { Firefox: FIREFOX, WebKit: WEBKIT };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function send(method: string, url: string, body?: object) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Opens a browser with a fresh profile, until the test ends. */
export async function openBrowser(name: keyof typeof BROWSERS, context: TestContext) {
  const { programs, remedy, startDriver, capabilities } = BROWSERS[name];
  if (programs.some((program) => spawnSync(program, ["--version"]).error))
    skipForLackOf(context, remedy);
  const port = await freePort();
  await startDriver(port, { HOME: scratchFolder() });
  const driver = `http://127.0.0.1:${port}`;
  await expect.poll(() => send("GET", `${driver}/status`)).toMatchObject({ ready: true });
  const { sessionId } = await send("POST", `${driver}/session`, {
    capabilities: { alwaysMatch: capabilities },
  });
  const session = `${driver}/session/${sessionId}`;
  onTestFinished(() => send("DELETE", session));
  const post = (command: string, body = {}) => send("POST", `${session}/${command}`, body);

  /** Runs a function in the page, and gives what it returns or resolves to. */
  const evaluate = (script: (...args: never[]) => unknown, ...args: unknown[]) =>
    post("execute/sync", { script: `return (${script})(...arguments)`, args });

  async function act(type: string, actions: object[]) {
    await post("actions", { actions: [{ type, id: type, actions }] });
    await evaluate(nextFrameDrawn);
  }

  return {
    evaluate,
    open: (url: string) => post("url", { url }),
    reload: () => post("refresh"),
    resize: (width: number, height: number) => post("window/rect", { width, height }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    /** The text of the first match, or null. */
    text: (selector: string) =>
      evaluate((selector) => document.querySelector(selector)?.textContent ?? null, selector),
    /** Clicks with the mouse where the first match is, so whatever covers it gets the click. */
    async click(selector: string) {
      const middle = await evaluate((selector) => {
        const element = document.querySelector(selector);
        element?.scrollIntoView({ block: "nearest" });
        const box = element?.getBoundingClientRect();
        return (
          box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) }
        );
      }, selector);
      if (!middle) return;
      const actions = [
        { type: "pointerMove", duration: 0, ...middle },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await act("pointer", actions);
    },
    press(value: string) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return act("key", actions);
    },
  };
}
