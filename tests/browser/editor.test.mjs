// The editor and the output: running, stopping, and what is shown at the lines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, linkTo, playgrounds, shows } from "../support/playground.mjs";
import { ENDLESS_LOOP } from "../support/programs.mjs";

const open = await playgrounds();

test("output says who printed each line, and a click goes to its source", async (t) => {
  const lab = await open(t, "#lesson=printing");
  await lab.replaceCode(`import tensorflow as tf
@tf.function
def f(x):
    print("<i>one</i>")
    tf.print("two")
print("zero")
f(1)`);
  await lab.editor.press("Control+Enter");
  await shows(lab.output, ["python zero", "tracing <i>one</i>", "graph two"]);
  await lab.output.last().click();
  await shows(lab.litLine, ['tf.print("two")']);
});

test("eager and graph output stand side by side, with what differs marked", async (t) => {
  const lab = await open(t, "#lesson=stale-state");
  await shows(lab.remarks, /self\.tax/);
  await shows(lab.page.locator(".cm-lintRange-warning"), /tax/);
  await lab.page.getByRole("switch", { name: "Compare with eager" }).check();
  await shows(lab.output, ["125.0 125.0", "150.0 ≠ 125.0"]);
});

test("the gutter has the lines that ran in the selected trace, with their ops", async (t) => {
  const code = `import tensorflow as tf
@tf.function
def f(x, more):
    if more:
        x = tf.sin(tf.cos(x * x))
    return -x
f(tf.constant(1.0), True)
f(tf.constant(1.0), False)`;
  const lab = await open(t, linkTo({ code }));
  const threeOps = lab.page.getByTitle("ran while tracing, and made 3 ops");
  await lab.cache.first().click();
  await shows(threeOps, ["3"]);
  await lab.cache.last().click();
  await shows(threeOps, []);
});

test("an error sits at its line and keeps the output; a limit looks unlike one", async (t) => {
  const lab = await open(t, linkTo({ code: "print('before')\nprint(missing)" }));
  await shows(lab.remarks.locator(".error"), /NameError line 2/);
  await shows(lab.output, ["python before"]);
  await shows(lab.page.locator(".cm-lintRange-error"), ["missing"]);

  await lab.replaceCode("import tensorflow as tf\ntf.distribute.MirroredStrategy()");
  await lab.button("Run").click();
  await shows(lab.remarks, /Not supported by Tracelab line 2/);
  assert.equal(await lab.remarks.locator(".error").count(), 0);
});

test("lines are found after the code above them has been edited", async (t) => {
  const lab = await open(t, linkTo({ code: "x = 1\nprint(x)" }));
  await shows(lab.output, ["python 1"]);
  await lab.editor.press("ControlOrMeta+Home");
  await lab.page.keyboard.insertText("# new\n# lines\n");
  await lab.output.first().click();
  await shows(lab.litLine, ["print(x)"]);
});

test("completion offers the names that are supported, and no others", async (t) => {
  const lab = await open(t, linkTo({ code: "" }));
  const offers = lab.page.locator(".cm-completionLabel");
  await lab.editor.pressSequentially("tf.math.reduce_me");
  await shows(offers.first(), ["reduce_mean"]);
  await lab.replaceCode("\n");
  await lab.editor.pressSequentially("np.linsp");
  await shows(offers.first(), ["linspace"]);
  await lab.replaceCode("\n");
  await lab.editor.pressSequentially("tf.di");
  await shows(offers, /^divide$/m);
  assert.ok(!(await offers.allInnerTexts()).includes("distribute"));
});

test("typing goes on during an endless loop, which Stop ends", async (t) => {
  const lab = await open(t, linkTo({ code: ENDLESS_LOOP }));
  await shows(lab.output, ["python before"]);
  await lab.editor.press("ControlOrMeta+End");
  await lab.editor.pressSequentially("# typed");
  await shows(lab.editor, /# typed/);
  await lab.button("Stop").click();
  await shows(lab.remarks, /Stopped/);
  await shows(lab.output, ["python before"]);
});

test("an op that will not stop loses its worker, but not the code or the output", async (t) => {
  const code = `import tensorflow as tf
x = tf.ones([9000, 9000])
print("before")
import time
start = time.time()
while time.time() < start + 0.5: pass
x @ x`;
  const lab = await open(t, linkTo({ code }));
  await shows(lab.output, ["python before"]);
  await lab.page.waitForTimeout(1500);
  await lab.button("Stop").click();
  await shows(lab.remarks, /its engine was ended/);
  await shows(lab.output, ["python before"]);
  await shows(lab.editor, /x @ x/);

  await lab.replaceCode("print('again')");
  await lab.button("Run").click();
  await shows(lab.output, ["python again"]);
});

test("after the worker crashes, the output stays and Run starts another", async (t) => {
  const lab = await open(t, linkTo({ code: ENDLESS_LOOP }));
  await shows(lab.output, ["python before"]);
  const worker = lab.page.workers().find((each) => each.url().endsWith("/worker.js"));
  await worker?.evaluate(() => {
    performance.now = () => {
      throw new Error("a fault");
    };
  });
  await shows(lab.remarks, /broke down/);
  await shows(lab.output, ["python before"]);

  await lab.replaceCode("print('again')");
  await lab.button("Run").click();
  await shows(lab.output, ["python again"]);
});

test("long output draws only the lines in view", async (t) => {
  const lab = await open(t, linkTo({ code: "for i in range(100_000): print(i)" }));
  await shows(lab.output.last(), ["python 99999"]);
  await eventually(async () => (await lab.output.count()) < 100, true);
});
