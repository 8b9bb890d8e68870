// Fills dist/, which is at once the npm package and the playground's site.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { runStep } from "../lib/command.mjs";
import { withProgress } from "../lib/progress.mjs";
import { npmProgram, root } from "../lib/project.mjs";

const dist = join(root, "dist");

/**
 * An `import` of one of Node's modules loads all that its getters name, which slows the start.
 * @type {import("esbuild").Plugin}
 */
const lazyNodeModules = {
  name: "lazy-node-modules",
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "node" }));
    build.onLoad({ filter: /./, namespace: "node" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

/**
 * Leaves some imports to other files of dist/. esbuild's own splitting would also break up what
 * every program needs, and each further file delays the start.
 * @param {Record<string, string>} files by the import's path as it is written
 * @returns {import("esbuild").Plugin}
 */
const leftTo = (files) => ({
  name: "left-to",
  setup: (build) =>
    build.onResolve({ filter: /^\./ }, ({ path }) =>
      path in files ? { path: files[path], external: true } : undefined,
    ),
});

export async function bundleApi() {
  const { build } = await import("esbuild");
  /** @type {import("esbuild").BuildOptions} */
  const shared = {
    absWorkingDir: join(root, "bindings/js"),
    outdir: dist,
    bundle: true,
    format: "esm",
    external: ["./engine/*"],
  };
  /** @type {(entryPoints: Record<string, string>, files?: Record<string, string>) => Promise<unknown>} */
  const forBrowsers = (entryPoints, files = {}) =>
    build({ ...shared, entryPoints, minify: true, plugins: [leftTo(files)] });
  /** @type {typeof forBrowsers} */
  const forNode = (entryPoints, files = {}) =>
    build({ ...shared, entryPoints, platform: "node", plugins: [lazyNodeModules, leftTo(files)] });
  const zip = { "./zip.js": "./zip.js" };
  await Promise.all([
    forBrowsers(
      { tracelab: "browser.ts", worker: "worker/main.ts", zip: "model/zip.ts" },
      { "./model/model.js": "./model.js" },
    ),
    forNode(
      { node: "node.ts", cli: "cli/main.ts" },
      { "./model/model.js": "./node-model.js", "./model/main.js": "./cli-model.js" },
    ),
    // They take the public classes from their entry points, so that `instanceof` holds.
    forBrowsers({ model: "model/model.ts" }, { ...zip, "../exports.js": "./tracelab.js" }),
    forNode({ "node-model": "model/model.ts" }, { ...zip, "../exports.js": "./node.js" }),
    forNode({ "cli-model": "cli/model/main.ts" }, zip),
    build({ ...shared, entryPoints: { testing: "testing.ts" } }),
  ]);
  chmodSync(join(dist, "cli.js"), 0o755);
}

/** One small file, which shares no chunk with the playground and so asks for none. */
async function bundleElements() {
  const { build } = await import("esbuild");
  await build({
    absWorkingDir: root,
    entryPoints: ["web/embed/elements.ts"],
    outdir: dist,
    bundle: true,
    format: "esm",
    minify: true,
    // Of Lit, it needs only the `css` tag.
    alias: { lit: "@lit/reactive-element/css-tag.js" },
    plugins: [leftTo({ "./live.js": "./assets/live.js" })],
  });
}

export async function bundle() {
  await withProgress("bundle the API", bundleApi);
  await runStep("declare its types", [npmProgram("tsc"), "--project", "bindings/js"]);
  await runStep("bundle the playground", [npmProgram("vite"), "build", "web"]);
  await withProgress("bundle the elements", bundleElements);
}
