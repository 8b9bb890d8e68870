// Fills dist/, which is at once the npm package and the playground's site.
import { chmodSync, copyFileSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { runStep } from "../lib/command.mjs";
import { withProgress } from "../lib/progress.mjs";
import { filesIn, npmProgram, root } from "../lib/project.mjs";

const dist = join(root, "dist");

export function collectEngine() {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, "engine"), { recursive: true });
  for (const file of filesIn("build/wasm/engine", /\.(js|json|wasm)$/)) {
    copyFileSync(join(root, file), join(dist, "engine", basename(file)));
  }
}

async function bundleApi() {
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
    build({ ...shared, entryPoints: { node: "node.ts", cli: "cli/main.ts" }, platform: "node" }),
    build({ ...shared, entryPoints: { testing: "testing.ts" } }),
  ]);
  chmodSync(join(dist, "cli.js"), 0o755);
}

export async function bundle() {
  await withProgress("bundle the API", bundleApi);
  await runStep("declare its types", [npmProgram("tsc"), "--project", "bindings/js"]);
  if (existsSync(join(root, "web"))) {
    await runStep("bundle the playground", [npmProgram("vite"), "build", "web"]);
  }
}
