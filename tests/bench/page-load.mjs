// The time from navigation to the first lesson's result, in a browser with an empty cache; and how
// long a graph of 20,000 ops holds up the page.
import { loadavg } from "node:os";
import { launchChromium } from "../support/browser.mjs";
import { linkTo, Playground } from "../support/playground.mjs";
import { startServer } from "../support/server.mjs";

const ROUNDS = 9;
const viewport = { width: 1440, height: 900 };

const UNROLLED = `import tensorflow as tf
@tf.function
def f(x):
    for _ in range(10_000):
        x = x + 1
    return x
f.get_concrete_function(tf.constant(0))`;

/** Runs in the page, from its start. */
function watchForResult() {
  Reflect.set(
    window,
    "resultShown",
    new Promise((resolve) => {
      const look = () => {
        let root = /** @type {ParentNode | null | undefined} */ (document);
        for (const name of ["app", "workspace", "output"]) {
          root = root?.querySelector(`tracelab-${name}`)?.shadowRoot;
        }
        if (root?.textContent?.includes("tf.Tensor([2. 4.]")) resolve(performance.now());
        else requestAnimationFrame(look);
      };
      look();
    }),
  );
}

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
const times = [];
for (let round = 0; round < ROUNDS; ++round) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(watchForResult);
  await page.goto(server.url, { waitUntil: "commit" });
  times.push(Math.round(await page.evaluate(() => Reflect.get(window, "resultShown"))));
  await page.close();
}

const lab = new Playground(await browser.newPage({ viewport }));
await lab.page.goto(server.url);
await lab.editor.waitFor();
const longTasks = await lab.page.evaluateHandle(() => {
  const durations = [0];
  new PerformanceObserver((tasks) => {
    durations.push(...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  return durations;
});
await lab.go(linkTo({ code: UNROLLED }));
await lab.page.getByText("9,999 more").waitFor();
const longest = Math.max(...(await longTasks.jsonValue()));
server.stop();
await browser.close();

times.sort((a, b) => a - b);
console.log(
  `From navigation to the first result: median ${times[ROUNDS >> 1]} ms, best ${times[0]} ms`,
  `(${ROUNDS} loads, load average ${loadavg()[0]?.toFixed(1)})`,
);
console.log(`Opening a graph of 20,000 ops: the longest task took ${longest || "under 50"} ms`);
