// For `node --require`: on every thread, logs each function that enters or leaves a Wasm table.
const { appendFileSync } = require("node:fs");
const { threadId } = require("node:worker_threads");

const { set } = WebAssembly.Table.prototype;
WebAssembly.Table.prototype.set = function (place, value) {
  const line = `${value ? "+" : "-"}${threadId === 0 ? "main" : "helper"}\n`;
  appendFileSync(String(process.env.TABLE_LOG), line);
  set.call(this, place, value);
};
