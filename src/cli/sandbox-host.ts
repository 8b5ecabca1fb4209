// Gives each guest a process of its own, with no rights and an empty environment.
import { type ChildProcess, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import {
  type Connection,
  type PythonHost,
  preparePython,
  type SandboxHost,
} from "../workshop/sandbox.ts";

/** The site has Python's files already, so the package needs no second copy. */
const ASSETS = new URL("../web/assets/", import.meta.url);

function asset(name: string): Buffer {
  const file = readdirSync(ASSETS).find((each) => each.startsWith(`workshop-${name}-`));
  return readFileSync(new URL(file ?? name, ASSETS));
}

const children = new Set<ChildProcess>();

// A guest that is busy would not notice that its parent has gone.
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
});

function processHost(): SandboxHost {
  const script = asset("guest").toString();
  const flags = [
    process.allowedNodeEnvironmentFlags.has("--permission")
      ? "--permission"
      : "--experimental-permission",
    "--disallow-code-generation-from-strings",
    // A check is over before V8's optimising pays, so only code that runs for long gets it.
    "--wasm-tiering-budget=1000000000",
    "--input-type=module",
    // Given as text, the child needs the right to read no file at all, not even its own.
    `--eval=${readFileSync(new URL("sandbox-child.js", import.meta.url), "utf8")}`,
  ];
  return {
    connect(onReply): Connection {
      const child = spawn(process.execPath, flags, {
        env: {},
        stdio: ["ignore", "ignore", "ignore", "ipc"],
        serialization: "advanced",
        windowsHide: true,
      });
      children.add(child);
      child.on("message", onReply);
      child.on("error", ({ message }) => onReply({ crash: message }));
      child.on("exit", () => {
        children.delete(child);
        onReply({ crash: "its process ended" });
      });
      child.send(script);
      return { send: (request) => child.send(request), close: () => child.kill("SIGKILL") };
    },
    startTimer(milliseconds, onTime): () => void {
      const timer = setTimeout(onTime, milliseconds);
      return () => clearTimeout(timer);
    },
  };
}

export function startPython(): Promise<PythonHost> {
  return preparePython(processHost(), { wasm: asset("wasm"), stdlib: asset("stdlib") });
}
