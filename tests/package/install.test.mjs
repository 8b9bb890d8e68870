// The package as users get it: packed, and installed outside the checkout. With
// $TRACELAB_INSTALL set to "git", it is installed from the checkout's last commit, which builds it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, preview } from "vite";
import { npmProgram, root } from "../../scripts/lib/project.mjs";
import { launchChromium } from "../support/browser.mjs";
import { temporaryFolder } from "../support/folder.mjs";
import { zippedModel } from "../support/models.mjs";
import { GRADIENT, TWO_BRANCHES } from "../support/programs.mjs";
import { ISOLATION, startServer } from "../support/server.mjs";

const project = temporaryFolder({
  "package.json": '{ "type": "module" }',
  "answer.py": "import tensorflow as tf\nprint(int(tf.function(lambda x: x * 7)(6)))",
  "index.html": '<script type="module" src="./page.js"></script>',
  "page.js": `import { load, Tensor } from "tracelab";
const engine = await load({ threads: 2 });
const { failure } = await engine.run(${JSON.stringify(`import keras\n${GRADIENT}${TWO_BRANCHES}for _ in range(20): both(x, y)`)});
const model = await engine.loadModel(Uint8Array.of(${[...zippedModel("counter")]}));
const { after } = await model.run({ by: Tensor.from(1, "int32") });
document.body.innerHTML = \`<output>\${failure?.message ?? engine.build} \${after.toArray()}</output>\`;`,
});

/**
 * Runs a command in the project, and gives what it printed.
 * @param {string} program
 * @param {string[]} args
 */
function succeed(program, ...args) {
  // Node's test runner would take a nested one for a part of itself.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: project,
    env,
    encoding: "utf8",
  });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const tarball = succeed("npm", "pack", "--ignore-scripts", "--silent", root).trim();
const from =
  process.env.TRACELAB_INSTALL === "git"
    ? [`git+${pathToFileURL(root)}`]
    : ["--offline", `./${tarball}`];
succeed("npm", "install", "--no-audit", ...from);
const command = join(project, "node_modules/.bin/tracelab");

test("publint and attw find no fault", () => {
  succeed(npmProgram("publint"), "run", tarball, "--strict");
  succeed(npmProgram("attw"), tarball, "--profile", "esm-only");
});

test("the command runs a program", () => {
  assert.equal(succeed(command, "run", "--quiet", "answer.py"), "42\n");
});

test("the command serves the playground", async (t) => {
  const { url, stop } = await startServer(command);
  t.after(stop);
  assert.match(await (await fetch(url)).text(), /<title>.*Tracelab/);
});

test("the example's tests pass under node:test and under Vitest", () => {
  cpSync(join(root, "examples/node"), project, { recursive: true });
  assert.match(succeed(process.execPath, "--test", "--test-reporter=tap"), /# pass 3\n/);
  const vitest = succeed(npmProgram("vitest"), "run", "spec", "--reporter=json");
  assert.equal(JSON.parse(vitest).numPassedTests, 3);
});

test("a page that Vite bundles runs programs and models on either build", async (t) => {
  await build({ root: project, logLevel: "error" });
  const browser = await launchChromium();
  t.after(() => browser.close());
  for (const [expected, headers] of Object.entries({ threaded: ISOLATION, single: {} })) {
    const server = await preview({ root: project, preview: { port: 0, headers } });
    t.after(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    assert.equal(await page.textContent("output"), `${expected} 8`);
  }
});
