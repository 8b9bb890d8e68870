// For `node --require`: on every thread, logs each function that enters or leaves a Wasm table.
const { appendFileSync } = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const threads = require("node:worker_threads");

// The engine starts its threads without Node's arguments.
threads.Worker = new Proxy(threads.Worker, {
  construct: (Worker, [url, options]) =>
    new Worker(url, { ...options, execArgv: ["--require", __filename] }),
});
syncBuiltinESMExports();

const { set } = WebAssembly.Table.prototype;
WebAssembly.Table.prototype.set = function (place, value) {
  const line = `${value ? "+" : "-"}${threads.isMainThread ? "main" : "helper"}\n`;
  appendFileSync(String(process.env.TABLE_LOG), line);
  set.call(this, place, value);
};
