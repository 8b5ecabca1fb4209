import { defineConfig, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { licences } from "./vite.licences.ts";

const offlineApp = VitePWA({
  strategies: "injectManifest",
  srcDir: "offline/worker",
  filename: "service-worker.ts",
  injectManifest: { globPatterns: ["**/*.{html,js,css,svg,txt,woff2}"], rollupFormat: "iife" },
  integration: {
    // The worker has a build of its own, which does not inherit the log level.
    configureCustomSWViteBuild(config): void {
      config.logLevel = "warn";
    },
  },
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

/** A module, and all the modules that cannot start without it. */
function usersOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const users = new Set([id]);
  for (const user of users) {
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return [...users];
}

function gamesAmong(modules: string[]): string[] {
  return [...new Set(modules.flatMap((id) => /(\w+)\/(?:ui|entry)\.ts$/.exec(id)?.[1] ?? []))];
}

// A few large files pack better than many small ones. A module goes to the first group that names it.
const groups: Rolldown.CodeSplittingGroup[] = [
  {
    debugName:
      "what every page needs, or several games; the real-time game needs no turn-based screen",
    name(id, graph): string | undefined {
      const users = usersOf(id, graph);
      const isInitial = users.some((user) => user.endsWith("/web/index.html"));
      const games = gamesAmong(users).sort();
      if (isInitial || (games.includes("drystone") && games.length > 1)) return "shell";
      return games.length > 1 ? "turn-based" : undefined;
    },
  },
  {
    debugName: "a game's rules, and what other pages borrow of its art and words",
    name: (id, graph) => gamesAmong(usersOf(id, graph))[0],
    minShareCount: 2,
  },
];

export default defineConfig({
  plugins: [licences, offlineApp],
  root: "src/web",
  // Relative addresses let the site work under any path.
  base: "./",
  // As a module, a worker can fetch the rarely needed parts of its code late.
  worker: {
    format: "es",
    // The coach's worker has every game's rules, so it gains nothing from the catalogue's late loading.
    rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
  },
  build: {
    // The oldest browsers that have all that the app uses. docs/browsers.md says what sets each.
    target: ["chrome111", "edge111", "firefox125", "safari16.4", "ios16.4"],
    outDir: "../../dist/web",
    emptyOutDir: true,
    modulePreload: {
      // A browser that cannot preload modules fetches them a moment later.
      polyfill: false,
      // Every visitor pays for these lists, so only a game has one. Styles are always listed.
      resolveDependencies: (file, imports) => (/\bui-/.test(file) ? imports : []),
    },
    rolldownOptions: { output: { codeSplitting: { groups } }, checks: { pluginTimings: false } },
  },
});
