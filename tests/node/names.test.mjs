import assert from "node:assert/strict";
import { test } from "node:test";
import { readText } from "../../scripts/lib/project.mjs";
import { tracelab } from "../support/cli.mjs";

const sections = readText("docs/names.md")
  .split("\n## ")
  .slice(1)
  .map((section) => section.match(/[\w.]+/g) ?? []);
const modules = (sections.pop() ?? []).slice("Standard modules".split(" ").length);
const listed = sections.flatMap(([space, ...names]) => names.map((name) => `${space}.${name}`));

/** @param {string[]} lines */
function run(lines) {
  const { stdout, stderr } = tracelab(["run", "--quiet", "-"], lines.join("\n"));
  assert.equal(stderr, "");
  return stdout;
}

test("every name and module that the manual lists is there", () => {
  assert.ok(listed.includes("tf.function") && modules.includes("math"));
  const imports = `import keras, numpy as np, tensorflow as tf, ${modules.join(", ")}`;
  assert.equal(run([imports, ...listed, "print('all found')"]), "all found\n");
});

test("the manual lists every public name of tf", () => {
  const exported = run(["from tensorflow._core import exported_names", "print(*exported_names())"]);
  const paths = exported
    .trim()
    .split(" ")
    .map((name) => `tf.${name}`);
  const missing = paths.filter((path) => !path.includes("._") && !listed.includes(path));
  assert.deepEqual(missing, [], "Run scripts/list_supported_names.py.");
});
