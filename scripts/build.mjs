// npm run build: everything. `-- quick` makes a larger engine sooner, `-- js` keeps the one that
// dist/ already holds, and `-- sanitize` or `-- threads` builds that preset's native tests.
import { bundle } from "./build/bundle.mjs";
import { compile } from "./build/cmake.mjs";
import { buildProduct } from "./build/product.mjs";
import { Failure, main } from "./lib/failure.mjs";
import { setUp } from "./lib/setup.mjs";

/** @type {Record<string, (toolchain: import("./lib/toolchain.mjs").Toolchain) => Promise<void>>} */
const BUILDS = {
  wasm: (toolchain) => buildProduct(toolchain, "wasm"),
  quick: (toolchain) => buildProduct(toolchain, "quick"),
  js: bundle,
  sanitize: (toolchain) => compile("sanitize", toolchain),
  threads: (toolchain) => compile("threads", toolchain),
};

await main(async () => {
  const [name = "wasm"] = process.argv.slice(2);
  const build = Object.hasOwn(BUILDS, name) && BUILDS[name];
  if (!build) {
    throw new Failure(`There is no build "${name}". Choose from: ${Object.keys(BUILDS).join(" ")}`);
  }
  await build(await setUp());
});
