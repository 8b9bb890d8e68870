// Holds each folder of src/ to the layers that it reaches in src/CMakeLists.txt.
import { Failure } from "../lib/failure.mjs";
import { filesIn, readText } from "../lib/project.mjs";

/** @typedef {Map<string, Set<string>>} Reach each layer, with all that it may include */

const KERNEL_LIBRARIES = ["xtensor", "xtl", "xsimd"];

/**
 * @param {string} cmake
 * @returns {Reach}
 */
export function parseLayers(cmake) {
  /** @type {Reach} */
  const reach = new Map();
  for (const [, words = ""] of cmake.matchAll(/^tracelab_layer\(([^)]*)\)/gm)) {
    const [layer = "", ...lower] = words.trim().split(/\s+/);
    reach.set(layer, new Set([layer, ...lower.flatMap((name) => [...(reach.get(name) ?? [])])]));
  }
  return reach;
}

/**
 * @param {Reach} reach
 * @param {string} file a path such as src/graph/node.h
 * @param {string} text
 */
export function forbiddenIncludes(reach, file, text) {
  const layer = file.split("/")[1] ?? "";
  return text.split("\n").flatMap((line, index) => {
    const [, quote, header = ""] = /^\s*#\s*include\s*(["<])([^">]+)/.exec(line) ?? [];
    const [folder = "", ...rest] = header.split("/");
    const isOurs = reach.has(folder) || (quote === '"' && rest.length > 0);
    const allowed = KERNEL_LIBRARIES.includes(folder)
      ? layer === "kernels"
      : !isOurs || (reach.get(layer)?.has(folder) && !rest.includes(".."));
    return allowed ? [] : [`${file}:${index + 1}: ${layer}/ may not include ${header}`];
  });
}

export async function checkLayers() {
  const reach = parseLayers(readText("src/CMakeLists.txt"));
  const faults = filesIn("src", /\.(cpp|h)$/).flatMap((file) =>
    forbiddenIncludes(reach, file, readText(file)),
  );
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}
