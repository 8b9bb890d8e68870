// What the elements do: their attributes, their events, and groups.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readText } from "../../scripts/lib/project.mjs";
import {
  codeBlock,
  DOUBLE,
  documentationSites,
  embedOn,
  playground,
  SCRIPT,
} from "../support/embeds.mjs";
import { eventually, Playground, shows, texts } from "../support/playground.mjs";
import { ENCODINGS, SAMPLE, SAMPLE_OUTPUT } from "../support/saved-files.mjs";

/** @import { Page } from "playwright-core" */

const { open } = await documentationSites();

const THREE_SHAPES = "double(tf.ones([1])); double(tf.ones([2])); double(tf.ones([3]))";
const DEFINITION = DOUBLE.replace(/\n+print.*/, "");

test("a code block runs, can be edited, and can be restored", async (t) => {
  const { embed } = await open(t, playground(DOUBLE));
  await embed.runs(["42"]);
  await embed.replaceCode("print('<b>a & b</b>')");
  await embed.editor.press("Control+Enter");
  await shows(embed.printed, ["<b>a & b</b>"]);
  await embed.button("Restore the example").click();
  await shows(embed.printed, ["42"]);
  await shows(embed.editor, /def double/);
});

test("code that is indented with its HTML runs, and read-only code takes no typing", async (t) => {
  const indented = `\n${DOUBLE}\n`.replaceAll("\n", "\n      ");
  const { embed } = await open(t, playground(indented, "readonly autorun"));
  await shows(embed.printed, ["42"]);
  await embed.editor.pressSequentially("typed");
  assert.doesNotMatch(await embed.editor.innerText(), /typed/);
});

test("an endless loop can be stopped, and an error keeps the output before it", async (t) => {
  const { embed } = await open(t, playground("print('begun')\nwhile True: pass"));
  await embed.runs(["begun"]);
  await embed.button("Stop").click();
  await shows(embed.remarks, /Stopped/);
  await embed.replaceCode("print('first')\n1 / 0");
  await embed.runs(["first"]);
  await shows(embed.remarks, /ZeroDivisionError line 2/);
});

test("attributes choose the views, the function, its calls and reduce_retracing", async (t) => {
  const code = `${DEFINITION}\n@tf.function\ndef echo(text): return text`;
  const calls = `calls="${THREE_SHAPES}; echo('a); b(')"`;
  const { page, embed } = await open(
    t,
    playground(code, `views="simulator output" function="echo" ${calls} autorun`),
  );
  await shows(embed.element.getByRole("tab"), ["Trace cache", "Output"]);
  await shows(embed.cache, /^#1 text: .*a\); b\(/);
  await embed.element.evaluate((element) => element.setAttribute("function", "double"));
  await eventually(() => embed.cache.count(), 3);
  await embed.element.evaluate((element) => element.toggleAttribute("reduce-retracing"));
  await shows(embed.cache, /^#1 .*\n#2 .*None.*$/);

  await page.getByRole("switch", { name: "reduce_retracing" }).uncheck();
  await eventually(() => embed.cache.count(), 3);
});

test("src may be UTF-16, and an author can change a budget", async (t) => {
  const body = `<tracelab-playground src="saved.py"></tracelab-playground>
    ${playground("print('long' * 9)", 'budgets="outputBytes=10 steps=1e6" autorun')}
    ${playground("pass", 'budgets="step=1"')}`;
  const { page, embed } = await open(t, body, {
    prepare: (host) =>
      host.files.set("/manual/saved.py", ENCODINGS["UTF-16 from PowerShell"](SAMPLE)),
  });
  await embed.runs([SAMPLE_OUTPUT.trim()]);
  await shows(embedOn(page, 1).remarks, /outputBytes.* budget of 10 /);
  await embedOn(page, 2).element.scrollIntoViewIfNeeded();
  await shows(embedOn(page, 2).alert, /There is no budget "step"/);
});

test("the simulator, the graph viewer and the unroller stand alone", async (t) => {
  const body = `<tracelab-cache-simulator src="double.py"></tracelab-cache-simulator>
    <tracelab-graph-viewer>${codeBlock(DOUBLE)}</tracelab-graph-viewer>
    <tracelab-loop-unroller></tracelab-loop-unroller>`;
  const { page, embed } = await open(t, body, {
    prepare: (host) => host.files.set("/manual/double.py", DOUBLE),
  });
  await page.getByLabel("Shape of x").fill("3");
  await embed.button("Call").click();
  await eventually(() => embed.cache.count(), 2);
  await embedOn(page, 1).element.getByRole("button", { name: /AddV2/ }).waitFor();
  await embedOn(page, 2).element.scrollIntoViewIfNeeded();
  await shows(embedOn(page, 2).element.locator("strong.ops"), ["10 ops", "18 ops"]);
  assert.equal(await page.locator("tracelab-editor").count(), 0);
});

test("an error shows even where the output does not", async (t) => {
  const { embed } = await open(
    t,
    `<tracelab-graph-viewer>${codeBlock("missing")}</tracelab-graph-viewer>`,
  );
  await shows(embed.alert, /NameError/);
});

/**
 * Gives a function that reads the events that have reached the document.
 * @param {Page} page
 */
async function listen(page) {
  const heard = await page.evaluateHandle(() => {
    /** @type {string[]} */
    const events = [];
    for (const type of ["tracelab-trace", "tracelab-run"]) {
      document.addEventListener(type, (event) => {
        const { detail, target } = /** @type {CustomEvent & { target: Element }} */ (event);
        const ending = detail.report?.failure?.type ?? detail.report?.output.at(-1)?.text.trim();
        const what = detail.trace ? `${detail.function.name} #${detail.trace.number}` : ending;
        events.push(`${target.id} ${type} ${what}`);
      });
    }
    return events;
  });
  return () => heard.jsonValue();
}

test("events tell the page of each new trace and each run", async (t) => {
  const { page, embed } = await open(t, playground(`${DOUBLE}\n1 / 0`, 'id="a" views="simulator"'));
  const heard = await listen(page);
  await embed.button("Run").click();
  const first = ["a tracelab-trace double #1", "a tracelab-run ZeroDivisionError"];
  await eventually(heard, first);
  await page.getByLabel("Shape of x").fill("3");
  await embed.button("Call").click();
  await eventually(async () => (await heard()).length, 4);
  assert.equal((await heard())[2], "a tracelab-trace double #2");
});

test("a group's cells build on those above them, and other embeds stay apart", async (t) => {
  const second = "print(int(double(tf.constant(4))))\ndouble(tf.constant(0.5))";
  const body = [
    playground(DOUBLE, 'group="g"'),
    playground("double = None", 'group="other"'),
    playground(second, 'group="g" id="b"'),
    playground("double"),
  ];
  const { page, embed: first } = await open(t, body.join(""));
  const heard = await listen(page);
  const cell = embedOn(page, 2);
  await cell.runs(["8"]);
  await eventually(heard, ["b tracelab-trace double #2", "b tracelab-run 8"]);

  await first.replaceCode(DEFINITION.replace("x + x", "x * x"));
  await cell.runs(["16"]);
  await cell.replaceCode("pass\n1 / 0");
  await cell.button("Run").click();
  await shows(cell.remarks, /^ZeroDivisionError line 2/);

  await first.replaceCode("raise ValueError('too soon')");
  await cell.button("Restore the example").click();
  await shows(cell.remarks, /NameError.*An earlier example.*too soon/);

  await embedOn(page, 3).button("Run").click();
  await shows(embedOn(page, 3).remarks, /NameError/);
});

test("the example opens in the playground, with its edits and the cells above it", async (t) => {
  const body = playground(DEFINITION, 'group="g"') + playground("pass", 'group="g" views="graph"');
  const { page, embed } = await open(t, body);
  const cell = embedOn(page, 1);
  await cell.replaceCode("print(int(double(tf.constant(5))))");
  await cell.button("Run").click();
  await cell.element.getByRole("button", { name: /AddV2/ }).waitFor();
  const opening = page.context().waitForEvent("page");
  await cell.element.getByRole("link", { name: "Open in playground" }).click();
  await new Playground(await opening).output.getByText("10", { exact: true }).waitFor();

  // The playground's service worker now answers for the embeds' files too.
  await page.reload();
  await embed.replaceCode("print('still here')");
  await embed.runs(["still here"]);
});

test("a selector upgrades blocks of any markup, also those that come later", async (t) => {
  const body = `<pre class="live" data-autorun="false"><code>print(1)</code></pre>
    <div class="live"><button>Copy</button><pre><span class="linenos">1</span>x = 2<br>print(x)</pre></div>
    <pre><code class="live">print(3)</code></pre>
    <pre>print("not chosen")</pre>`;
  const head = SCRIPT.replace("></", ' data-upgrade=".live" data-autorun></');
  const { page, embed } = await open(t, body, { head });
  await page.locator("main").evaluate((main, block) => {
    main.insertAdjacentHTML("beforeend", `<div class="live">${block}</div>`);
  }, codeBlock("print(4)"));
  await shows(page.locator("tracelab-output .text"), ["2", "3", "4"]);
  await embed.runs(["1"]);
  assert.deepEqual(await texts(page.locator("main > pre")), ['print("not chosen")']);
});

test("an author's mistakes are named in place, and the code stays readable", async (t) => {
  const body = [
    playground(DOUBLE, 'views="outptu"'),
    playground("pass", 'calls="double 1"'),
    '<tracelab-playground src="gone.py"></tracelab-playground>',
    playground("pass", 'calls="triple(1)" autorun'),
  ];
  const { page, embed, errors } = await open(t, body.join(""));
  await shows(embed.alert, /There is no view “outptu”. Choose from: output, simulator/);
  await shows(embed.element.locator("pre:visible"), /def double/);
  await shows(embedOn(page, 1).alert, /“double 1” is not a call/);
  await shows(embedOn(page, 2).alert, ["gone.py could not be loaded (status 404)."]);
  await shows(embedOn(page, 3).alert, /names triple, which is no tf.function/);
  assert.match(errors.splice(0).join(), /404/);
});

test("the manual's samples run", async (t) => {
  const samples = [...readText("docs/embedding.md").matchAll(/^```html\n(.*?)^```/gms)];
  assert.equal(samples.length, 4);
  for (const [, sample = ""] of samples) {
    const { page } = await open(t, sample, { head: "" });
    const holder = sample.startsWith("<iframe") ? page.frameLocator("iframe") : page;
    await shows(holder.locator("tracelab-output .text"), /^(42|tf.Tensor\((42|9), .*)$/);
  }
});
