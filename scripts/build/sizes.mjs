// What a user downloads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Failure } from "../lib/failure.mjs";
import { filesIn, root } from "../lib/project.mjs";

/**
 * For each build: its Wasm and all the JavaScript that runs it in a page, gzipped.
 * The packs and parts, which are fetched only when a program uses them, do not count.
 */
const ENGINE_BUDGET_BYTES = 800_000;

/** @param {string} file */
const gzippedSize = (file) => gzipSync(readFileSync(join(root, file))).length;

/** @param {string[]} files */
const totalSize = (files) => files.reduce((sum, file) => sum + gzippedSize(file), 0);

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

export function printSizes() {
  console.log("\nShipped files, gzipped:");
  for (const file of filesIn("dist", /\.(js|json|wasm|html|css|svg)$/)) {
    console.log(`${kilobytes(gzippedSize(file)).padStart(10)}  ${file}`);
  }
  console.log();
}

export function checkEngineSize() {
  for (const build of ["threaded", "single"]) {
    const onDemand = totalSize(filesIn("dist/engine", RegExp(`(\\.json|${build}-\\w+\\.wasm)$`)));
    const files = [`engine/${build}.wasm`, `engine/${build}.js`, "worker.js", "tracelab.js"];
    const size = totalSize(files.map((file) => join("dist", file)));
    const verdict = `The ${build} engine is ${kilobytes(size)} gzipped (${kilobytes(size + onDemand)} with every pack and part)`;
    const budget = `its budget of ${kilobytes(ENGINE_BUDGET_BYTES)}`;
    if (size > ENGINE_BUDGET_BYTES) throw new Failure(`${verdict}, over ${budget}.`);
    console.log(`✓ ${verdict}, within ${budget}`);
  }
}
