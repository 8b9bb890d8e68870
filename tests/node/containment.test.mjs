// What a program cannot reach. files.test.mjs does the same for files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load, outputText, run } from "tracelab";
import { root } from "../../scripts/lib/project.mjs";
import { BUILDS } from "../support/programs.mjs";

test("nothing that leads to the network, a process or the host can be had", async () => {
  const modules = "socket ssl urllib.request http.client subprocess multiprocessing ctypes js";
  for (const source of [
    ...modules.split(" ").map((name) => `import ${name}`),
    ..."system popen fork execv kill putenv".split(" ").map((name) => `import os; os.${name}`),
    "import keras; keras.utils.get_file",
    "import tensorflow as tf; tf.load_op_library",
    "__import__('../../package')",
  ]) {
    const { failure } = await run(source);
    assert.match(
      `${failure?.type || failure?.kind}`,
      /^(unsupported|ModuleNotFoundError)$/,
      source,
    );
  }
});

test("a program neither sees nor changes the environment, or another program's", async (t) => {
  process.env.TRACELAB_TEST_OUTSIDE = "outside";
  const engine = await load();
  t.after(() => engine.dispose());
  const source = `import os, sys
print(dict(os.environ), os.getenv("TRACELAB_TEST_OUTSIDE"), hasattr(sys.modules["builtins"], "left"))
os.environ["TRACELAB_TEST_INSIDE"] = "inside"
sys.modules["builtins"].left = 1
sys.exit(3)`;
  for (const _ of [1, 2]) assert.equal(outputText(await engine.run(source)), "{} None False\n");
  assert.equal(process.env.TRACELAB_TEST_INSIDE, undefined);
  assert.equal(process.exitCode, undefined);
});

for (const build of BUILDS) {
  test(`the ${build} build is linked to no socket, process or evaluator`, () => {
    const glue = readFileSync(join(root, `dist/engine/${build}.js`), "utf8");
    assert.match(glue, /WebAssembly\.instantiate/);
    assert.doesNotMatch(
      glue,
      /WebSocket|child_process|node:(net|http|dgram)|\beval\(|new Function/,
    );
  });
}
