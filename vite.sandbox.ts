// The three files of the sandbox that runs pupils' code. The site and `gridcade check` share them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

const MODULE = "virtual:sandbox-files";

const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** One plain script, because the sandbox can fetch nothing and Node runs it without a loader. */
async function buildGuest(): Promise<Buffer> {
  const result = await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "no-address",
        enforce: "pre",
        // Otherwise Vite finds the .wasm beside Pyodide's script, and writes it into the bundle.
        transform: (code) => code.replaceAll("import.meta.url", '"https://python.invalid/"'),
      },
    ],
    build: {
      write: false,
      lib: { entry: pathOf("src/sandbox/guest.ts"), formats: ["iife"], name: "guest" },
      rolldownOptions: { external: ["ws", /^node:/] },
    },
  });
  const [bundle] = [result].flat();
  return Buffer.from(bundle && "output" in bundle ? bundle.output[0].code : "");
}

async function makeFiles(): Promise<{ name: string; path: string; bytes: Buffer }[]> {
  const files = {
    "guest.js": await buildGuest(),
    "wasm.wasm": readFileSync(pathOf("node_modules/pyodide/pyodide.asm.wasm")),
    "stdlib.zip": readFileSync(pathOf("node_modules/pyodide/python_stdlib.zip")),
  };
  return Object.entries(files).map(([file, bytes]) => {
    const [name = "", extension] = file.split(".");
    const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 8);
    return { name, path: `assets/workshop-${name}-${hash}.${extension}`, bytes };
  });
}

export function sandbox(): Plugin {
  let files: ReturnType<typeof makeFiles> | undefined;
  return {
    name: "sandbox",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id): Promise<string | undefined> {
      if (id !== `\0${MODULE}`) return undefined;
      files ??= makeFiles();
      const sizes = (await files).map(({ name, path, bytes }) => [
        name,
        { path, size: bytes.length },
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(sizes))};`;
    },
    async generateBundle(): Promise<void> {
      files ??= makeFiles();
      for (const { path, bytes } of await files)
        this.emitFile({ type: "asset", fileName: path, source: bytes });
    },
    configureServer({ middlewares }): void {
      middlewares.use(async ({ url }, response, next) => {
        const file = (await files)?.find(({ path }) => url === `/${path}`);
        if (file) response.end(file.bytes);
        else next();
      });
    },
  };
}
