// The playground's memory over 200 rounds of a run that is stopped and one that finishes. An
// argument sets the number of rounds.
import { launchChromium } from "../support/browser.mjs";
import { linkTo, Playground, shows } from "../support/playground.mjs";
import { THREE_LENGTHS } from "../support/programs.mjs";
import { startServer } from "../support/server.mjs";
import { table } from "./results.mjs";

const ROUNDS = Number(process.argv[2] ?? 200);
const SAMPLES = 5;

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const lab = new Playground(page);
  const tools = await page.context().newCDPSession(page);
  await page.goto(server.url + linkTo({ code: THREE_LENGTHS }));
  await lab.boxes().first().waitFor();
  // Typing would add to the editor's history, which is meant to grow.
  const session = await page
    .locator("tracelab-workspace")
    .evaluateHandle((workspace) => Reflect.get(workspace, "session"));

  /** @param {string} code */
  const start = (code) =>
    session.evaluate((live, text) => void live.open({ ...live.state.setup, code: text }), code);

  async function measure() {
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await tools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await tools.send("Memory.getDOMCounters");
    const { used, peak } = await session.evaluate((live) => live.state.engine.memory());
    const sizes = [used, peak, usedSize].map((bytes) => `${Math.round(bytes / 1000)} KB`);
    return [...sizes, ...[nodes, jsEventListeners, page.workers().length].map(String)];
  }

  const heads = [
    "rounds",
    "engine, in use",
    "engine, peak",
    "JavaScript",
    "DOM nodes",
    "listeners",
    "workers",
  ];
  const rows = [];
  for (let round = 1; round <= ROUNDS; ++round) {
    await start(`${THREE_LENGTHS}\nwhile True: pass`);
    await lab.button("Stop").click();
    await shows(lab.remarks, /Stopped/);
    await start(`${THREE_LENGTHS}\nprint("round", ${round})`);
    await shows(lab.output, new RegExp(`round ${round}$`));
    await lab.idle();
    if (round % (ROUNDS / SAMPLES) === 0) rows.push([`${round}`, ...(await measure())]);
  }
  console.log(table(heads, rows));
} finally {
  server.stop();
  await browser.close();
}
