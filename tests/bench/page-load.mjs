// The time from navigation to the first lesson's result, in a browser with an empty cache.
import { loadavg } from "node:os";
import { launchChromium } from "../support/browser.mjs";
import { startServer } from "../support/server.mjs";

const ROUNDS = 9;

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
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(watchForResult);
  await page.goto(server.url, { waitUntil: "commit" });
  times.push(Math.round(await page.evaluate(() => Reflect.get(window, "resultShown"))));
  await page.close();
}
server.stop();
await browser.close();

times.sort((a, b) => a - b);
console.log(
  `From navigation to the first result: median ${times[ROUNDS >> 1]} ms, best ${times[0]} ms`,
  `(${ROUNDS} loads, load average ${loadavg()[0]?.toFixed(1)})`,
);
