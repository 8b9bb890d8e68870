// The graph-def viewer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, linkTo, playgrounds, shows } from "../support/playground.mjs";

const open = await playgrounds();

const BRANCHING = `import tensorflow as tf
total = tf.Variable(0.0)
@tf.function
def f(x):
    with tf.name_scope("prepare"):
        y = tf.exp(tf.abs(x))
    if y > 2.0:
        y = tf.sqrt(y)
    total.assign_add(y)
    return total + 0.0
f(tf.constant(1.0))`;

test("a node, its line and its text light each other", async (t) => {
  const lab = await open(t, linkTo({ code: BRANCHING }));
  await lab.boxes(/^Sqrt/).click();
  await shows(lab.litLine, ["y = tf.sqrt(y)"]);
  await shows(lab.page.getByRole("region", { name: "Chosen node" }), /cond\/Sqrt.*T float32/);

  await lab.button("GraphDef").click();
  await shows(lab.page.locator('tracelab-graph [aria-selected="true"]'), /op: "Sqrt"/);
  await lab.editor.getByText("assign_add").click();
  await lab.rows("GraphDef").getByText('op: "AssignAddVariableOp"').waitFor();
  await lab.editor.getByText("exp").click();
  await lab.rows("GraphDef").getByText('op: "Abs"').click();
  await lab.button("Picture").click();
  await eventually(() => lab.boxes(/^Abs/).getAttribute("aria-current"), "true");

  await lab.editor.getByText("sqrt").click();
  await eventually(() => lab.page.locator(".box.lit").allTextContents(), /Sqrt/);
});

test("captures, stateful ops and control edges are told apart", async (t) => {
  const lab = await open(t, linkTo({ code: BRANCHING }));
  await lab.boxes("Placeholder · captured").waitFor();
  await lab.boxes("AssignAddVariableOp · stateful").waitFor();
  assert.ok((await lab.page.locator(".arrow.control").count()) > 0);
  await lab.page.getByRole("switch", { name: "Hide bookkeeping" }).check();
  await eventually(() => lab.boxes(/^(Identity|NoOp)/).count(), 0);
});

test("scopes and bodies close by keyboard, and a search opens them again", async (t) => {
  const lab = await open(t, linkTo({ code: BRANCHING }));
  await lab.boxes(/^prepare$/).press("Enter");
  await lab.boxes("prepare, 2 ops").waitFor();
  await lab.boxes(/^StatelessIf/).press("Enter");
  await lab.page.keyboard.press("Enter");
  await eventually(() => lab.boxes(/^(Exp|Sqrt)/).count(), 0);

  await lab.page.getByLabel("Find a node").fill("sqrt");
  await eventually(() => lab.boxes(/^Sqrt/).getAttribute("aria-current"), "true");
});

test("the picture zooms, pans and fits", async (t) => {
  const lab = await open(t, linkTo({ code: BRANCHING }));
  const picture = lab.page.getByRole("group", { name: "Picture of" });
  const bounds = async () => (await picture.boundingBox()) ?? assert.fail();
  await lab.boxes(/^Sqrt/).waitFor();
  for (let times = 0; times < 4; ++times) await lab.button("Zoom in").click();
  const zoomed = await bounds();
  await lab.page.mouse.move(1200, 600);
  await lab.page.mouse.down();
  await lab.page.mouse.move(1200, 500);
  await lab.page.mouse.up();
  assert.equal(Math.round(zoomed.y - (await bounds()).y), 100);

  await lab.button("Fit").click();
  const pane = (await lab.page.locator("tracelab-picture").boundingBox()) ?? assert.fail();
  assert.ok(zoomed.height > pane.height && (await bounds()).height <= pane.height);
});

test("two traces are compared", async (t) => {
  const code = `import tensorflow as tf
@tf.function
def f(x, scale):
    return x * scale if scale < 3 else tf.sin(x * scale)
f(tf.ones([2]), 2.0)
f(tf.ones([2]), 3.0)`;
  const lab = await open(t, linkTo({ code }));
  await lab.page.getByLabel("Compare with", { exact: true }).selectOption("against #1");
  await lab.boxes("Sin, Sin, added").waitFor();
  await lab.boxes("y = 2.0, changed").waitFor();
  await lab.boxes("y = 3.0, changed").waitFor();
});

test("a graph is saved as SVG and as text", async (t) => {
  const lab = await open(t, "#lesson=tracing");
  await lab.boxes(/^Mul/).waitFor();
  const text = await lab.download(() => lab.button("Save as .pbtxt").click());
  assert.match(text, /^node \{\n {2}name: "x"\n {2}op: "Placeholder"/);

  const file = await lab.download(() => lab.button("Save as SVG").click());
  await lab.page.goto(`data:image/svg+xml,${encodeURIComponent(file)}`);
  const input = await lab.page.getByText("Placeholder").boundingBox();
  const product = await lab.page.getByText("Mul", { exact: true }).boundingBox();
  assert.ok(input && product && input.y + input.height < product.y);
});

test("a graph of 20,000 ops folds its repeats, and its lists draw what is in view", async (t) => {
  const code = `import tensorflow as tf
@tf.function
def f(x):
    for _ in range(10_000):
        x = x + 1
    return x
f(tf.constant(0))`;
  const lab = await open(t, linkTo({ code }));
  await lab.boxes("AddV2 × 9,999 more").waitFor();
  assert.equal(await lab.boxes().count(), 4);

  await lab.page.getByLabel("Find a node").fill("add_7777");
  await lab.boxes(/^AddV2, add_7777,/).waitFor();
  assert.ok((await lab.boxes().count()) < 100);

  for (const [form, list] of /** @type {const} */ ([
    ["Ops", "Operations"],
    ["GraphDef", "GraphDef"],
  ])) {
    await lab.button(form).click();
    await shows(lab.rows(list), /add_7777/);
    assert.ok((await lab.rows(list).count()) < 100);
  }
});
