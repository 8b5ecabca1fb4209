import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Listed here because no one bundle sees them all: the workers and the font are built apart. */
const IN_THE_SITE = [
  "@exodus/bytes",
  "@fontsource/fredoka",
  "@noble/hashes",
  "@preact/signals",
  "@preact/signals-core",
  "@scure/base",
  "fflate",
  "idb",
  "leven",
  "preact",
  "tetris-fumen",
  "valibot",
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
];

function noticeOf(name: string, path: string): string {
  const folder = new URL(path, import.meta.url);
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file.`);
  return `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(new URL(file, folder), "utf8").trim()}\n`;
}

/** The font's and the libraries' licences ask that their notices go wherever the site does. */
export const licences: Plugin = {
  name: "licences",
  generateBundle(): void {
    const notices = IN_THE_SITE.map((name) => noticeOf(name, `node_modules/${name}/`));
    const source = [noticeOf("gridcade", "./"), ...notices].join("\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};
