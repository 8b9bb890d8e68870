// npm start: builds, then serves the playground. Arguments go to `tracelab serve`.
import { buildProduct } from "./build/product.mjs";
import { runAloud } from "./lib/command.mjs";
import { main } from "./lib/failure.mjs";
import { setUp } from "./lib/setup.mjs";

await main(async () => {
  await buildProduct(await setUp());
  await runAloud([process.execPath, "dist/cli.js", "serve", ...process.argv.slice(2)]);
});
