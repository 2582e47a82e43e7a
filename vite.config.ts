import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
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

export default defineConfig({
  root: join(import.meta.dirname, "web"),
  cacheDir: join(import.meta.dirname, ".cache/vite"),
  plugins: [
    solid(),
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
  worker: { format: "es" },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "licences.txt" },
  },
});
