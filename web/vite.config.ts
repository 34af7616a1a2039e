import { defineConfig } from "vite";

// The server's pages name the entry points, so those carry no hash.
export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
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
