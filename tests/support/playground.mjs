// Drives the playground in Chromium, as a user would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { deflateSync } from "node:zlib";
import { launchChromium } from "./browser.mjs";
import { startServer } from "./server.mjs";

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Setup } from "../../web/session/setup.js" */

const PATIENCE_MS = 30_000;

/** @param {Partial<Setup>} setup */
export const linkTo = (setup) => `#v1=${deflateSync(JSON.stringify(setup)).toString("base64url")}`;

/**
 * Waits until `read` gives `expected`, which may be a pattern for a string.
 * @param {() => Promise<unknown>} read
 * @param {unknown} expected
 */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + PATIENCE_MS; ; ) {
    const actual = await read();
    try {
      if (expected instanceof RegExp) assert.match(String(actual), expected);
      else assert.deepEqual(actual, expected);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** @param {Locator} locator */
export async function texts(locator) {
  return (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
}

/**
 * Waits until the elements have these texts or, for a pattern, until their texts together match.
 * @param {Locator} locator
 * @param {string[] | RegExp} expected
 */
export function shows(locator, expected) {
  const joined = async () => (await texts(locator)).join("\n");
  return eventually(expected instanceof RegExp ? joined : () => texts(locator), expected);
}

export class Playground {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.editor = page.getByRole("textbox", { name: "Python code" });
    this.output = this.rows("Output");
    this.cache = this.rows("Concrete functions");
    this.calls = this.rows("Calls");
    this.verdict = page.locator("tracelab-simulator .verdict");
    this.remarks = page.getByRole("group", { name: "Errors and findings" });
    this.litLine = page.locator(".cm-line.chosen");
  }

  /** @param {string} name */
  rows(name) {
    return this.page.getByRole("listbox", { name, exact: true }).getByRole("option");
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /**
   * The boxes of the pictures in sight.
   * @param {string | RegExp} [name]
   */
  boxes(name) {
    return this.page.getByRole("group", { name: "Picture of" }).getByRole("button", { name });
  }

  /** @param {string} name */
  showTab(name) {
    return this.page.getByRole("tab", { name, exact: true }).click();
  }

  /**
   * As if the user changed the address's fragment.
   * @param {string} fragment
   */
  go(fragment) {
    return this.page.evaluate((hash) => location.assign(hash), fragment);
  }

  /**
   * The text of the file that `act` saves.
   * @param {() => Promise<void>} act
   */
  async download(act) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return readFileSync(await file.path(), "utf8");
  }

  idle() {
    return this.page.locator('main[aria-busy="false"]').waitFor();
  }

  /** @param {string} code */
  async replaceCode(code) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }

  /** @param {string} shape */
  async callWithShape(shape) {
    await this.page.getByLabel("Shape of x").fill(shape);
    await this.button("Call").click();
    await this.idle();
  }
}

/** Starts a server and a browser for the tests of one file. */
export async function playgrounds() {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  after(async () => {
    server.stop();
    await browser.close();
  });

  /**
   * Opens a page with storage of its own. The test fails if its console shows an error.
   * @param {TestContext} t
   * @param {string} address a fragment, or a whole URL
   * @param {BrowserContextOptions} [options]
   */
  return async function open(t, address = "", options = {}) {
    const viewport = { width: 1440, height: 900 };
    const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    /** @type {string[]} */
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    const page = await context.newPage();
    await page.goto(new URL(address, server.url).href);
    return new Playground(page);
  };
}
