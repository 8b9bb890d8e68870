// The peers are no dependencies of the project: they go to the user's cache when first needed.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { runQuietly } from "../../../scripts/lib/command.mjs";
import { cache } from "../../../scripts/lib/toolchain.mjs";

/** @typedef {any} Foreign A value from a peer, whose types the checker cannot see. */

const folder = resolve(cache, "peers");
const manifest = join(folder, "package.json");

/** @param {string | URL} file */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

export const load = createRequire(manifest);

/** @param {string[]} parts */
export const packageFile = (...parts) => join(folder, "node_modules", ...parts);

export async function installPeers() {
  const dependencies = readJson(new URL("versions.json", import.meta.url));
  const installed = Object.entries(dependencies).every(([name, version]) => {
    const file = packageFile(name, "package.json");
    return existsSync(file) && readJson(file).version === version;
  });
  if (installed) return;
  console.error(`Installing the peers in ${folder}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(manifest, JSON.stringify({ private: true, dependencies }));
  await runQuietly(["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit"]);
}
