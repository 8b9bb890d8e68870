// The API in Chromium, where the engine runs in a worker, on a blank page of its own.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../support/browser.mjs";
import { DEEP_PROGRAMS, runAndGoOn, withPrelude } from "../support/limits.mjs";
import {
  branchesOverlap,
  ENDLESS_LOOP,
  GRADIENT,
  THREE_LENGTHS,
  TWO_BRANCHES,
} from "../support/programs.mjs";
import { ISOLATION, startServer } from "../support/server.mjs";

/** @typedef {typeof import("tracelab")} Api */

const server = await startServer();
const browser = await launchChromium();
after(async () => {
  server.stop();
  await browser.close();
});

/** @param {Record<string, string>} headers */
async function openApi(headers) {
  const page = await browser.newPage();
  const url = `${server.url}blank.html`;
  await page.route(url, (route) => route.fulfill({ headers, contentType: "text/html", body: "" }));
  await page.goto(url);
  /** @type {(module: string) => Promise<Api>} */
  const importApi = (module) => import(module);
  return page.evaluateHandle(importApi, `${server.url}tracelab.js`);
}

test("an isolated page runs two branches of one graph on two threads", async () => {
  const api = await openApi(ISOLATION);
  const program = await api.evaluateHandle(async ({ load }, source) => {
    const engine = await load({ threads: 2 });
    const created = await engine.createProgram({ timeline: true });
    await created.run(source);
    return created;
  }, TWO_BRANCHES);
  let overlapped = false;
  for (let round = 0; round < 30 && !overlapped; ++round) {
    const report = await program.evaluate((live) => live.run("for _ in range(10): both(x, y)"));
    assert.equal(report.failure, undefined);
    overlapped = branchesOverlap(report.timeline);
  }
  assert.ok(overlapped);
});

test("a hot function runs as generated code, with or without threads", async () => {
  const source = `import tensorflow as tf
f = tf.function(lambda x: tf.tanh(x * 0.5) + x)
x = tf.range(1_100_001.0) / 1e5
print(bool(tf.reduce_all(f(x) == f.python_function(x))))`;
  for (const headers of [ISOLATION, {}]) {
    const result = await (await openApi(headers)).evaluate(async ({ load, outputText }, code) => {
      const report = await (await load()).run(code, { timeline: true });
      return [outputText(report), report.timeline.map(({ compiled }) => compiled)];
    }, source);
    assert.deepEqual(result, ["True\n", [true]]);
  }
});

test("any other page gets the single-threaded build, and can stop a program", async () => {
  const api = await openApi({});
  const result = await api.evaluate(async ({ load, outputText }, source) => {
    const engine = await load();
    const program = await engine.createProgram();
    const stop = new AbortController();
    const stopped = await program.run(source, {
      signal: stop.signal,
      onOutput: () => stop.abort(),
    });
    return [engine.build, stopped.failure?.kind, outputText(await program.run("print('after')"))];
  }, ENDLESS_LOOP);
  assert.deepEqual(result, ["single", "stopped", "before\nafter\n"]);
});

test("an op that will not stop is ended with its worker, and the engine restarts", async () => {
  const api = await openApi({});
  const source = "import tensorflow as tf\nx = tf.ones([9000, 9000])\nx @ x";
  const result = await api.evaluate(async ({ load, outputText }, hugeProduct) => {
    const engine = await load();
    const program = await engine.createProgram();
    const { failure } = await program.run(hugeProduct, { signal: AbortSignal.timeout(3000) });
    return [failure?.kind, program.alive, outputText(await engine.run("print('again')"))];
  }, source);
  assert.deepEqual(result, ["stopped", false, "again\n"]);
});

test("Keras is fetched when it is imported, and again if that fails", async () => {
  const api = await openApi({});
  const [page] = browser.contexts().at(-1)?.pages() ?? [];
  /** @type {string[]} */
  const fetched = [];
  await page?.route("**/engine/*.json", (route) =>
    fetched.push(route.request().url()) === 1 ? route.abort() : route.continue(),
  );
  /** @param {string} source */
  const failureOf = async (source) =>
    (await api.evaluate(({ run }, text) => run(text), source)).failure;

  assert.equal(await failureOf(THREE_LENGTHS), undefined);
  assert.deepEqual(fetched, []);
  const failure = await failureOf("\nimport keras");
  assert.deepEqual([failure?.kind, failure?.span?.line], ["unsupported", 2]);
  assert.match(failure?.message ?? "", /could not load its module `keras`/);
  assert.equal(await failureOf("import keras\nkeras.layers.Dense(1)"), undefined);
});

test("a part of the engine is fetched when it is first called, and again if that fails", async () => {
  const api = await openApi({});
  const [page] = browser.contexts().at(-1)?.pages() ?? [];
  /** @type {string[]} */
  const fetched = [];
  await page?.route("**/engine/*-*.wasm", (route) =>
    fetched.push(route.request().url()) === 1 ? route.abort() : route.continue(),
  );
  /** @param {string} source */
  const outcomeOf = (source) =>
    api.evaluate(({ run, outputText }, text) => run(text).then(outputText, String), source);

  assert.match(await outcomeOf(THREE_LENGTHS), /^\[2\.\]/);
  assert.deepEqual(fetched, []);
  assert.match(await outcomeOf(GRADIENT), /part "extras" could not be downloaded/);
  assert.equal(await outcomeOf(GRADIENT), "6.0\n");
});

test("deep programs and data do not overflow a worker's small stack", async () => {
  const api = await openApi(ISOLATION);
  const engine = await api.evaluateHandle(({ load }) => load());
  for (const [source, raises] of DEEP_PROGRAMS) {
    const { failure, ...next } = await engine.evaluate(runAndGoOn, { source: withPrelude(source) });
    assert.equal(failure && (failure.type || failure.message), raises, source.slice(0, 80));
    assert.deepEqual(next, { inSameProgram: "42\n", inNewProgram: "42\n" });
  }
});
