// Fetches the sandbox's files, and gives each guest a worker of its own in the frame of sandbox.html.
import files from "virtual:sandbox-files";
import { ValueError } from "../../engine/errors.ts";
import { type PythonHost, preparePython, type SandboxHost } from "../../workshop/sandbox.ts";

/** In milliseconds. A download that brings nothing for this long has failed. */
const PATIENCE = 30_000;
/** A frame that has loaded says so at once, if its script may run. */
const TIME_TO_GREET = 5_000;

export const PYTHON_BYTES = files.wasm.size + files.stdlib.size;

type OnBytes = (count: number) => void;

/** Python is compiled from the bytes, so the content type that the host gives does not matter. */
async function fetchFile(name: keyof typeof files, onBytes?: OnBytes): Promise<Uint8Array> {
  const { path, size } = files[name];
  const stalled = new AbortController();
  let timer = 0;
  function keepWaiting(): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => stalled.abort(), PATIENCE);
  }
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      keepWaiting();
      onBytes?.(chunk.length);
      controller.enqueue(chunk);
    },
  });
  try {
    keepWaiting();
    const response = await fetch(path, stalled);
    if (!response.ok) throw new ValueError(`The site answered ${response.status} for ${path}.`);
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (bytes.byteLength === size) return new Uint8Array(bytes);
    throw new ValueError(`The site sent something else for ${path}. A web filter may block it.`);
  } catch (error) {
    if (error instanceof ValueError) throw error;
    throw new ValueError("The download failed. Check the connection.");
  } finally {
    clearTimeout(timer);
  }
}

/** The frame stays for as long as the page does, so that a later run needs no network. */
async function openFrame(): Promise<Window> {
  const frame = Object.assign(document.createElement("iframe"), {
    src: "sandbox.html",
    hidden: true,
  });
  const listening = new AbortController();
  const inner = await new Promise<Window | undefined>((resolve) => {
    function onMessage({ source }: MessageEvent): void {
      const sandbox = frame.contentDocument?.querySelector("iframe")?.contentWindow;
      if (sandbox && source === sandbox) resolve(sandbox);
    }
    addEventListener("message", onMessage, listening);
    frame.onload = () => setTimeout(resolve, TIME_TO_GREET);
    setTimeout(resolve, PATIENCE);
    document.body.append(frame);
  });
  listening.abort();
  if (inner) return inner;
  frame.remove();
  throw new ValueError(
    "sandbox.html did not start. The connection may be lost, or the site's security policy may forbid its script.",
  );
}

async function makeHost(): Promise<SandboxHost> {
  const script = new TextDecoder().decode(await fetchFile("guest"));
  const sandboxWindow = await openFrame();
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-workshop"));
  return {
    connect(onReply): ReturnType<SandboxHost["connect"]> {
      const [requests, control] = [new MessageChannel(), new MessageChannel()];
      for (const { port1 } of [requests, control]) port1.onmessage = ({ data }) => onReply(data);
      sandboxWindow.postMessage(script, "*", [requests.port2, control.port2]);
      return {
        send: (request) => requests.port1.postMessage(request),
        close(): void {
          control.port1.postMessage("end");
          requests.port1.close();
        },
      };
    },
    startTimer(milliseconds, onTime): () => void {
      const timer = setTimeout(onTime, milliseconds);
      return () => clearTimeout(timer);
    },
  };
}

let opening: Promise<SandboxHost> | undefined;

/** Rejects with a ValueError that names the cause, and can then be tried again. */
export function openSandbox(): Promise<SandboxHost> {
  opening ??= makeHost().catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

export async function startPython(onBytes: OnBytes): Promise<PythonHost> {
  const [host, wasm, stdlib] = await Promise.all([
    openSandbox(),
    fetchFile("wasm", onBytes),
    fetchFile("stdlib", onBytes),
  ]);
  return preparePython(host, { wasm, stdlib });
}
