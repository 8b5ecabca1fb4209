import { defineConfig } from "vite";

// Node takes about a millisecond for each module, so the twenty of `gridcade lines` become one.
export default defineConfig({
  build: {
    ssr: "src/cli/lines.ts",
    outDir: "dist",
    emptyOutDir: false,
    rolldownOptions: {
      // The rest of the command must know its errors by their class.
      external: (id) => id.endsWith("engine/errors.ts"),
      makeAbsoluteExternalsRelative: false,
      output: {
        entryFileNames: "cli/lines.js",
        chunkFileNames: "cli/lines-[name].js",
        paths: (id) => (id.endsWith("engine/errors.ts") ? "../engine/errors.js" : id),
      },
    },
  },
});
