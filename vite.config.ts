import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the site work under any path.
  base: "./",
  // As a module, a worker can fetch the rarely needed parts of its code late.
  worker: { format: "es" },
  build: { outDir: "../../dist/web", emptyOutDir: true },
});
