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
  await Promise.all([
    build({
      ...shared,
      entryPoints: { tracelab: "browser.ts", worker: "worker/main.ts" },
      minify: true,
    }),
    build({
      ...shared,
      entryPoints: { node: "node.ts", cli: "cli/main.ts" },
      platform: "node",
      plugins: [lazyNodeModules],
    }),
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
    plugins: [
      {
        name: "live",
        setup: (build) =>
          build.onResolve({ filter: /^\.\/live\.js$/ }, () => ({
            path: "./assets/live.js",
            external: true,
          })),
      },
    ],
  });
}

export async function bundle() {
  await withProgress("bundle the API", bundleApi);
  await runStep("declare its types", [npmProgram("tsc"), "--project", "bindings/js"]);
  await runStep("bundle the playground", [npmProgram("vite"), "build", "web"]);
  await withProgress("bundle the elements", bundleElements);
}
