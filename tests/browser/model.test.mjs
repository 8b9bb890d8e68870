// Saved models in the playground.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { seriousViolations } from "../support/accessibility.mjs";
import {
  constantModel,
  ENDLESS_GRAPH,
  modelPath,
  unaryGraph,
  zippedModel,
} from "../support/models.mjs";
import { linkTo, playgrounds, shows } from "../support/playground.mjs";

/** @import { Playground } from "../support/playground.mjs" */

const open = await playgrounds();

/**
 * @param {Playground} lab
 * @param {string} name
 * @param {Uint8Array} content
 */
async function drop({ page }, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    { name, bytes: [...content] },
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}

const results = (/** @type {Playground} */ { page }) => page.getByRole("log", { name: "Results" });

/** @type {(lab: Playground, key: string) => import("playwright-core").Locator} */
const input = ({ page }, key) => page.getByRole("textbox", { name: new RegExp(`^${key} `) });

test("a dropped zip is shown, optimized and run, and the program waits for its return", async (t) => {
  const lab = await open(t);
  await lab.replaceCode("print('my work')");
  await drop(lab, "two_inputs.zip", zippedModel("two_inputs"));
  await shows(
    lab.page.getByRole("group", { name: "Inputs and outputs" }),
    /x float32 \(None, 3\).*z float32/,
  );
  await lab.boxes(/^MatMul/).waitFor();

  await input(lab, "x").fill("[[1, 2, 3]]");
  await input(lab, "y").fill("np.array([[1, 2]]) * 10");
  await lab.button("Run").click();
  await shows(results(lab), ["z float32 (1, 2) [[18. 46.5]]"]);
  await input(lab, "y").fill("[[1, 2]");
  await input(lab, "y").press("Enter");
  await shows(results(lab), /In the input y: SyntaxError/);

  await lab.showTab("Optimizer");
  await lab.button("Next step").click();
  await shows(lab.page.getByRole("list", { name: "Rewrites" }), /inline/i);

  await lab.button("Back to your program").click();
  await shows(lab.editor, ["print('my work')"]);
});

test("variables last until Reset, tags choose a meta graph, and an endless run stops", async (t) => {
  const lab = await open(t);
  await lab.button("More").click();
  const choosing = lab.page.waitForEvent("filechooser");
  await lab.button("Open a model's folder…").click();
  await (await choosing).setFiles(modelPath("counter"));
  await lab.page.getByRole("heading", { name: "counter" }).waitFor();
  for (const after of [8, 9]) {
    await lab.button("Run").click();
    await shows(results(lab), new RegExp(`^after int32 \\(\\) ${after} `));
  }
  await lab.button("Reset").click();
  await results(lab).waitFor({ state: "detached" });
  await lab.page.getByRole("combobox", { name: "Signature" }).selectOption("read");
  await lab.button("Run").click();
  await shows(results(lab), ["count int32 () 7"]);

  await drop(lab, "saved_model.pbtxt", Buffer.from(constantModel([["serve"], ["train"]])));
  await lab.page.getByRole("combobox", { name: "Tags" }).selectOption("train");
  await lab.page.getByText("tagged train").waitFor();
  await lab.button("Run").click();
  await shows(results(lab), ["index int32 () 1"]);

  await drop(lab, "endless.pbtxt", Buffer.from(ENDLESS_GRAPH));
  await input(lab, "go:0").waitFor();
  await lab.button("Run").click();
  await lab.button("Stop").click();
  await shows(results(lab), /^Stopped/);
});

test("markup in a model stays text, an unknown op is drawn, and a damaged file is named", async (t) => {
  const lab = await open(t);
  await lab.editor.waitFor();
  const markup = "<img src=x onerror=alert(1)>";
  await drop(lab, `${markup}.pbtxt`, Buffer.from(unaryGraph("<b>Op", `${markup}x`, `${markup}y`)));
  await lab.boxes(/^<b>Op/).click();
  await shows(
    lab.page.getByRole("region", { name: "Chosen node" }),
    /<img src=x onerror=alert\(1\)>y/,
  );
  await lab.button("Run").click();
  await shows(results(lab), /Not supported by Tracelab.*<b>Op/);
  assert.equal(await lab.page.getByRole("main").locator("img, b").count(), 0);

  await drop(lab, "cut.zip", zippedModel("counter").subarray(0, 500));
  await shows(lab.page.getByRole("alert"), /could not be opened.*zip/);
  await drop(lab, "net.keras", Buffer.from([0xff]));
  await shows(lab.page.getByRole("alert"), /does not open Keras.*Export a SavedModel/);
  await lab.boxes(/^<b>Op/).waitFor();
});

test("what a program saves can be downloaded, or opened as a model", async (t) => {
  const lab = await open(t, "#lesson=portability");
  const saving = lab.page.waitForEvent("download");
  await lab.button("Download the files as a .zip").click();
  const zip = readFileSync(await (await saving).path());
  assert.ok("scaler/variables/variables.index" in unzipSync(zip));

  for (const show of [() => lab.button("Open scaler").click(), () => drop(lab, "files.zip", zip)]) {
    await show();
    await input(lab, "x").fill("[1, 10]");
    await lab.button("Run").click();
    await shows(results(lab), ["y float32 (2,) [ 3. 21.]"]);
    await lab.button("Back to your program").click();
  }

  await lab.button("Open scaler").click();
  await input(lab, "x").waitFor();
  await lab.go(linkTo({ code: "while True: pass" }));
  await lab.button("Stop").click();
  await shows(lab.remarks, /^Stopped/);
});

for (const [colorScheme, width] of /** @type {const} */ ([
  ["light", 1440],
  ["dark", 390],
])) {
  test(`the model's views pass axe, ${colorScheme}, at ${width} px`, async (t) => {
    const lab = await open(t, "#lesson=portability", {
      colorScheme,
      viewport: { width, height: 900 },
    });
    await lab.button("Open scaler").waitFor();
    const found = await seriousViolations(lab.page);
    await lab.button("Open scaler").click();
    await input(lab, "x").press("Enter");
    await results(lab).waitFor();
    found.push(...(await seriousViolations(lab.page)));
    await lab.showTab("Graph");
    await lab.boxes(/^Mul/).waitFor();
    assert.deepEqual([...found, ...(await seriousViolations(lab.page))], []);
  });
}
