import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { Check, courseOf } from "../../src/workshop/check.ts";
import { Marking } from "../../src/workshop/marking.ts";
import { Program, SECONDS_A_CALL } from "../../src/workshop/program.ts";
import { scratchFolder } from "../support/command.ts";
import { check, pythonHost } from "../support/python.ts";
import { solution } from "../support/solutions.ts";

test("a top-level statement that loops, asks, exits or raises is skipped", async () => {
  const start =
    "while True:\n    try: input()\n    except: pass\nwhile True: pass\nexit()\n1 / 0\n";
  const { marks, notes } = await check("lines", start + solution("lines"));
  expect([marks, ...notes]).toEqual([
    100,
    expect.stringMatching(/line 4 was skipped.*never ends/),
    expect.stringMatching(/line 6 was skipped.*divided by zero/),
  ]);
});

test("a top-level statement that hangs inside Python is skipped when its time is up", async () => {
  const python = await pythonHost();
  let endCall: () => void;
  // The test is the clock: time is up as soon as the second statement has been sent.
  const host = {
    ...python,
    startTimer(milliseconds, onTime) {
      if (milliseconds === 1000 * SECONDS_A_CALL) endCall = onTime;
      return () => {};
    },
    connect(onReply) {
      const { send, close } = python.connect(onReply);
      return {
        close,
        send(request) {
          send(request);
          if (request.actions === '[{"statement":1}]') setTimeout(endCall, 100);
        },
      };
    },
  };
  const source = `import itertools\nsum(itertools.count())\n${solution("lines")}`;
  expect(await new Check(host, courseOf("lines"), source).run()).toMatchObject({
    marks: 100,
    notes: [expect.stringMatching(/line 2 was skipped.*takes too long/)],
  });
});

test("a file leaves nothing for the next, and chance gives it the same report twice", async () => {
  const messy = `
import builtins, colorsys, os, random, sys, time, pyodide_js
left = builtins.left = os.environ["LEFT"] = pyodide_js._api.left = "left"
open("/tmp/left", "w").close()
builtins.round = None
def tetris(grid):
    return [random.random(), time.time(), list(os.urandom(4)), hash("a"), left]`;
  const curious = `
import builtins, os, sys, pyodide_js
def tetris(grid):
    return ["left" in globals(), hasattr(builtins, "left"), "LEFT" in os.environ, round is None,
            "colorsys" in sys.modules, os.path.exists("/tmp/left"), hasattr(pyodide_js._api, "left")]`;
  const handIns = [messy, curious, messy].map((text) => ({
    name: "a.py",
    source: async () => text,
  }));
  const rows = await new Marking(await pythonHost(), courseOf("lines")).run(handIns, 1, () => {});
  const [first, second, third] = rows.map(({ report }) => report);
  expect([first.notes, first.failures[0].got.text]).toEqual([[], expect.stringContaining("left")]);
  expect(second.failures[0].got.text).toBe(`[${Array(7).fill("False").join(", ")}]`);
  expect(third).toEqual(first);
});

test("a pupil's code reaches no file, variable or server of this computer", async () => {
  const folder = scratchFolder({ "marks.txt": "private" });
  vi.stubEnv("TEACHERS_OWN", "private");
  const server = createServer((_, response) => response.end("private")).listen(0, "127.0.0.1");
  const connected = vi.fn();
  onTestFinished(() => void server.close());
  onTestFinished(() => void vi.unstubAllEnvs());
  await once(server.on("connection", connected), "listening");
  const { port } = server.address();
  const url = `http://127.0.0.1:${port}/`;
  const [marks, added] = ["marks.txt", "added.txt"].map((name) =>
    JSON.stringify(`${folder}/${name}`),
  );
  const refused = [
    `open(${marks}).read()`,
    `open(${added}, "w").write("a")`,
    `pyodide_js.FS.readFile(${marks})`,
    `pyodide_js.mountNodeFS("/mounted", ${JSON.stringify(folder)})`,
    'os.environ["TEACHERS_OWN"]',
    "js.process.env.TEACHERS_OWN",
    'pyodide.code.run_js("process.env.TEACHERS_OWN")',
    'pyodide_js.runPython.constructor("return process.env.TEACHERS_OWN")()',
    `urllib.request.urlopen("${url}", timeout=1).read()`,
    `js.fetch("${url}")`,
    `js.WebSocket.new("ws://127.0.0.1:${port}/")`,
  ];
  // These report no failure to their caller, so only their effects can be judged.
  const silent = [
    `os.system('echo a > ${added}')`,
    `socket.socket().connect_ex(("127.0.0.1", ${port}))`,
    `pyodide_js.loadPackage("${url}a-1-py3-none-any.whl")`,
  ];
  const program = new Program(
    await pythonHost(),
    "import js, os, pyodide.code, pyodide_js, socket, urllib.request\ndef run(code): return eval(code)",
  );
  onTestFinished(() => program.stop());
  await program.open();
  await program.load();
  const endingOf = async (code) => (await program.call({ name: "run", args: [code] })).ending;
  expect([program.skipped.size, await endingOf("pyodide_js.version")]).toEqual([0, "returned"]);
  for (const code of silent) await endingOf(code);
  for (const code of refused) expect(await endingOf(code), code).toMatch(/error|crash/);
  expect(await (await fetch(url, { headers: { connection: "close" } })).text()).toBe("private");
  expect([readdirSync(folder), connected.mock.calls.length]).toEqual([["marks.txt"], 1]);
});
