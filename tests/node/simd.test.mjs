import assert from "node:assert/strict";
import { test } from "node:test";
import { BUILDS } from "../support/programs.mjs";
import { Reader, shippedFunctions } from "../support/wasm.mjs";

const V128 = 0x7b;
const F32X4_ADD = Buffer.from([0xfd, 0xe4, 0x01]);
const F32X4_MUL = Buffer.from([0xfd, 0xe6, 0x01]);

/**
 * Whether a function keeps v128 values in locals, and multiplies and adds four floats at a time.
 * @param {Buffer} body
 */
function hasVectorArithmetic(body) {
  const reader = new Reader(body);
  const locals = reader.vector(() => ({ count: reader.number(), type: reader.byte() }));
  return (
    locals.some(({ type }) => type === V128) &&
    reader.rest.includes(F32X4_MUL) &&
    reader.rest.includes(F32X4_ADD)
  );
}

for (const build of BUILDS) {
  test(`the kernels of the ${build} build hold v128 instructions`, () => {
    const vectorized = shippedFunctions(build)
      .filter(({ name, body }) => name.includes("tracelab::kernels") && hasVectorArithmetic(body))
      .map(({ name }) => name)
      .join("\n");
    assert.match(vectorized, /strip_by_panels<float>/);
    assert.match(vectorized, /simd_loop/);
  });
}
