// What is around the views: lessons, links, drafts, files, small screens and static hosts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readText } from "../../scripts/lib/project.mjs";
import { eventually, linkTo, playgrounds, shows } from "../support/playground.mjs";
import { startStaticHost } from "../support/static-host.mjs";

const open = await playgrounds();

/** @type {{ id: string, title: string }[]} */
const lessons = JSON.parse(readText("examples/lessons/lessons.json"));

test("each lesson opens already run, and prints what TensorFlow does", async (t) => {
  const lab = await open(t);
  for (const lesson of lessons) {
    await lab.page.getByRole("heading", { name: lesson.title, exact: true }).waitFor();
    const expected = readText(`examples/lessons/${lesson.id}.out`).trimEnd().split("\n");
    await eventually(() => lab.output.locator(".text").allTextContents(), expected);
    if (lesson !== lessons.at(-1)) await lab.button("Next lesson").click();
  }
});

test("a link restores code, calls and settings in another browser", async (t) => {
  const lab = await open(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await lab.editor.press("ControlOrMeta+End");
  await lab.page.keyboard.insertText("print('π & <b>#%')");
  await lab.callWithShape("7");
  await lab.page.getByRole("switch", { name: "reduce_retracing" }).check();
  await lab.showTab("Optimizer");
  await lab.button("Share").click();
  await lab.button("Link copied").waitFor();

  const other = await open(t, await lab.page.evaluate(() => navigator.clipboard.readText()));
  await shows(other.output, /π & <b>#%/);
  await shows(other.calls.last(), ["hit x=float32(7,) → #2"]);
  await other.page.getByRole("tab", { name: "Optimizer", selected: true }).waitFor();

  await lab.replaceCode("print('after sharing')");
  await lab.page.waitForURL(/#draft=/);
  await lab.page.reload();
  await shows(lab.output, ["python after sharing"]);
});

test("a draft survives a reload, a lesson, a link, and edits of those", async (t) => {
  const lab = await open(t);
  const menu = lab.page.getByLabel("Open a lesson or a draft");
  await lab.replaceCode("def mine(): pass\nprint('mine')");
  await lab.page.waitForURL(/#draft=/);
  await lab.page.reload();
  await shows(lab.output, ["python mine"]);

  await menu.selectOption("lesson=printing");
  await shows(lab.editor, /def square/);
  await lab.replaceCode("print('edited lesson')");
  await lab.go(linkTo({ code: "print('linked')" }));
  await shows(lab.output, ["python linked"]);
  await lab.replaceCode("print('edited link')");

  const drafts = menu.getByRole("option", { name: "Draft:" });
  await eventually(() => drafts.count(), 3);
  await menu.selectOption(await drafts.filter({ hasText: "mine" }).getAttribute("value"));
  await shows(lab.output, ["python mine"]);
});

test("a damaged link says so, and keeps the draft", async (t) => {
  const lab = await open(t);
  await lab.replaceCode("print('mine')");
  const link = linkTo({ code: "print('linked')" });
  for (const [fragment, message] of /** @type {const} */ ([
    [link.slice(0, -6), /damaged/],
    [link.replace("v1", "v9"), /another version/],
    [linkTo(JSON.parse('{"code": 1}')), /damaged/],
  ])) {
    await lab.go(fragment);
    await shows(lab.page.getByRole("alert"), message);
    await shows(lab.editor, ["print('mine')"]);
    await lab.button("Dismiss").click();
  }

  const url = new URL(link.slice(0, -6), lab.page.url()).href;
  await lab.page.goto("about:blank");
  await lab.page.goto(url);
  await shows(lab.page.getByRole("alert"), /damaged/);
  await shows(lab.output, ["python mine"]);
});

test("a .py file is opened and saved, and one that is not text is refused", async (t) => {
  const lab = await open(t);
  const choose = (/** @type {Buffer} */ buffer) =>
    lab.page.locator("[type=file]").setInputFiles({ name: "a.py", mimeType: "text/plain", buffer });
  await choose(Buffer.from("print('é')\n"));
  await shows(lab.output, ["python é"]);
  await choose(Buffer.from([0xff, 0xfe, 0x00]));
  await shows(lab.page.getByRole("alert"), /Cannot read a.py: line 1 is not UTF-16/);
  const notebook = { name: "a.ipynb", mimeType: "text/plain", buffer: Buffer.from("{}") };
  await lab.page.locator("[type=file]").setInputFiles(notebook);
  await shows(lab.page.getByRole("alert"), /is a notebook/);

  await lab.button("More").click();
  assert.equal(await lab.download(() => lab.button("Save as .py").click()), "print('é')\n");
});

test("the other theme can be chosen, and is remembered", async (t) => {
  const lab = await open(t, "", { colorScheme: "light" });
  const background = () =>
    lab.page.locator("tracelab-app").evaluate((app) => getComputedStyle(app).backgroundColor);
  assert.equal(await background(), "rgb(255, 255, 255)");
  await lab.button("More").click();
  await lab.button("Switch light and dark").click();
  await lab.page.reload();
  assert.equal(await background(), "rgb(22, 24, 28)");
});

test("at 390 px every view has a tab, and none makes the page wider", async (t) => {
  const lab = await open(t, "", { viewport: { width: 390, height: 844 } });
  await shows(lab.output, /Tracing with/);
  for (const title of ["Graph", "Optimizer", "AutoGraph", "Unroller", "Run", "Trace cache"]) {
    await lab.showTab(title);
    await lab.page.getByRole("tabpanel", { name: title, exact: true }).waitFor();
    assert.equal(await lab.page.evaluate(() => document.documentElement.scrollWidth), 390);
  }
  await lab.callWithShape("9");
  await shows(lab.verdict, /trace #3/);

  await lab.showTab("Run");
  await lab.go("#lesson=unrolling");
  const code = lab.page.getByRole("tab", { name: "Code", selected: true });
  assert.ok(((await code.boundingBox())?.x ?? -1) >= 0, "the tab in front is in sight");
});

test("the keyboard alone leaves the editor, calls, and walks lists and tabs", async (t) => {
  const lab = await open(t);
  const { keyboard } = lab.page;
  /** @param {import("playwright-core").Locator} target */
  const tabTo = async (target) => {
    for (let presses = 0; presses < 40; ++presses) {
      if (await target.evaluate((element) => element.matches(":focus"))) return;
      await keyboard.press("Tab");
    }
    assert.fail("Tab never reaches it");
  };
  await lab.editor.press("Escape");
  await tabTo(lab.page.getByLabel("Shape of x"));
  await keyboard.type("3");
  await keyboard.press("Enter");
  await shows(lab.verdict, /trace #3/);
  await tabTo(lab.page.getByRole("listbox", { name: "Calls" }));
  await keyboard.press("Home");
  await shows(lab.verdict, /trace #1/);
  await tabTo(lab.page.getByRole("tab", { name: "Graph", exact: true }));
  await keyboard.press("ArrowRight");
  await lab.page.getByText("As it runs").waitFor();
});

test("on a static host, under a sub-path, a service worker gets the threads", async (t) => {
  const host = await startStaticHost();
  t.after(host.stop);
  const lab = await open(t, host.url);
  await lab.output.first().waitFor();
  // On a busy machine the page may not have waited for the service worker.
  await lab.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await lab.page.reload();
  await shows(lab.page.getByRole("banner"), /\d threads?/);
  await lab.boxes(/^Mul/).waitFor();
});

test("the first lesson, with its editor and its graph, takes under 1 MB", async (t) => {
  const host = await startStaticHost();
  t.after(host.stop);
  const lab = await open(t, host.url, { serviceWorkers: "block" });
  await lab.boxes(/^Mul/).waitFor();
  await lab.editor.waitFor();
  const bytes = [...host.served.values()].reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes gzipped, in ${host.served.size} files`);
  assert.ok(bytes < 1_000_000, `${bytes} bytes`);
});
