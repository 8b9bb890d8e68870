// The page under programs, links and files that are too large, or that look like markup.
import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo, playgrounds, shows, texts } from "../support/playground.mjs";
import { ENCODINGS, SAMPLE, SAMPLE_OUTPUT } from "../support/saved-files.mjs";

const open = await playgrounds();

const MARKUP = `--><img id="x">]]><!--&amp;`;

const MARKUP_EVERYWHERE = `import tensorflow as tf
markup = '${MARKUP}'
def f(x, note, table):
    tf.print(markup)
    return tf.strings.join([x, markup, "\\x00\\x1b\\ufffe"])
f.__name__ = f.__qualname__ = markup
traced = tf.function(f)
for note in (markup, markup + "\\x01"):
    traced(tf.constant(markup), note, {markup: 1})
raise type(markup, (Exception,), {})(markup)`;

test("markup in a link, output, names and attributes stays text, in the page and in SVG", async (t) => {
  const lab = await open(
    t,
    linkTo({
      code: MARKUP_EVERYWHERE,
      calls: [{ target: "traced", arguments: `tf.constant("a"), '${MARKUP}', {}` }],
      overrides: [{ name: MARKUP, reduceRetracing: true }],
      view: "graph",
    }),
  );
  const injected = lab.page.locator("#x");
  for (const place of [lab.output, lab.cache, lab.calls, lab.remarks]) {
    await shows(place, /<img id="x">/);
  }
  await lab.boxes(/^StringJoin/).click();
  await lab.boxes(/^PrintV2/).waitFor();
  const svg = await lab.download(() => lab.button("Save as SVG").click());
  assert.equal(await injected.count(), 0);
  await lab.showTab("AutoGraph");
  await lab.page.getByText("FunctionScope").first().waitFor();
  assert.equal(await injected.count(), 0);

  await lab.page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await lab.page
    .getByText(/<img id/)
    .first()
    .waitFor();
  assert.deepEqual(await texts(lab.page.locator("#x, parsererror")), []);
});

test("a reader can raise a budget, but a link cannot, nor unpack without end", async (t) => {
  const code = "text = b'a' * 2**10 * 2**20\nprint('not refused')";
  const lab = await open(t, linkTo({ code, ...{ budgets: { allocationBytes: 2 ** 31 } } }));
  await shows(lab.remarks, /Over budget line 1 .*allocationBytes.* 536,870,912/);
  await lab.replaceCode("'a' * 2**40");
  await lab.button("Run again with four times this budget").click();
  await shows(lab.remarks, /allocationBytes.* 2,147,483,648/);
  await lab.go(linkTo({ code }));
  await shows(lab.remarks, /allocationBytes.* 536,870,912/);

  await lab.go(linkTo({ code: "#".repeat(5_000_000) }));
  await shows(lab.page.getByRole("alert"), /over 4 MB, which is a link's fixed limit/);
});

test("the editor opens a file however it was saved, and takes a paste from Windows", async (t) => {
  const lab = await open(t, linkTo({ code: "" }));
  for (const [name, save] of Object.entries(ENCODINGS)) {
    const buffer = save(`${SAMPLE}print("${name}")\n`);
    await lab.page
      .locator("[type=file]")
      .setInputFiles({ name: "a.py", mimeType: "text/plain", buffer });
    await shows(lab.output, [`python ${SAMPLE_OUTPUT.trim()}`, `python ${name}`]);
  }
  await lab.replaceCode("\ufeff>>> if True:\r\n... \tprint(6 * 7)\r\n42\r\n");
  await lab.editor.press("ControlOrMeta+Enter");
  await shows(lab.output, ["python 42"]);
});
