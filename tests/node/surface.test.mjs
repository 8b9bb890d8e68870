// What has been released keeps working, so the public surface may only grow, and only on purpose.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readText, root } from "../../scripts/lib/project.mjs";
import { publicSurface } from "../support/surface.mjs";

const SNAPSHOT = "tests/fixtures/surface.txt";

const current = publicSurface();
if (process.env.TRACELAB_RECORD) writeFileSync(join(root, SNAPSHOT), `${current.join("\n")}\n`);
const recorded = readText(SNAPSHOT).trimEnd().split("\n");

test("nothing has left the public surface", () => {
  assert.deepEqual(
    recorded.filter((fact) => !current.includes(fact)),
    [],
  );
});

test("all that has joined it is recorded: run this file with TRACELAB_RECORD=1", () => {
  assert.deepEqual(
    current.filter((fact) => !recorded.includes(fact)),
    [],
  );
});
