import { defineConfig } from "vite";

// The server's pages name the entry points, so those carry no hash.
export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    // The first with light-dark(). Rewritten for older ones, it would miss the pages' colour scheme.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: {
        play: "src/play.tsx",
        diagrams: "src/diagrams.ts",
        design: "src/design.tsx",
        progress: "src/progress.ts",
      },
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
        assetFileNames: "[name][extname]",
      },
    },
  },
});
