// The pinned compilers and checkers of toolchain.json, installed once in the user's cache folder.
// Binaryen has a prefix of its own: conda-forge's Emscripten depends on one too old to link with.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { runStep } from "./command.mjs";
import { Failure } from "./failure.mjs";
import { readText, root } from "./project.mjs";

/**
 * @typedef {object} Toolchain
 * @property {string} folder
 * @property {NodeJS.ProcessEnv} env puts its programs first on the PATH
 */

export const cache =
  process.env.TRACELAB_CACHE ||
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tracelab");

function findInstaller() {
  // Shell set-ups often define these commands as functions, and name the program in a variable.
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  const installer = ["micromamba", "mamba", MAMBA_EXE, "conda", CONDA_EXE].find(
    (program) => program && spawnSync(program, ["--version"]).status === 0,
  );
  if (installer) return installer;
  throw new Failure(
    "Tracelab gets its compilers from conda-forge, and found no micromamba, mamba or conda.\n" +
      "Install one of them (micromamba is the smallest), and run this command again:\n" +
      "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
  );
}

/**
 * @param {string} folder
 * @param {Record<string, string[]>} packagesByPrefix
 * @param {string} what
 */
async function install(folder, packagesByPrefix, what) {
  const installer = findInstaller();
  console.log(`Installing ${what} in ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [prefix, packages] of Object.entries(packagesByPrefix)) {
    const options = ["--yes", "--override-channels", "--channel", "conda-forge"];
    await runStep(`toolchain: ${prefix}`, [
      installer,
      "create",
      ...options,
      "--prefix",
      join(folder, prefix),
      ...packages,
    ]);
  }
}

/** @param {string} folder */
function environmentOf(folder) {
  const main = join(folder, "main");
  // Flags from an active conda environment or emsdk are meant for other compilers.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(EM_|EMSDK|(C|CPP|CXX|LD)FLAGS$)/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    PATH: join(main, "bin") + delimiter + process.env.PATH,
    CMAKE_PREFIX_PATH: main,
    CCACHE_DIR: join(cache, "ccache"),
    CCACHE_BASEDIR: root,
    CCACHE_NOHASHDIR: "1",
    EM_BINARYEN_ROOT: join(folder, "binaryen"),
    EM_CACHE: join(folder, "emscripten-cache"),
  };
}

/**
 * The folder that holds the packages of scripts/LIST.json.
 * @param {string} list
 * @param {string} what
 */
async function ensureInstalled(list, what) {
  const packagesByPrefix = JSON.parse(readText(`scripts/${list}.json`));
  const hash = createHash("sha256").update(JSON.stringify(packagesByPrefix)).digest("hex");
  const folder = join(cache, `${list}-${hash.slice(0, 12)}`);
  // Written last, so that an interrupted installation starts over.
  const stamp = join(folder, "complete");
  if (!existsSync(stamp)) {
    await install(folder, packagesByPrefix, what);
    writeFileSync(stamp, "");
  }
  return folder;
}

/** @returns {Promise<Toolchain>} */
export async function ensureToolchain() {
  const folder = await ensureInstalled("toolchain", "the toolchain (about 3 GB, once)");
  return { folder, env: environmentOf(folder) };
}

/** The folder of `sphinx-build` and `mkdocs`, which only the example sites need. */
export async function ensureSiteGenerators() {
  return join(await ensureInstalled("site-generators", "Sphinx and MkDocs"), "sites", "bin");
}
