// What both entry points export, besides `load` and `run`.
export * from "./api.js";
export type * from "./graph.js";
export * from "./model/api.js";
export { ProgramError } from "./program-error.js";
export * from "./report.js";
export type { DType, Nested, TensorData, TypedArray } from "./tensor.js";
export { Tensor } from "./tensor.js";
