// The trace cache simulator, and its reduce_retracing switch.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, linkTo, playgrounds, shows } from "../support/playground.mjs";
import { startStaticHost } from "../support/static-host.mjs";

const open = await playgrounds();
const host = await startStaticHost();
after(host.stop);

const DOUBLE = `import tensorflow as tf

@tf.function
def double(x):
    return x + x
`;

/** @param {string} shape */
const signature = (shape) => `x: TensorSpec(shape=${shape}, dtype=tf.float32)`;

for (const [build, base, label] of /** @type {const} */ ([
  ["threaded", "", /\d threads?/],
  ["single-threaded", host.url, /single-threaded/],
])) {
  test(`on the ${build} build, three lengths make three traces, or relax to None`, async (t) => {
    const lab = await open(t, base + linkTo({ code: DOUBLE }), { serviceWorkers: "block" });
    await shows(lab.page.getByRole("banner"), label);
    for (const length of ["1", "2", "3"]) await lab.callWithShape(length);
    await shows(lab.cache, [
      `#1 ${signature("(1,)")} 1`,
      `#2 ${signature("(2,)")} 1`,
      `#3 ${signature("(3,)")} 1`,
    ]);
    await shows(lab.page.locator(".counts"), ["3 traces, 2 with it"]);

    const edges = () => lab.page.locator(".tensor text").allTextContents();
    await lab.cache.nth(1).click();
    await eventually(edges, /^float32 \(2,\)/);

    await lab.page.getByRole("switch", { name: "reduce_retracing" }).check();
    await shows(lab.cache, [`#1 ${signature("(1,)")} 1`, `#2 ${signature("(None,)")} 2`]);
    await shows(lab.calls.locator(".badge"), ["first", "relaxed", "hit"]);
    await shows(lab.page.locator(".counts"), ["2 traces, 3 without it"]);
    await eventually(edges, /^float32 \(None,\)/);
    await lab.button("GraphDef").click();
    await shows(lab.rows("GraphDef"), /op: "AddV2"/);
    await shows(lab.rows("GraphDef"), /size: -1/);
  });
}

test("a miss shows the part that differed, its reason and a fix; a hit says so", async (t) => {
  const lab = await open(t, linkTo({ code: DOUBLE }));
  await lab.callWithShape("2, 3");
  await lab.callWithShape("2, 5");
  await shows(lab.calls.locator("mark"), ["5"]);
  await shows(lab.verdict.locator("mark"), ["3", "5"]);
  await shows(lab.verdict, /trace #2.*keyed by its shape.*Fix: .*TensorSpec/);
  await lab.callWithShape("2, 3");
  await shows(lab.verdict, /Hit: trace #1/);

  await lab.button("Reset").click();
  await shows(lab.cache, []);
});

test("each kind of argument reaches the function as what it is", async (t) => {
  const code = "import tensorflow as tf\nf = tf.function(lambda x: 0)";
  const lab = await open(t, linkTo({ code }));
  for (const [kind, field, text, type] of /** @type {const} */ ([
    ["Python number", "Value", "2.5", /Literal\[2\.5\]/],
    ["Python string", "Value", '<b>"hi"</b>', /Literal\['<b>"hi"<\/b>'\]/],
    ["Python list", "Value", "1, 2", /List\[Literal\[1\], Literal\[2\]\]/],
    ["new variable", "Shape", "3", /VariableSpec\(shape=\(3,\)/],
    ["expression", "Value", "{'k': tf.eye(2)}", /Dict\[.*shape=\(2, 2\)/],
  ])) {
    await lab.page.getByLabel("Kind of x").selectOption(kind);
    await lab.page.getByLabel(`${field} of x`).fill(text);
    await lab.button("Call").click();
    await shows(lab.cache.last(), type);
  }
});

test("a bad shape is refused in the form, and a bad expression by Python", async (t) => {
  const lab = await open(t, linkTo({ code: DOUBLE }));
  await lab.page.getByLabel("Shape of x").fill("2, many");
  await shows(lab.page.getByRole("alert"), /whole numbers/);
  assert.ok(await lab.button("Call").isDisabled());
  await lab.page.getByLabel("Kind of x").selectOption("expression");
  await lab.page.getByLabel("Value of x").fill("nowhere");
  await lab.button("Call").click();
  await shows(lab.verdict, /NameError/);
});

test("when reduce_retracing changes nothing, it says why", async (t) => {
  const lab = await open(t, linkTo({ code: DOUBLE }));
  await lab.button("Numbers 1–5").click();
  await shows(lab.page.locator(".counts"), ["5 traces, 5 with it"]);
  await shows(lab.page.locator("tracelab-what-if summary"), /never Python values/);
});

test("the switch starts as the source has it, and warns if relaxing breaks the code", async (t) => {
  const code = `import tensorflow as tf
@tf.function(reduce_retracing=True)
def flat(x):
    return tf.reshape(x, [x.shape[0], -1])`;
  const lab = await open(t, linkTo({ code }));
  const toggle = lab.page.getByRole("switch", { name: "reduce_retracing" });
  await eventually(() => toggle.isChecked(), true);
  await toggle.uncheck();
  await lab.button("Lengths 1–5").click();
  await eventually(() => lab.cache.count(), 5);
  await shows(lab.page.locator("tracelab-what-if summary"), /With it the run fails/);
});

test("an input_signature can be tried on the same calls, and explains a rejection", async (t) => {
  const lab = await open(t, linkTo({ code: DOUBLE }));
  for (const shape of ["1", "2", "2, 2"]) await lab.callWithShape(shape);
  await lab.page.getByRole("switch", { name: "input_signature" }).check();
  await shows(lab.cache, [`#1 ${signature("(None,)")} 2`]);
  await shows(lab.calls.locator(".badge"), ["first", "hit", "rejected"]);
  await shows(lab.verdict, /TypeError.*\(2, 2\)/);

  await lab.page.getByLabel("Signature to try").fill("[tf.TensorSpec(None)]");
  await lab.button("Apply").click();
  await shows(lab.calls.locator(".badge"), ["first", "hit", "hit"]);
});

test("a method that the code never called can be chosen and called", async (t) => {
  const code = `${DOUBLE}
class Model:
    @tf.function
    def step(self, x):
        return -x
model = Model()
double(1)`;
  const lab = await open(t, linkTo({ code }));
  await lab.page.getByLabel("Function", { exact: true }).selectOption("model.step");
  await lab.callWithShape("4");
  await shows(lab.cache, [`#1 ${signature("(4,)")} 1`]);
  await shows(lab.output.last(), /\[-1\. -1\. -1\. -1\.\]/);
});

test("the form keeps what was typed while a slow program runs again", async (t) => {
  const code = `${DOUBLE}double(tf.ones([1]))
import time
start = time.time()
while time.time() < start + 0.6: pass`;
  const lab = await open(t, linkTo({ code }));
  await lab.callWithShape("6, 7");
  await lab.page.getByRole("switch", { name: "reduce_retracing" }).check();
  await shows(lab.calls.locator(".badge"), ["first", "relaxed"]);
  assert.equal(await lab.page.getByLabel("Shape of x").inputValue(), "6, 7");
});
