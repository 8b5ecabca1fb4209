// All that runs inside the sandbox, bundled into one script for a browser's worker and for Node.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import rules from "../../python/gridcade/games.py?raw";
import { answerLine } from "../games/service.ts";
import type { BotRequest, GuestRequest, PythonFiles } from "../workshop/sandbox.ts";
import botRunner from "./bot.py?raw";
import { answerAsBot } from "./javascript-bot.ts";
import runner from "./runner.py?raw";

const BYTES_A_PAGE = 2 ** 16;
const MOST_MEMORY = 2 ** 29;

type Pyodide = Awaited<ReturnType<typeof loadPyodide>>;

let pyodide: Pyodide | undefined;

// Python then raises MemoryError, where it could otherwise take 4 GiB.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages: number): number {
  if (this.buffer.byteLength + pages * BYTES_A_PAGE > MOST_MEMORY) throw new RangeError();
  return grow.call(this, pages);
};

/** Without a snapshot, Python starts from nothing and returns one, which makes later starts quick. */
async function startPython({ wasm, stdlib, snapshot }: PythonFiles): Promise<unknown> {
  // There is no network in here, so Pyodide's two requests are answered from the bytes.
  const fetch = async (url: URL): Promise<Response> =>
    new Response(new Uint8Array(String(url).endsWith(".wasm") ? wasm : stdlib), {
      headers: { "Content-Type": "application/wasm" },
    });
  Object.assign(globalThis, { fetch });
  pyodide = await loadPyodide({
    indexURL: "https://python.invalid/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
    ...(snapshot ? { _loadSnapshot: new Uint8Array(snapshot) } : { _makeSnapshot: true }),
  });
  if (snapshot) return null;
  pyodide.runPython(runner);
  return pyodide.makeMemorySnapshot();
}

let pythonBot: ((action: string, text: string) => string) | undefined;

/** The rules call back into JavaScript, which a snapshot cannot hold, so they are offered only now. */
function answerAsPythonBot({ action, text }: BotRequest): string | undefined {
  if (!pythonBot) {
    pyodide?.runPython(botRunner);
    pyodide?.globals.get("offer_rules")(rules, (line: string) => answerLine(line));
    pythonBot = pyodide?.globals.get("answer_as_bot");
  }
  return pythonBot?.(action, text);
}

async function answer(request: GuestRequest): Promise<unknown> {
  if (request.type === "start") return startPython(request.files);
  if (request.type === "bot")
    return request.language === "python" ? answerAsPythonBot(request) : answerAsBot(request);
  return pyodide?.globals.get("answer")(request.actions);
}

Object.assign(globalThis, {
  answer: (request: GuestRequest): Promise<unknown> =>
    answer(request).then(
      (value) => ({ value }),
      (error) => ({ crash: String(error) }),
    ),
});
