// An embed is a good guest on another's page, wherever that is served from.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { readText, root } from "../../scripts/lib/project.mjs";
import { node } from "../support/cli.mjs";
import {
  codeBlock,
  DOUBLE,
  documentationSites,
  Embed,
  embedOn,
  playground,
  SCRIPT,
  twoFrames,
} from "../support/embeds.mjs";
import { eventually, linkTo, shows } from "../support/playground.mjs";
import { ISOLATION } from "../support/server.mjs";

/** @import { Page } from "playwright-core" */
/** @import { SiteHost } from "../support/site-host.mjs" */

const { open, startHost } = await documentationSites();

const FAR_BELOW = '<div style="height: 4000px"></div>';

/** @param {SiteHost} host */
const engineDownloads = (host) => host.requests.filter((path) => path.endsWith(".wasm")).length;

test("the loader is under 10 KB gzipped, and all that loads until an embed is near", async (t) => {
  assert.ok(gzipSync(readFileSync(join(root, "dist/elements.js"))).length < 10_000);
  const { host, page, embed } = await open(t, FAR_BELOW + playground(DOUBLE));
  await page.waitForLoadState("networkidle");
  assert.deepEqual(host.requests, ["/manual/index.html", "/manual/tracelab/elements.js"]);

  await embed.element.scrollIntoViewIfNeeded();
  await embed.editor.waitFor();
  assert.equal(engineDownloads(host), 0);
  await embed.runs(["42"]);
  assert.equal(engineDownloads(host), 1);
});

test("20 embeds share one download and one worker, and no variable", async (t) => {
  const numbers = Array.from({ length: 20 }, (_, index) => index);
  const program = "try: print('leaked', mine)\nexcept NameError: print(NUMBER)\nmine = 1";
  const body = numbers.map((n) => playground(program.replace("NUMBER", `${n}`), "autorun"));
  const { host, page } = await open(t, body.join(""), { viewport: { width: 800, height: 3000 } });
  for (const n of numbers) {
    await embedOn(page, n).element.scrollIntoViewIfNeeded();
    await shows(embedOn(page, n).printed, [`${n}`]);
  }
  assert.equal(engineDownloads(host), 1);
  assert.equal(page.workers().length, 1);
});

for (const width of [1440, 390]) {
  test(`nothing moves as embeds load and run, ${width} px wide`, async (t) => {
    const body = [
      playground(DOUBLE),
      playground(DOUBLE, 'views="output graph" autorun'),
      '<tracelab-playground src="double.py" autorun></tracelab-playground>',
      `<tracelab-cache-simulator>${codeBlock(DOUBLE)}</tracelab-cache-simulator>`,
      `<div class="live">${codeBlock(DOUBLE)}</div>`,
    ];
    /** Notes where the end of the page is, in every frame from the first. */
    const watch = () => {
      const places = new Set();
      const note = () => {
        const end = document.getElementById("end");
        if (end) places.add(end.offsetTop);
        requestAnimationFrame(note);
      };
      requestAnimationFrame(note);
      Object.assign(globalThis, { places });
    };
    const { page } = await open(t, `${body.join("")}<p id="end">The end</p>`, {
      head: SCRIPT.replace("></", ' data-upgrade=".live" data-autorun></'),
      viewport: { width, height: 3000 },
      prepare: (host, page) =>
        page.addInitScript(watch).then(() => host.files.set("/manual/double.py", DOUBLE)),
    });
    await shows(page.locator("tracelab-output .text"), ["42", "42", "42"]);
    await shows(embedOn(page, 3).cache, /#1/);
    await twoFrames(page);
    assert.equal(await page.evaluate("places.size"), 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test("styles leak neither in nor out", async (t) => {
  const own = '<p class="bar"><button class="run primary">Theirs</button></p>';
  const { page, embed } = await open(t, own + playground(DOUBLE, "autorun"));
  await shows(embed.printed, ["42"]);
  await embed.editor.waitFor();
  /** @param {Element} element */
  const look = (element) => {
    const style = getComputedStyle(element);
    return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
  };
  const { page: bare } = await open(t, own, { head: "" });
  assert.deepEqual(
    await page.getByText("Theirs").evaluate(look),
    await bare.getByText("Theirs").evaluate(look),
  );

  const parts = await embed.element.locator("tracelab-embed, .run, a, .cm-line, .text").all();
  const looks = () => Promise.all(parts.map((part) => part.evaluate(look)));
  const before = await looks();
  await page.addStyleTag({
    content: `main * { font-family: cursive; font-style: italic; letter-spacing: 3px; color: maroon;
      text-transform: uppercase; text-align: right; direction: rtl; --accent: red; --surface: red }
      tracelab-playground :is(button, pre, div, a) { padding: 20px; background: lime }`,
  });
  assert.deepEqual(await looks(), before);
});

test("it follows the site's dark mode and the system's, unless told a theme", async (t) => {
  const style = `<style>.night main { color: oklch(0.9 0 0) }
    .system { color-scheme: light dark }</style>`;
  const body = playground(DOUBLE) + playground(DOUBLE, 'theme="light"');
  const { page, embed } = await open(t, body, { head: style + SCRIPT, colorScheme: "dark" });
  const themes = () => Promise.all([embed.theme(), embedOn(page, 1).theme()]);
  /** @param {string} name */
  const setClass = (name) =>
    page.locator("html").evaluate((html, to) => html.setAttribute("class", to), name);
  await eventually(themes, ["light", "light"]);
  await setClass("night");
  await eventually(themes, ["dark", "light"]);
  await setClass("");
  await eventually(themes, ["light", "light"]);
  await setClass("system");
  await eventually(themes, ["dark", "light"]);
  await page.emulateMedia({ colorScheme: "light" });
  await eventually(themes, ["light", "light"]);
});

test("it takes neither focus, scrolling nor Tab, and typing fires no shortcut", async (t) => {
  const body = `<input autofocus><div style="height: 1000px"></div>${playground(DOUBLE, "autorun")}`;
  const { page, embed } = await open(t, body);
  await shows(embed.printed, ["42"]);
  await embed.editor.waitFor();
  assert.deepEqual(await page.evaluate(() => [document.activeElement?.localName, scrollY]), [
    "input",
    0,
  ]);

  await page.evaluate(
    "keys = []; for (const type of ['keydown', 'keyup']) addEventListener(type, ({ key }) => keys.push(key))",
  );
  await page.keyboard.type("a");
  await embed.editor.pressSequentially("/s");
  await page.keyboard.press("Tab");
  assert.deepEqual(await page.evaluate("keys"), ["a", "a"]);
  assert.ok(await embed.button("Run").evaluate((button) => button.matches(":focus")));
});

test("leaving the page ends its program, and coming back keeps the reader's edits", async (t) => {
  const { page, embed } = await open(t, playground("print('begun')\nwhile True: pass"));
  await embed.runs(["begun"]);
  await embed.replaceCode("print('edited')");
  const element = await embed.element.elementHandle();
  const ending = await element?.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener(
          "tracelab-run",
          (event) => resolve(/** @type {CustomEvent} */ (event).detail.report.failure.kind),
          { once: true },
        );
        element.remove();
      }),
  );
  assert.equal(ending, "stopped");
  await element?.evaluate((element) => document.body.append(element));
  await shows(embed.printed, ["edited"]);

  // A router may instead keep the element, and change what is in it.
  await page
    .locator("tracelab-playground > pre > code")
    .evaluate((code) => code.replaceChildren("print('next page')"));
  await shows(embed.editor, ["print('next page')"]);
});

test("a server can import the script", () => {
  const script = 'await import("./dist/elements.js"); console.log("imported")';
  assert.deepEqual(node(["--input-type=module", "--eval", script]), {
    status: 0,
    stdout: "imported\n",
    stderr: "",
  });
});

test("without JavaScript, and in print, the page's own code block shows", async (t) => {
  const off = await open(t, playground(DOUBLE), { javaScriptEnabled: false });
  assert.equal(await off.page.locator("pre:visible").innerText(), DOUBLE);

  const { page, embed } = await open(t, playground(DOUBLE));
  await embed.editor.waitFor();
  assert.equal(await page.locator("pre:visible").count(), 0);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("pre:visible").innerText(), DOUBLE);
  assert.equal(await embed.editor.isVisible(), false);
});

test("what fails to load is said, and the engine can be tried again", async (t) => {
  const { host, embed, errors } = await open(t, playground(DOUBLE));
  await embed.editor.waitFor();
  host.files.set("/manual/tracelab/engine/single.wasm", "damaged");
  await embed.button("Run").click();
  await shows(embed.alert, /The engine could not be loaded/);
  host.files.delete("/manual/tracelab/engine/single.wasm");
  await embed.runs(["42"]);
  errors.length = 0;

  const broken = await open(t, playground(DOUBLE), {
    prepare: (host) => host.files.set("/manual/tracelab/assets/live.js", "("),
  });
  await shows(broken.embed.alert, /Tracelab could not be loaded/);
  await shows(broken.page.locator("pre:visible"), /def double/);
});

/** The manual's policies: for a site's own copy, and for one on a CDN. */
const [OWN_POLICY = "", CDN_POLICY = ""] = [
  ...readText("docs/embedding.md").matchAll(/^```csp\n(.*?)\n```/gms),
].map(([, policy = ""]) => policy.replaceAll("\n", " "));

const EVERY_VIEW = playground(
  `${DOUBLE}\nimport json`,
  'views="output simulator graph optimizer autograph unroller run blocks"',
);

/** @param {Page} page */
async function useEveryView(page) {
  const embed = embedOn(page);
  await embed.runs(["42"]);
  await embed.editor.waitFor();
  assert.equal(await embed.remarks.count(), 0);
  for (const tab of await embed.element.getByRole("tab").all()) {
    await tab.click();
    await eventually(
      () => embed.element.locator('[role="tabpanel"]:visible > :defined').count(),
      1,
    );
  }
  await embed.element.getByRole("tab", { name: "Graph", exact: true }).click();
  await embed.element.getByRole("button", { name: /AddV2/ }).waitFor();
}

test("every view works under the manual's policy, with no isolation", async (t) => {
  assert.doesNotMatch(OWN_POLICY + CDN_POLICY, /'unsafe-/);
  const { page } = await open(t, EVERY_VIEW, {
    prepare(host) {
      host.headers = { "Content-Security-Policy": `default-src 'none'; ${OWN_POLICY}` };
    },
  });
  await useEveryView(page);
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
});

for (const [kind, headers] of Object.entries({ plain: {}, isolated: ISOLATION })) {
  test(`every view works from a CDN under the manual's policy, on a page that is ${kind}`, async (t) => {
    const cdn = await startHost(t);
    cdn.headers = { "Access-Control-Allow-Origin": "*" };
    const policy = `default-src 'none'; ${CDN_POLICY.replaceAll("https://cdn.example", cdn.url)}`;
    const { host, page } = await open(t, EVERY_VIEW, {
      head: SCRIPT.replace("tracelab/", `${cdn.url}/manual/tracelab/`),
      prepare(host) {
        host.headers = { ...headers, "Content-Security-Policy": policy };
      },
    });
    await useEveryView(page);
    assert.deepEqual(host.requests, ["/manual/index.html"]);
    assert.ok(cdn.requests.includes("/manual/tracelab/engine/single.wasm"));
  });
}

test("a site that allows no scripts embeds an iframe, by code or by a shared link", async (t) => {
  const other = await startHost(t);
  const address = `${other.url}/manual/tracelab/embed.html`;
  const frames = [
    `?theme=dark&amp;code=${encodeURIComponent("print('<a> & #b')")}`,
    `?views=simulator&amp;autorun${linkTo({ code: DOUBLE })}`,
    "#v1=cut-short",
  ].map((end) => `<iframe src="${address}${end}" width="600" height="700"></iframe>`);
  const { page } = await open(t, frames.join(""), {
    head: "",
    prepare(host) {
      host.headers = { "Content-Security-Policy": "script-src 'none'" };
    },
  });
  const framed = (index = 0) =>
    new Embed(page.locator("iframe").nth(index).contentFrame().locator("body"));
  await framed(0).runs(["<a> & #b"]);
  assert.equal(await framed(0).theme(), "dark");
  await shows(framed(1).cache, /^#1 x: TensorSpec/);
  await shows(framed(2).alert, /This link is damaged/);
});

test("axe finds no fault, in light or in dark", async (t) => {
  const body =
    playground(DOUBLE, 'views="output graph" autorun') +
    playground(DOUBLE, 'views="output graph" theme="dark"');
  const { page, embed } = await open(t, `<h1>Manual</h1><h2>Example</h2>${body}`);
  await shows(embed.printed, ["42"]);
  await embedOn(page, 1).editor.waitFor();
  await page.evaluate(readText("node_modules/axe-core/axe.min.js"));
  const faults =
    "axe.run().then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))";
  assert.deepEqual(await page.evaluate(faults), []);
});
