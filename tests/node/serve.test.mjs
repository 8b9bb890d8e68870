import assert from "node:assert/strict";
import { after, test } from "node:test";
import { tracelab } from "../support/cli.mjs";
import { startServer } from "../support/server.mjs";

const { url, stop } = await startServer();
after(stop);

test("files come with their type, and with the headers that threads need", async () => {
  const { status, headers } = await fetch(`${url}engine/threaded.wasm`, { method: "HEAD" });
  assert.equal(status, 200);
  assert.equal(headers.get("content-type"), "application/wasm");
  assert.equal(headers.get("cross-origin-opener-policy"), "same-origin");
  assert.equal(headers.get("cross-origin-embedder-policy"), "require-corp");
});

test("nothing outside the folder is served, and a malformed path does no harm", async () => {
  for (const path of ["..%2fpackage.json", "%", "%00", "engine", "missing.js"]) {
    assert.equal((await fetch(url + path, { method: "HEAD" })).status, 404, path);
  }
  assert.equal((await fetch(url, { method: "PUT" })).status, 405);
});

test("a port that is taken is a usage error", () => {
  const { status, stderr } = tracelab(["serve", "--port", new URL(url).port]);
  assert.equal(status, 2);
  assert.match(stderr, /it is in use/);
});
