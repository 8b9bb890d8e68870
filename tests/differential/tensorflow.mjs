// What real TensorFlow prints for a program. Its answers are kept, by the hash of the source.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../scripts/lib/failure.mjs";
import { root } from "../../scripts/lib/project.mjs";

const ANSWERS = process.env.TRACELAB_ANSWERS ?? join(root, "build/differential");
const RUNNER = join(root, "tests/differential/run_in_tensorflow.py");
/** TensorFlow takes seconds to start, and keeps some memory for every function. */
const PROGRAMS_PER_PROCESS = 500;

/** Grappler logs some warnings whatever the level is set to. */
const LOG_LINE = /^(WARNING: All log messages before absl|[IWE]0000 00:00:).*\n/gm;

/** @param {string} source */
export const pathOf = (source) =>
  join(ANSWERS, `${createHash("sha256").update(source).digest("hex").slice(0, 20)}.py`);

/** @param {string} source */
const answerPathOf = (source) => pathOf(source).replace(/py$/, "out");

/** @param {string[]} sources */
function record(sources) {
  const python = process.env.TRACELAB_PYTHON;
  if (!python) throw new Failure("Set TRACELAB_PYTHON to a Python that has TensorFlow 2.19.1.");
  mkdirSync(ANSWERS, { recursive: true });
  for (const source of sources) writeFileSync(pathOf(source), source);
  const input = sources.map(pathOf).join("\n");
  const { status, signal, stderr, error } = spawnSync(python, [RUNNER], { input });
  if (status === 0) return;
  const culprit = sources.find((source) => !existsSync(answerPathOf(source)));
  if (!culprit || (signal !== "SIGSEGV" && signal !== "SIGABRT")) {
    throw new Failure(`TensorFlow did not run: ${error?.message ?? signal ?? stderr}`);
  }
  writeFileSync(answerPathOf(culprit), CRASHED);
}

/** The answer for a program that brought TensorFlow's process down. */
export const CRASHED = "crashed";

/** @param {string[]} sources */
export function answersFor(sources) {
  for (;;) {
    const missing = sources.filter((source) => !existsSync(answerPathOf(source)));
    if (missing.length === 0) break;
    console.log(`TensorFlow has ${missing.length} programs to run`);
    record(missing.slice(0, PROGRAMS_PER_PROCESS));
  }
  return sources.map((source) => readFileSync(answerPathOf(source), "utf8").replace(LOG_LINE, ""));
}
