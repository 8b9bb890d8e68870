// The manual's samples run, and print what it says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { filesIn, readText } from "../../scripts/lib/project.mjs";
import { node, tracelab } from "../support/cli.mjs";

const NODE_SAMPLE =
  /^```js\n(import [^\n]*"(?:tracelab|node:).*?)^```\n(?:\n```text\n(.*?)^```)?/gms;

test("the Python samples", () => {
  const { status, stdout } = tracelab(["check", "README.md", ...filesIn("docs", /\.md$/)]);
  assert.equal(status, 0, stdout);
});

for (const page of ["docs/api.md", "docs/models.md", "docs/testing.md"]) {
  test(`the JavaScript samples of ${page}`, () => {
    const samples = [...readText(page).matchAll(NODE_SAMPLE)];
    assert.notEqual(samples.length, 0);
    for (const [, sample = "", output = ""] of samples) {
      const result = node(["--input-type=module", "--eval", sample]);
      assert.deepEqual(result, { status: 0, stdout: output, stderr: "" });
    }
  });
}
