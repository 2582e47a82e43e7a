import { join } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import solid from "vite-plugin-solid";

const WALNUT = "#2a1c13";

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
      injectManifest: { globPatterns: ["**/*.{html,js,css,woff2,svg,png}"], rollupFormat: "iife" },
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
  },
});
