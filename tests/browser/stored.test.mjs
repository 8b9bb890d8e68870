// What the first release stored must open, whole, in every later one. Never record these again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readText } from "../../scripts/lib/project.mjs";
import { playgrounds, shows } from "../support/playground.mjs";

const open = await playgrounds();

/** @param {import("../support/playground.mjs").Playground} lab */
async function assertRestored(lab) {
  const { page } = lab;
  await shows(lab.output, /π & <b>#% \[2\.\]/);
  await page.getByRole("tab", { name: "Optimizer", selected: true }).waitFor();
  await page.getByRole("button", { name: "Passes:" }).click();
  assert.equal(await page.getByRole("switch", { name: "constant_folding" }).isChecked(), false);
  assert.ok(await page.getByRole("switch", { name: "Compare with eager" }).isChecked());
  await shows(lab.calls, /^first .*\nrelaxed x=float32\(7,\) → #2\nhit x=float32\(8,\) → #2$/);
}

test("a link of version 1", async (t) => {
  await assertRestored(await open(t, readText("tests/fixtures/link-v1.txt").trim()));
});

test("a draft of version 1", async (t) => {
  const lab = await open(t);
  const items = JSON.parse(readText("tests/fixtures/draft-v1.json"));
  await lab.page.evaluate((stored) => void Object.assign(localStorage, stored), items);
  await lab.page.reload();
  await assertRestored(lab);
});
