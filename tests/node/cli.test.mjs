import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { cli, tracelab } from "../support/cli.mjs";
import { ENDLESS_LOOP, STALE_GLOBAL, THREE_LENGTHS } from "../support/programs.mjs";

const THREE_LENGTHS_OUTPUT = "[2.]\n[2. 2.]\n[2. 2. 2.]\n[2. 2. 2.]\n";

test("--help and --version answer on stdout", () => {
  assert.match(tracelab(["run", "--help"]).stdout, /Usage:.*Examples:/s);
  assert.match(tracelab(["--version"]).stdout, /^tracelab \d+\.\d+\.\d+\n$/);
});

test("run --quiet prints only the program's output", () => {
  const expected = { status: 0, stdout: THREE_LENGTHS_OUTPUT, stderr: "" };
  assert.deepEqual(tracelab(["run", "--quiet", "-"], THREE_LENGTHS), expected);
});

test("run explains each trace after the output, without colour in a pipe", () => {
  const { stdout } = tracelab(["run", "-"], THREE_LENGTHS);
  assert.ok(stdout.startsWith(THREE_LENGTHS_OUTPUT));
  assert.match(stdout, /double \(line \d\): 4 calls, 3 traces/);
  assert.match(stdout, /Nearest is #1, which differs in:\n +x .*\(1,\).* -> .*\(2,\)/);
  assert.ok(!stdout.includes("\x1b"));
});

test("the summary folds many traces with one reason", () => {
  const source = THREE_LENGTHS.replace("(1, 2, 3, 3)", "range(1, 31)");
  assert.match(tracelab(["run", "-"], source).stdout, /and 27 more, for the same reason/);
});

test("run --json prints the report alone, and --reduce-retracing shows in it", () => {
  const report = JSON.parse(
    tracelab(["run", "--json", "--reduce-retracing", "-"], THREE_LENGTHS).stdout,
  );
  assert.equal(report.version, 1);
  assert.equal(report.traces.length, 2);
});

test("the two streams stay apart, and in order when they share a pipe", () => {
  const input = "import tensorflow as tf\nprint(1)\ntf.print(2)\nprint(3)";
  const apart = tracelab(["run", "--quiet", "-"], input);
  assert.deepEqual([apart.stdout, apart.stderr], ["1\n3\n", "2\n"]);
  const merge = ["-c", '"$0" "$1" run --quiet - 2>&1', process.execPath, cli];
  assert.equal(spawnSync("sh", merge, { input, encoding: "utf8" }).stdout, "1\n2\n3\n");
});

test("an uncaught exception shows the user's lines, and exits with 1", () => {
  const source = "def half(n):\n    return n / 0\nprint('kept')\nhalf(1)";
  assert.deepEqual(tracelab(["run", "-"], source), {
    status: 1,
    stdout: "kept\n",
    stderr: `Traceback (most recent call last):
  File "<stdin>", line 4, in <module>
    half(1)
  File "<stdin>", line 2, in half
    return n / 0
           ^^^^^
ZeroDivisionError: division by zero
`,
  });
});

test("an unsupported feature exits with 3, and a budget with 4", () => {
  const unsupported = tracelab(["run", "-"], "import tensorflow as tf\ntf.distribute");
  assert.equal(unsupported.status, 3);
  assert.match(unsupported.stderr, /line 2.*Not supported: .*distribute/s);
  const endless = tracelab(["run", "--budget", "steps=1e6", "-"], ENDLESS_LOOP);
  assert.deepEqual([endless.status, endless.stdout], [4, "before\n"]);
  assert.match(endless.stderr, /Over budget: .*steps.*\nFix: /);
});

test("--compare-eager shows the first line that differs", () => {
  const { status, stderr } = tracelab(["run", "--quiet", "--compare-eager", "-"], STALE_GLOBAL);
  assert.equal(status, 5);
  assert.match(stderr, /Line 2 .*\n +with graphs +10 +\(line 5\)\n +eagerly +20 /);
  assert.equal(tracelab(["run", "--compare-eager", "-"], THREE_LENGTHS).status, 0);
});

test("graph prints only the last trace's GraphDef, as traced or optimized", () => {
  const source = `import tensorflow as tf
f = tf.function(lambda x: x + tf.constant(2.0) * 3.0)
g = tf.function(lambda x: -x)
print(f(tf.constant(1.0)), g(tf.constant(1.0)))`;
  /** @param {string[]} flags */
  const graph = (...flags) => tracelab(["graph", "-", ...flags], source).stdout;
  assert.match(graph(), /^node \{.*op: "Neg"/s);
  assert.match(graph("--function", "f"), /op: "Mul"/);
  const optimized = graph("--function", "f", "--optimized", "--no-fusion");
  assert.match(optimized, /op: "AddV2"/);
  assert.doesNotMatch(optimized, /op: "Mul"/);
});

test("a usage error is one plain line, and exits with 2", () => {
  for (const [args, message, input] of /** @type {[string, RegExp, (string | Buffer)?][]} */ ([
    ["frobnicate", /no command "frobnicate"/],
    ["run", /Name one Python file/],
    ["run missing.py", /Cannot read missing\.py: there is no such file/],
    ["run intro.ipynb", /use tracelab check/],
    ["run src", /it is a folder/],
    ["run -", /line 1 is not UTF-8/, Buffer.from([0xff])],
    ["run --fast -", /Unknown option '--fast'/],
    ["run --threads many -", /threads must be a positive integer/],
    ["run --build fast -", /no build "fast"/],
    ["run --budget steps -", /NAME=VALUE/],
    ["run --budget fuel=1 -", /no budget "fuel"/],
    ["run --json --quiet -", /--json/],
    ["graph -", /traced no tf\.function/],
    ["graph --function triple -", /no function "triple"\. It traced: double/, THREE_LENGTHS],
    ["serve --port 99999", /--port takes/],
  ])) {
    const { status, stdout, stderr } = tracelab(args.split(" "), input);
    assert.deepEqual([status, stdout], [2, ""], args);
    assert.match(stderr, /^tracelab: .*\n$/);
    assert.match(stderr, message);
  }
});

test("a closed pipe ends the run quietly", async () => {
  const child = spawn(process.execPath, [cli, "run", "-"]);
  child.stdin.end("while True: print('more')");
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  assert.deepEqual([status, stderr], [0, ""]);
});
