// Takes docs/screenshot.png from the playground in dist/.
import { join } from "node:path";
import { launchChromium } from "../tests/support/browser.mjs";
import { linkTo, Playground } from "../tests/support/playground.mjs";
import { startServer } from "../tests/support/server.mjs";
import { root } from "./lib/project.mjs";

const code = `import tensorflow as tf

@tf.function
def normalize(x):
    print("Tracing!")
    peak = tf.reduce_max(x)
    if peak > 1.0:
        x = x / peak
    return x

print(normalize(tf.constant([4.0])))
print(normalize(tf.constant([0.5])))
print(normalize(tf.constant([2.0, 8.0])))
print(normalize(tf.constant([1.0, 2.0, 4.0])))
`;

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
try {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 800 },
    deviceScaleFactor: 1.5,
    reducedMotion: "reduce",
  });
  await page.goto(server.url + linkTo({ code }));
  const lab = new Playground(page);
  await page.getByRole("switch", { name: "Hide bookkeeping" }).check();
  await lab.editor.getByText("x / peak").click();
  await page.locator(".box.lit").first().waitFor();
  await page.getByText("3 traces, 2 with it").waitFor();
  await page.screenshot({ path: join(root, "docs/screenshot.png") });
} finally {
  server.stop();
  await browser.close();
}
