// Drives embeds in Chromium, as a reader would.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { root } from "../../scripts/lib/project.mjs";
import { launchChromium } from "./browser.mjs";
import { shows } from "./playground.mjs";
import { SiteHost } from "./site-host.mjs";

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

export const DOUBLE = `import tensorflow as tf

@tf.function
def double(x):
    return x + x

print(int(double(tf.constant(21))))`;

export const SCRIPT =
  '<script type="module" src="tracelab/elements.js" blocking="render"></script>';

/** @param {string} code */
export const codeBlock = (code) =>
  `<pre><code>${code.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</code></pre>`;

/** @param {string} code */
export const playground = (code, attributes = "") =>
  `<tracelab-playground ${attributes}>${codeBlock(code)}</tracelab-playground>`;

export class Embed {
  /** @param {Locator} element */
  constructor(element) {
    this.element = element;
    this.editor = element.getByRole("textbox", { name: "Python code" });
    this.printed = this.rows("Output").locator(".text");
    this.cache = this.rows("Concrete functions");
    this.remarks = element.getByRole("group", { name: "Errors and findings" });
    this.alert = element.getByRole("alert");
  }

  /** @param {string} name */
  rows(name) {
    return this.element.getByRole("listbox", { name, exact: true }).getByRole("option");
  }

  /** @param {string} name */
  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  /** @param {string} code */
  async replaceCode(code) {
    await this.editor.press("ControlOrMeta+a");
    await this.element.page().keyboard.insertText(code);
  }

  /** @param {string[] | RegExp} printed */
  async runs(printed) {
    await this.element.scrollIntoViewIfNeeded();
    await this.button("Run").click();
    await shows(this.printed, printed);
  }

  /** What it looks like, judged by the colour that it is painted in. */
  theme() {
    return this.element.locator("tracelab-embed").evaluate((embed) => {
      const [red] = getComputedStyle(embed).backgroundColor.match(/\d+/) ?? [];
      return Number(red) < 128 ? "dark" : "light";
    });
  }
}

/**
 * The page's embeds are counted in the order of the document.
 * @param {Page} page
 */
export function embedOn(page, index = 0) {
  const tags = ["playground", "cache-simulator", "graph-viewer", "loop-unroller", "upgraded-block"];
  return new Embed(page.locator(tags.map((tag) => `tracelab-${tag}`).join()).nth(index));
}

/** @param {Page} page */
export function twoFrames(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/** Starts a browser for the tests of one file. */
export async function documentationSites() {
  const browser = await launchChromium();
  after(() => browser.close());

  /**
   * A host of its own, with a copy of Tracelab in `/manual/tracelab/`.
   * @param {TestContext} t
   */
  async function startHost(t) {
    const host = await new SiteHost().start();
    t.after(() => host.stop());
    host.folders.set("/manual/tracelab/", join(root, "dist"));
    return host;
  }

  /**
   * The test fails if the console shows an error that it has not taken out of `errors`, or if the
   * page asks another machine for anything.
   * @param {TestContext} t
   * @param {BrowserContextOptions} [options]
   */
  async function newPage(t, options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      ...options,
    });
    context.setDefaultTimeout(30_000);
    /** @type {string[]} */
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("request", (request) => {
      if (!/^((blob:)?http:\/\/localhost:|data:)/.test(request.url())) errors.push(request.url());
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    return { page: await context.newPage(), errors };
  }

  /**
   * Opens a page with this body, under a sub-path.
   * @param {TestContext} t
   * @param {string} body
   * @param {{ head?: string, prepare?(host: SiteHost, page: Page): unknown } & BrowserContextOptions} [options]
   */
  async function open(t, body, { head = SCRIPT, prepare, ...options } = {}) {
    const [host, { page, errors }] = await Promise.all([startHost(t), newPage(t, options)]);
    const start = `<!doctype html><html lang="en"><head><title>Manual</title>${head}</head>`;
    host.files.set("/manual/index.html", `${start}<body><main>${body}</main></body></html>`);
    await prepare?.(host, page);
    await page.goto(`${host.url}/manual/`);
    return { host, page, errors, embed: embedOn(page) };
  }

  return { startHost, newPage, open };
}
