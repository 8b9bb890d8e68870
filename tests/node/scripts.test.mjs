// The project's own checks must be able to fail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { node } from "../support/cli.mjs";
import { isClose, masked, toleranceOf } from "../support/comparison.mjs";
import { temporaryFolder } from "../support/folder.mjs";

test("only addresses and process-wide counters are masked", () => {
  assert.equal(masked("at 0x7f00aa11 cond_true_7 x_7"), "at 0xADDRESS cond_true_N x_7");
  assert.equal(masked("__inference_f_9"), "__inference_f_N");
});

test("a tolerance forgives small differences in numbers, and none in words", () => {
  assert.equal(toleranceOf("# Sums.\n# tolerance: 1e-5\n"), 1e-5);
  assert.ok(isClose("[1.000001  2.]", "[1. 2.]", 1e-5));
  assert.ok(!isClose("[1.001 2.]", "[1. 2.]", 1e-5));
  assert.ok(!isClose("float32 1.", "float64 1.", 1e-5));
});

test("set-up without a conda installer says what to install", () => {
  const empty = temporaryFolder();
  const env = { PATH: empty, TRACELAB_CACHE: empty, MAMBA_EXE: "", CONDA_EXE: "" };
  const { status, stderr } = node(["scripts/start.mjs"], { env });
  assert.equal(status, 1);
  assert.match(stderr, /found no micromamba, mamba or conda\.\nInstall one/);
});
