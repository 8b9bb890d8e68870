// npm run build: everything. `npm run build -- js` keeps the engine that dist/ already holds.
import { bundle } from "./build/bundle.mjs";
import { buildProduct } from "./build/product.mjs";
import { main } from "./lib/failure.mjs";
import { setUp } from "./lib/setup.mjs";

await main(async () => {
  const toolchain = await setUp();
  await (process.argv[2] === "js" ? bundle() : buildProduct(toolchain));
});
