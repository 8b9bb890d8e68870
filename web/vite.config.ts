import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  build: {
    outDir: "../dist",
    // The engine and its API are there already, and the page uses those very files.
    emptyOutDir: false,
    target: "es2023",
    modulePreload: { polyfill: false },
    rolldownOptions: {
      external: ["tracelab"],
      checks: { bundlerTimings: false },
      output: { paths: { tracelab: "../tracelab.js" } },
    },
  },
  worker: { format: "es" },
});
