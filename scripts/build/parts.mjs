// Moves the code that few programs need out of the first download, into parts that
// bindings/embind/parts.js.in loads at their first call.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runQuietly } from "../lib/command.mjs";
import { readFunctions } from "./call-graph.mjs";

/** @import { WasmFunction } from "./call-graph.mjs" */

/** A part has the functions whose names match, and whatever only they call. */
const PARTS = {
  models: /^tracelab::(files|formats|serving)::/,
  codegen: /^tracelab::codegen::/,
  extras:
    /^tracelab::(autodiff::|blocks::|ops::(data::|.*GradientContext&|(\w+_grad|einsum|solve|inverse|determinant|cholesky)_kernel))/,
};

/** Identical functions are merged, so a small one's name may not be its only one. */
const SMALLEST_TRUSTED_BYTES = 100;

/** @type {WasmFunction} what wasm-split leaves of a function that the table or an export names */
const THUNK = { name: "thunk", size: 0, isEntry: true, callees: [] };

/** With reference types too, the placeholders would go to a second table. */
const FEATURES = [
  "bulk-memory",
  "exception-handling",
  "multivalue",
  "nontrapping-float-to-int",
  "simd",
  "threads",
].map((feature) => `--enable-${feature}`);

/**
 * A template's name begins with one. The symbols spell a space as \20, and "(" as \28.
 * @param {string} name
 */
function withoutReturnType(name) {
  let plain = name.replaceAll("\\28anonymous\\20namespace\\29::", "");
  while (/<[^<>]*>/.test(plain)) plain = plain.replace(/<[^<>]*>/g, "");
  return plain.replace(/^(?:(?!\\28).)*\\20(?=tracelab::)/, "");
}

/**
 * @param {WasmFunction[]} functions
 * @returns {Map<string, WasmFunction[]>}
 */
function divide(functions) {
  /** @type {Map<WasmFunction, string>} */
  const named = new Map();
  for (const [part, pattern] of Object.entries(PARTS)) {
    for (const each of functions) {
      if (pattern.test(withoutReturnType(each.name)) && each.size >= SMALLEST_TRUSTED_BYTES)
        named.set(each, part);
    }
  }
  /** @param {string | undefined} part none for the first download */
  const reachOf = (part) => {
    const reached = new Set(functions.filter((f) => named.get(f) === part && (part || f.isEntry)));
    for (const { callees } of reached) {
      for (const callee of callees) if (!named.has(callee)) reached.add(callee);
    }
    return reached;
  };
  const reaches = [undefined, ...Object.keys(PARTS)].map(reachOf);
  /** @param {WasmFunction} each */
  const hasOneOwner = (each) => reaches.filter((reach) => reach.has(each)).length === 1;
  return new Map(Object.keys(PARTS).map((part) => [part, [...reachOf(part)].filter(hasOneOwner)]));
}

/**
 * @param {string} linked the path of a build's files, without an extension
 * @param {string} shipped the same for the files to write
 * @param {import("../lib/toolchain.mjs").Toolchain} toolchain
 */
export async function splitIntoParts(linked, shipped, toolchain) {
  const binaryen = join(toolchain.folder, "binaryen/bin");
  const functions = readFunctions(linked, join(binaryen, "wasm-opt"));
  const [list, primary] = [`${linked}.part`, `${shipped}.wasm`];
  let source = `${linked}.wasm`;
  let remaining = functions;
  for (const [part, members] of divide(functions)) {
    const ids = members.map((member) => remaining.indexOf(member));
    writeFileSync(list, ids.join("\n"));
    await runQuietly([
      join(binaryen, "wasm-split"),
      ...[...FEATURES, source, `--split-funcs=@${list}`, "--symbolmap"],
      ...[`--placeholder-namespace=${part}`, `--export-prefix=${part[0]}`],
      ...["-o1", primary, "-o2", `${shipped}-${part}.wasm`],
    ]);
    remaining = readFileSync(`${primary}.symbols`, "utf8")
      .split("\n")
      .map((line) => line.slice(line.indexOf(":") + 1))
      .filter((name) => name !== "" && !/^(fimport|placeholder)/.test(name))
      .map((name) => remaining[Number(name)] ?? THUNK);
    for (const file of [primary, `${shipped}-${part}.wasm`]) rmSync(`${file}.symbols`);
    source = primary;
  }
  writeFileSync(`${linked}.names`, remaining.map((each) => each.name).join("\n"));
}
