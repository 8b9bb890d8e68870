// Installs whatever is missing. Nothing here may import an npm package, as none may be there yet.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runStep } from "./command.mjs";
import { Failure } from "./failure.mjs";
import { root } from "./project.mjs";
import { ensureToolchain } from "./toolchain.mjs";

/** @param {string} folder */
function manifestOf(folder) {
  const path = join(root, folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

function checkNode() {
  const oldest = manifestOf(".").engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
    throw new Failure(`Tracelab needs Node ${oldest} or later, and this is ${process.version}.`);
  }
}

async function ensureNpmPackages() {
  const complete = Object.entries(manifestOf(".").devDependencies).every(
    ([name, version]) => manifestOf(join("node_modules", name))?.version === version,
  );
  if (complete) return;
  await runStep("npm packages", ["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit"]);
}

export async function setUp() {
  checkNode();
  const toolchain = await ensureToolchain();
  await ensureNpmPackages();
  return toolchain;
}
