import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import solid from "vite-plugin-solid";

const WALNUT = "#2a1c13";

/** The service worker checks each file against its hash, so a captive portal's page is never cached as ours. */
function withIntegrity<Entry extends { url: string }>(entries: Entry[]): { manifest: Entry[] } {
  const hashOf = (url: string): string =>
    createHash("sha256")
      .update(readFileSync(join(import.meta.dirname, "dist/web", url)))
      .digest("base64");
  return { manifest: entries.map((entry) => ({ ...entry, integrity: `sha256-${hashOf(entry.url)}` })) };
}

const GAMES = readdirSync(join(import.meta.dirname, "shared/games"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The games whose rules import a module, however indirectly. */
function gamesUsing(id: string, graph: Rolldown.ChunkingContext): string[] {
  const users = new Set([id]);
  for (const user of users) for (const next of graph.getModuleInfo(user)?.importers ?? []) users.add(next);
  return GAMES.filter((game) => [...users].some((user) => user.endsWith(`shared/games/${game}/game.ts`)));
}

/** What several games' rules import. In the first game's chunk, it would make every other game load that one. */
const isSharedRule = (id: string, graph: Rolldown.ChunkingContext): boolean =>
  /shared\/(engine|space|skirmish)\//.test(id) && gamesUsing(id, graph).length > 1;

/** The parts of the mechanics that lobbies need, or games that use no more of them. */
const BASIC_MECHANICS = /shared\/mechanics\/(activation\/(points|schemas)|control\/(fields|ratings|tests))/;

/** The rules, and not the screens, that Gunfight and rulesets both use. */
const MECHANICS = /shared\/mechanics\/(activation\/(activation|state)|control\/(memory|phase|words))\.ts/;

/** What the home page shares with a game's screen. In that screen's chunk, it would make home load the board. */
const HOME_AND_PLAY =
  /web\/(art\/picture|play\/(contract|menu\/(menu|settings-item))|push\/subscription|session\/games)\./;

/** Every screen shows odds, and one game's bot reads them. */
const ODDS = /shared\/skirmish\/(chance|forecast|outcomes)/;

/**
 * Each chunk takes the modules that match, and all that they import and no earlier chunk has taken. Left to
 * itself the bundler makes a hundred small files, which compress badly and queue for connections.
 */
const CHUNKS = [
  { name: "boot", tags: ["$initial" as const] },
  {
    name: (id: string, graph: Rolldown.ChunkingContext) =>
      id.endsWith("web/main.tsx") || BASIC_MECHANICS.test(id) || isSharedRule(id, graph) ? "app" : null,
  },
  { name: "common", test: (id: string) => HOME_AND_PLAY.test(id) || ODDS.test(id) },
  { name: "mechanics", test: (id: string) => MECHANICS.test(id) },
  ...GAMES.map((id) => ({ name: `${id}-lobby`, test: `shared/games/${id}/lobby.ts` })),
  ...GAMES.map((id) => ({ name: id, test: `shared/games/${id}/game.ts` })),
  // A slow phone takes 20 ms to load even the smallest file from its cache, and a game's screen would be fifty.
  { name: "play", test: /web\/(play\/game-screen|screens\/broken)\.tsx|shared\/skirmish\// },
];

/** What a player waits for on a first visit. Only its imports are fetched ahead, since the list weighs on the lobby. */
const AWAITED = /\/(home|screens|play)-/;

/** The boot script imports the app. Naming it first in the page saves a round trip, and a new connection. */
function preloadApp(): Plugin {
  return {
    name: "preload-app",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler(_html, { bundle = {} }) {
        const app = Object.values(bundle).find((file) => file.type === "chunk" && file.name === "app");
        if (app?.type !== "chunk") throw new Error("The build has no app chunk");
        const link = (rel: string, file: string) => ({
          tag: "link",
          attrs: { rel, crossorigin: true, href: `/${file}` },
          injectTo: "head-prepend" as const,
        });
        const styles = [...(app.viteMetadata?.importedCss ?? [])];
        return [link("modulepreload", app.fileName), ...styles.map((file) => link("stylesheet", file))];
      },
    },
  };
}

/** Has Chromium compile what a game opens with in the background, and not function by function on the page's thread. */
function compileAhead(): Plugin {
  const wanted = ["app", "play", "screens", ...GAMES];
  return {
    name: "compile-ahead",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === "chunk" && wanted.includes(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}

export default defineConfig({
  root: join(import.meta.dirname, "web"),
  cacheDir: join(import.meta.dirname, ".cache/vite"),
  plugins: [
    solid(),
    preloadApp(),
    compileAhead(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "sw",
      filename: "sw.ts",
      // The page registers it, since an update must never reload in the middle of a decision.
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ["**/*.{html,js,css,woff2,svg,png,txt}"],
        rollupFormat: "iife",
        manifestTransforms: [withIntegrity],
      },
      manifest: {
        id: "/",
        name: "Sandtable",
        short_name: "Sandtable",
        description: "Miniatures skirmish games on phones, with the rules enforced",
        lang: "en-GB",
        categories: ["games"],
        display: "standalone",
        theme_color: WALNUT,
        background_color: WALNUT,
        icons: [
          { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
  // Yjs's logger for browsers brings a schema library with it, and its other one does not.
  resolve: { alias: { "lib0/logging": join(import.meta.dirname, "node_modules/lib0/logging.node.js") } },
  worker: { format: "es" },
  build: {
    outDir: "../dist/web",
    // web/public/supported.js tells older browsers so, in the words of index.html.
    target: ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox121"],
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      resolveDependencies: (file, imports) => (AWAITED.test(file) ? imports : []),
    },
    reportCompressedSize: false,
    license: { fileName: "licences.txt" },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
});
