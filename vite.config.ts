import { defineConfig, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { licences } from "./vite.licences.ts";
import { sandbox } from "./vite.sandbox.ts";

const offlineApp = VitePWA({
  strategies: "injectManifest",
  srcDir: "offline/worker",
  filename: "service-worker.ts",
  injectManifest: {
    globPatterns: ["**/*.{html,js,css,svg,txt,woff2,wasm,zip}"],
    maximumFileSizeToCacheInBytes: 2 ** 24,
    rollupFormat: "iife",
  },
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
    description: "Free grid games, with no ads and no accounts.",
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

const BIG_GAMES = ["bubbles", "tinselmoth", "drystone"];

/** The games that cannot start without a module. The files are cut to suit the three big ones. */
function gamesUsing(
  id: string,
  graph: Rolldown.ChunkingContext,
): { big: string[]; small: string[] } {
  const ids = usersOf(id, graph).flatMap(
    (user) => /([\w-]+)\/(?:ui\.ts|entry\.ts|(?<=tag\/)screen\.tsx)$/.exec(user)?.[1] ?? [],
  );
  const games = [...new Set(ids)].sort();
  return {
    big: games.filter((game) => BIG_GAMES.includes(game)),
    small: games.filter((game) => !BIG_GAMES.includes(game)),
  };
}

// A few large files pack better than many small ones. A module goes to the first group that names it.
const groups: Rolldown.CodeSplittingGroup[] = [
  {
    debugName:
      "what every page needs, or several games; the real-time game needs no turn-based screen",
    name(id, graph): string | undefined {
      const isInitial = usersOf(id, graph).some((user) => user.endsWith("/web/index.html"));
      const { big } = gamesUsing(id, graph);
      if (isInitial || (big.includes("drystone") && big.length > 1)) return "shell";
      return big.length > 1 ? "turn-based" : undefined;
    },
  },
  // Tag's first screen needs the sea and the rules of lines, and not yet the board.
  { name: "sea", test: /\/(sea\.css|games\/bubbles\/(board|squares|rules|options)\.ts)$/ },
  {
    debugName: "a world's board, which its small games need without the big one's rules",
    name(id, graph): string | undefined {
      const { big, small } = gamesUsing(id, graph);
      if (big.length === 0) return small.length > 1 ? small.join("-") : undefined;
      return small.length > 0 ? `${big[0]}-world` : undefined;
    },
  },
  {
    debugName: "a game's rules, and what other pages borrow of its art and words",
    name(id, graph): string | undefined {
      const { big, small } = gamesUsing(id, graph);
      return big[0] ?? (small.join("-") || undefined);
    },
    minShareCount: 2,
  },
];

/** The offline cache tells the workshop's files by their names, and leaves them until it is opened. */
function chunkFileNames({ moduleIds }: Rolldown.PreRenderedChunk): string {
  const isWorkshop = moduleIds.some((id) => /\/src\/(web\/)?(workshop|marking)\//.test(id));
  return `assets/${isWorkshop ? "workshop-" : ""}[name]-[hash].js`;
}

export default defineConfig({
  plugins: [licences, sandbox(), offlineApp],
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
    // The editor is one large file, which only the workshop fetches.
    chunkSizeWarningLimit: 800,
    modulePreload: {
      // A browser that cannot preload modules fetches them a moment later.
      polyfill: false,
      // Every visitor pays for these lists, so only a game has one. Styles are always listed.
      resolveDependencies: (file, imports) => (/\bui-/.test(file) ? imports : []),
    },
    rolldownOptions: {
      output: { codeSplitting: { groups }, chunkFileNames },
      checks: { pluginTimings: false },
    },
  },
});
