// axe finds nothing serious in any view, light or dark, wide or narrow.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousViolations } from "../support/accessibility.mjs";
import { linkTo, playgrounds, shows } from "../support/playground.mjs";

const open = await playgrounds();

const code = `import tensorflow as tf
from tracelab import blocks
blocks.FunctionBlock(tf.square).transform([1.0])

@tf.function(reduce_retracing=True)
def f(x):  # every kind of output, call and finding
    print("tracing")
    if tf.size(x) > 1:
        tf.print(x * 1)
    return x

for argument in ([1.0], [1.0], [1.0, 2.0], [1]):
    f(tf.constant(argument))
raise ValueError("the end")`;

/** Each tab, with text that shows that its view is ready. */
const VIEWS = {
  Graph: "Greater",
  Optimizer: "removed",
  AutoGraph: "ag__.if_stmt",
  Unroller: "StatelessWhile",
  Run: "Ops by thread",
  Blocks: "thread 0",
};

for (const [colorScheme, width] of /** @type {const} */ ([
  ["light", 1440],
  ["dark", 1440],
  ["light", 390],
  ["dark", 390],
])) {
  test(`every view passes axe, ${colorScheme}, at ${width} px`, async (t) => {
    const lab = await open(t, "", { colorScheme, viewport: { width, height: 900 } });
    await lab.editor.waitFor();
    const found = await seriousViolations(lab.page);

    await lab.go(linkTo({ code }));
    await shows(lab.remarks, /ValueError/);
    await lab.editor.getByText("size").click();
    found.push(...(await seriousViolations(lab.page)));
    for (const [title, ready] of Object.entries({ "Trace cache": "with", ...VIEWS })) {
      await lab.showTab(title);
      const panel = lab.page.getByRole("tabpanel", { name: title, exact: true });
      await panel.getByText(ready).first().waitFor();
      found.push(...(await seriousViolations(lab.page)));
    }
    assert.deepEqual([...new Set(found)], []);
  });
}
