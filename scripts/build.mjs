// npm run build: everything. `-- quick` makes a larger engine sooner, and `-- js` keeps the one
// that dist/ already holds.
import { bundle } from "./build/bundle.mjs";
import { buildProduct } from "./build/product.mjs";
import { Failure, main } from "./lib/failure.mjs";
import { setUp } from "./lib/setup.mjs";

await main(async () => {
  const [kind = "wasm"] = process.argv.slice(2);
  if (kind !== "wasm" && kind !== "quick" && kind !== "js") {
    throw new Failure(`There is no build "${kind}". Choose from: wasm quick js`);
  }
  const toolchain = await setUp();
  await (kind === "js" ? bundle() : buildProduct(toolchain, kind));
});
