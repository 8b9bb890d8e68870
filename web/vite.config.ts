import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  build: {
    outDir: "../dist",
    // The engine and its API are there already, and the page uses those very files.
    emptyOutDir: false,
    license: { fileName: "licenses.md" },
    target: "es2023",
    modulePreload: { polyfill: false },
    rolldownOptions: {
      external: ["tracelab"],
      checks: { bundlerTimings: false },
      input: { index: "index.html", frame: "embed.html", live: "embed/live.ts" },
      // The elements' loader is bundled apart, and imports `live` by name.
      preserveEntrySignatures: "allow-extension",
      output: {
        paths: { tracelab: "../tracelab.js" },
        // Left alone, these would be a dozen files of a few hundred bytes, which compress badly.
        codeSplitting: {
          groups: [
            {
              name: "shared",
              test: /node_modules\/@?lit|\/web\/(ui|session)\/|\/views\/(view|panels|failure)\.ts|preload-helper|decorate/,
            },
            { name: "graph", test: /\/views\/graph\/(?!layout-worker)/ },
          ],
        },
        entryFileNames: ({ name }) => `assets/${name === "live" ? name : "[name]-[hash]"}.js`,
      },
    },
  },
  worker: { format: "es" },
});
