import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { licences } from "./vite.licences.ts";

const offlineApp = VitePWA({
  strategies: "injectManifest",
  srcDir: "offline/worker",
  filename: "service-worker.ts",
  injectManifest: { globPatterns: ["**/*.{html,js,css,svg,woff2}"], rollupFormat: "iife" },
  // The page registers the worker itself, once it can be played.
  injectRegister: false,
  // The system keeps the icon of an installed app.
  includeManifestIcons: false,
  manifest: {
    name: "gridcade",
    short_name: "gridcade",
    description: "Three free grid games, with no ads and no accounts.",
    theme_color: "#35309a",
    background_color: "#35309a",
    icons: [
      { src: "icons/plain-192.png", sizes: "192x192", type: "image/png" },
      { src: "icons/plain-512.png", sizes: "512x512", type: "image/png" },
      { src: "icons/maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

export default defineConfig({
  plugins: [licences, offlineApp],
  root: "src/web",
  // Relative addresses let the site work under any path.
  base: "./",
  // As a module, a worker can fetch the rarely needed parts of its code late.
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // A browser that cannot preload modules fetches them a moment later.
    modulePreload: { polyfill: false },
    // What every page needs packs better as one file, and so does what every game needs.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "shell", tags: ["$initial"] },
            { name: "play", test: /shell[\\/](tools|advice|score|sound|double-tap)\.tsx?$/ },
          ],
        },
      },
    },
  },
});
