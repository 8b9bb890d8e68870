// Builds each site of examples/sites with its own generator, outside the checkout.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { runQuietly } from "../../scripts/lib/command.mjs";
import { root } from "../../scripts/lib/project.mjs";
import { ensureSiteGenerators } from "../../scripts/lib/toolchain.mjs";
import { temporaryFolder } from "./folder.mjs";

/** @typedef {"html" | "sphinx" | "mkdocs" | "vitepress"} Name */

/** @type {Promise<string> | undefined} */
let generators;

/** @param {string} name */
async function generator(name) {
  generators ??= ensureSiteGenerators();
  return join(await generators, name);
}

/**
 * Where each keeps its copy of Tracelab, and how it is built. `build` gives the folder to serve.
 * @type {Record<Name, { copy: string, build(source: string, url: string): Promise<string> }>}
 */
const SITES = {
  html: { copy: "tracelab", build: async (source) => source },
  sphinx: {
    copy: "_static/tracelab",
    async build(source) {
      const built = join(source, "_build");
      await runQuietly([await generator("sphinx-build"), "--fail-on-warning", source, built]);
      return built;
    },
  },
  mkdocs: {
    copy: "docs/tracelab",
    async build(source, url) {
      const options = ["--strict", "--config-file", join(source, "mkdocs.yml")];
      await runQuietly([await generator("mkdocs"), "build", ...options], {
        ...process.env,
        SITE_URL: url,
      });
      return join(source, "site");
    },
  },
  vitepress: {
    copy: "public/tracelab",
    async build(source) {
      const options = ["--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit"];
      await runQuietly(["npm", "--prefix", source, "ci", ...options]);
      await runQuietly(["npm", "--prefix", source, "run", "build"]);
      return join(source, ".vitepress/dist");
    },
  },
};

/**
 * Starts every build at once. Each gives the folder to serve at `/NAME/`.
 * @param {string} origin
 */
export function buildSites(origin) {
  /** @param {Name} name */
  const start = (name) => {
    const source = temporaryFolder();
    cpSync(join(root, "examples/sites", name), source, { recursive: true });
    cpSync(join(root, "dist"), join(source, SITES[name].copy), { recursive: true });
    const building = SITES[name].build(source, `${origin}/${name}/`);
    // A failure belongs to the test that awaits this build, which may not have begun.
    building.catch(() => {});
    return building;
  };
  return {
    html: start("html"),
    sphinx: start("sphinx"),
    mkdocs: start("mkdocs"),
    vitepress: start("vitepress"),
  };
}
