// The trace cache simulator, and its reduce_retracing switch.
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

    const edges = () => lab.page.locator(".arrow text").allTextContents();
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
