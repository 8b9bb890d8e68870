// Where things are in the checkout.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} file relative to the root */
export function readText(file) {
  return readFileSync(join(root, file), "utf8");
}

/**
 * The files under `folder` whose paths match, relative to the root and sorted.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export function filesIn(folder, pattern) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .map((path) => join(folder, path))
    .filter((path) => pattern.test(path))
    .sort();
}

/**
 * The program that an npm dependency installs.
 * @param {string} name
 */
export function npmProgram(name) {
  return join(root, "node_modules", ".bin", name);
}
