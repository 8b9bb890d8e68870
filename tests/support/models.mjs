// Models that TensorFlow saved, for the tests in Node and in Chromium.
import { readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { zipSync } from "fflate";
import { filesIn, root } from "../../scripts/lib/project.mjs";

/** @param {string} name */
export const modelPath = (name) => join(root, "tests/models", name);

/**
 * Its files, by their paths inside it after `prefix`.
 * @param {string} name
 */
export function modelFiles(name, prefix = "") {
  const paths = filesIn(`tests/models/${name}`, /./).map((path) => join(root, path));
  return Object.fromEntries(
    paths
      .filter((path) => statSync(path).isFile())
      .map((path) => [prefix + relative(modelPath(name), path), readFileSync(path)]),
  );
}

/**
 * As macOS packs a folder.
 * @param {string} name
 */
export function zippedModel(name) {
  const clutter = { [`__MACOSX/${name}/._saved_model.pb`]: Uint8Array.of(0, 5, 22, 7) };
  return Buffer.from(zipSync({ ...clutter, ...modelFiles(name, `${name}/`) }));
}

/**
 * A text GraphDef in which `y` is one op of a float32 placeholder.
 * @param {string} op
 */
export const unaryGraph = (op, x = "x", y = "y") => `
node { name: ${JSON.stringify(x)} op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } } }
node { name: ${JSON.stringify(y)} op: "${op}" input: ${JSON.stringify(x)} attr { key: "T" value { type: DT_FLOAT } } }`;

/** A loop of TensorFlow 1's kind, which turns for as long as its input `go` is true. */
export const ENDLESS_GRAPH = `
versions { producer: 2129 }
node { name: "go" op: "Placeholder" attr { key: "dtype" value { type: DT_BOOL } } attr { key: "shape" value { shape {} } } }
node { name: "enter" op: "Enter" input: "go" attr { key: "frame_name" value { s: "loop" } } T }
node { name: "merge" op: "Merge" input: ["enter", "next"] attr { key: "N" value { i: 2 } } T }
node { name: "test" op: "LoopCond" input: "merge" }
node { name: "switch" op: "Switch" input: ["merge", "test"] T }
node { name: "body" op: "Identity" input: "switch:1" T }
node { name: "next" op: "NextIteration" input: "body" T }
node { name: "end" op: "Exit" input: "switch" T }`.replaceAll(
  " T ",
  ' attr { key: "T" value { type: DT_BOOL } } ',
);

/**
 * A text SavedModel with a meta graph for each set of tags. Each has one signature, whose output
 * `key` is the index of the meta graph.
 * @param {string[][]} tagSets
 */
export function constantModel(tagSets, key = "index") {
  const metaGraph = (/** @type {string[]} */ tags, /** @type {number} */ index) => `meta_graphs {
    meta_info_def { tags: ${JSON.stringify(tags)} }
    graph_def { node {
      name: "c" op: "Const" attr { key: "dtype" value { type: DT_INT32 } }
      attr { key: "value" value { tensor { dtype: DT_INT32 int_val: ${index} } } }
    } }
    signature_def { key: "s" value { outputs { key: "${key}" value { name: "c:0" dtype: DT_INT32 } } } }
  }`;
  return tagSets.map(metaGraph).join("\n");
}
