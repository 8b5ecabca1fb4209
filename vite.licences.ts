import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Listed here because no one bundle sees them all: the workers and the font are built apart. */
const IN_THE_SITE = [
  "@codemirror/autocomplete",
  "@codemirror/commands",
  "@codemirror/lang-javascript",
  "@codemirror/lang-python",
  "@codemirror/language",
  "@codemirror/state",
  "@codemirror/streamparser",
  "@codemirror/view",
  "@exodus/bytes",
  "@fontsource/fredoka",
  "@lezer/common",
  "@lezer/highlight",
  "@lezer/javascript",
  "@lezer/lr",
  "@lezer/python",
  "@marijn/find-cluster-break",
  "@noble/hashes",
  "@preact/signals",
  "@preact/signals-core",
  "@scure/base",
  "@zip.js/zip.js",
  "crelt",
  "fflate",
  "idb",
  "leven",
  "preact",
  "style-mod",
  "tetris-fumen",
  "valibot",
  "w3c-keyname",
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
];

const textOf = (path: string): string =>
  readFileSync(new URL(path, import.meta.url), "utf8").trim();

const notice = (name: string, text: string): string =>
  `${name}\n${"=".repeat(name.length)}\n\n${text}\n`;

function noticeOf(name: string, folder: string): string {
  const files = readdirSync(new URL(folder, import.meta.url));
  const file = files.find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file.`);
  return notice(name, textOf(folder + file));
}

/** Pyodide's package has no licence file, for itself or for what is inside it. */
function pythonNotices(): string[] {
  const { version } = JSON.parse(textOf("node_modules/pyodide/package.json"));
  const { python } = JSON.parse(textOf("node_modules/pyodide/pyodide-lock.json")).info;
  return [
    notice(
      `Pyodide ${version}`,
      `The files assets/workshop-* hold Pyodide, under the licence below. Its source is at
https://github.com/pyodide/pyodide/tree/${version}

${textOf("licences/mpl-2.0.txt")}`,
    ),
    notice(
      `CPython ${python}`,
      `Pyodide holds CPython, built for WebAssembly and without some of its modules. The changes are in
the folder cpython of Pyodide's source. The notices of the software within CPython are at
https://docs.python.org/3/license.html

${textOf("licences/cpython.txt")}`,
    ),
    notice(
      "Emscripten",
      `Pyodide was built with Emscripten, and holds its runtime, used here under the licence below. That
includes parts of Node.js and of musl, whose notices are in https://github.com/emscripten-core/emscripten

${textOf("licences/emscripten.txt")}`,
    ),
  ];
}

/** The font's and the libraries' licences ask that their notices go wherever the site does. */
export const licences: Plugin = {
  name: "licences",
  generateBundle(): void {
    const notices = IN_THE_SITE.map((name) => noticeOf(name, `node_modules/${name}/`));
    const source = [noticeOf("gridcade", "./"), ...notices, ...pythonNotices()].join("\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};
