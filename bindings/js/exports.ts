// What both entry points export, besides `load` and `run`.
export * from "./api.js";
export type * from "./graph.js";
export * from "./report.js";
