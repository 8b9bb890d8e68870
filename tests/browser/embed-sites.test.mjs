// The example sites, each built by its own generator and served under a sub-path.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { documentationSites, Embed, embedOn, twoFrames } from "../support/embeds.mjs";
import { eventually, shows } from "../support/playground.mjs";
import { SiteHost } from "../support/site-host.mjs";
import { buildSites } from "../support/sites.mjs";

/** @import { Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

const { newPage } = await documentationSites();
const host = await new SiteHost().start();
after(() => host.stop());
const built = buildSites(host.url);

const DOUBLED = [
  "tracing for (2,)",
  "tf.Tensor([2 4], shape=(2,), dtype=int32)",
  "tf.Tensor([6 8], shape=(2,), dtype=int32)",
];

/**
 * Checks that a site's code can be read without JavaScript, and opens it.
 * @param {TestContext} t
 * @param {keyof typeof built} name
 */
async function openSite(t, name) {
  const url = `${host.url}/${name}/`;
  host.folders.set(`/${name}/`, await built[name]);

  const { page: plain } = await newPage(t, { javaScriptEnabled: false });
  await plain.goto(url);
  await shows(plain.locator("pre:visible"), /def double\(x\):/);

  const { page } = await newPage(t);
  host.requests.length = 0;
  await page.goto(url);
  return { page, embed: embedOn(page) };
}

/**
 * Types the keys that the sites take for search and for turning the page.
 * @param {Embed} embed
 */
async function typingStaysInTheEditor(embed) {
  await embed.replaceCode("print(8 ");
  await embed.element.page().keyboard.type("/ 2, 'snpf.,')");
  await embed.runs(["4.0 snpf.,"]);
}

/**
 * Follows a link, which the site's router must handle without loading a page.
 * @param {Page} page
 * @param {string} name
 */
async function navigate(page, name) {
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  await page.getByRole("link", { name, exact: true }).first().click();
  await shows(page.locator("h1"), new RegExp(`^${name}`));
  await twoFrames(page);
  assert.equal(await page.evaluate(() => performance.timeOrigin), loadedAt);
}

test("plain HTML", async (t) => {
  const { page, embed } = await openSite(t, "html");
  await shows(embed.printed, DOUBLED);
  await embedOn(page, 1).element.scrollIntoViewIfNeeded();
  await eventually(() => embedOn(page, 1).cache.count(), 2);
  await embedOn(page, 2).element.scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: /^Sqrt/ }).waitFor();
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await shows(new Embed(page.frameLocator("iframe").locator("body")).printed, /tf.Tensor\(2.0,/);
});

test("Sphinx", async (t) => {
  const { page, embed } = await openSite(t, "sphinx");
  await embed.runs(DOUBLED);
  await embedOn(page, 1)
    .element.getByRole("button", { name: /StatelessIf/ })
    .first()
    .waitFor();
  await typingStaysInTheEditor(embed);
  assert.equal(await embed.theme(), "light");
  await page.locator(".theme-toggle:visible").click();
  await eventually(() => embed.theme(), "dark");
});

test("MkDocs, with instant navigation", async (t) => {
  const { page, embed } = await openSite(t, "mkdocs");
  await embed.runs(DOUBLED);
  await typingStaysInTheEditor(embed);
  assert.equal(await embed.theme(), "light");
  await page.getByTitle("Switch to dark mode").click();
  await eventually(() => embed.theme(), "dark");

  await navigate(page, "Retracing");
  await eventually(() => embedOn(page, 1).cache.count(), 3);
  await navigate(page, "Tracing");
  await embed.runs(DOUBLED);
  assert.equal(host.requests.filter((path) => path.endsWith(".wasm")).length, 1);
});

test("VitePress, which renders on the server and then hydrates", async (t) => {
  const { page, embed } = await openSite(t, "vitepress");
  await embed.runs(DOUBLED);
  await typingStaysInTheEditor(embed);
  assert.equal(await embed.theme(), "light");
  await page.getByRole("switch", { name: "Switch to dark theme" }).click();
  await eventually(() => embed.theme(), "dark");

  await navigate(page, "Retracing");
  await eventually(() => embed.cache.count(), 3);
  await navigate(page, "Tracing");
  await embed.runs(DOUBLED);
  assert.equal(host.requests.filter((path) => path.endsWith(".wasm")).length, 1);

  await page.goto(`${host.url}/vitepress/retracing.html`);
  await eventually(() => embed.cache.count(), 3);
});
