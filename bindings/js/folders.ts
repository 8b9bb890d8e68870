// Real folders as a program's file system, in Node. No path leads out of them.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { FileAnswer, FileOperation, HostFiles } from "./wasm.js";

/** As many links as Linux follows in one path. */
const MAX_LINKS = 40;
/** files::EntryKind. */
const [FILE, FOLDER, LINK] = [0, 1, 2];

class OffLimits extends Error {}

function systemError(code: string): Error {
  return Object.assign(new Error(code), { code });
}

function linkTarget(path: string): string | undefined {
  try {
    return fs.readlinkSync(path);
  } catch {
    return undefined;
  }
}

/** Where a path leads, even if nothing is there yet. No part of the result is a link. */
function destination(path: string, budget = { links: MAX_LINKS }): string {
  if (dirname(path) === path) return path;
  const entry = join(destination(dirname(path), budget), basename(path));
  const target = linkTarget(entry);
  if (target === undefined) return entry;
  if (budget.links-- === 0) throw systemError("ELOOP");
  // Not `resolve`, which would cancel a `..` against a link.
  return destination(isAbsolute(target) ? target : `${dirname(entry)}${sep}${target}`, budget);
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function describe(stats: fs.Stats) {
  const kind = stats.isSymbolicLink() ? LINK : stats.isDirectory() ? FOLDER : FILE;
  return { kind, size: stats.size };
}

export class Folders implements HostFiles {
  readonly workingFolder: string;
  readonly temporaryFolder: string;
  readonly #allowed: readonly string[];

  /** The first is the working folder, and the temporary one unless the system's is among them. */
  constructor(folders: readonly string[]) {
    this.#allowed = folders.map((folder) => {
      const path = destination(resolve(folder));
      if (fs.statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
      throw new RangeError(`There is no folder "${folder}".`);
    });
    const temporary = destination(resolve(tmpdir()));
    this.workingFolder = this.#allowed[0] ?? "";
    this.temporaryFolder = this.#allows(temporary) ? temporary : this.workingFolder;
  }

  perform(operation: FileOperation, path: string, argument: unknown): FileAnswer {
    try {
      return { value: this.#perform(operation, path, argument) };
    } catch (error) {
      if (!(error instanceof OffLimits)) {
        return { code: (error as NodeJS.ErrnoException).code ?? "EIO" };
      }
      return {
        refusal: `The path '${error.message}' leads outside the folders that the program may use`,
        fix: `Use a path in ${this.#allowed.join(" or ")}.`,
      };
    }
  }

  #perform(operation: FileOperation, path: string, argument: unknown): unknown {
    switch (operation) {
      case "status":
        return describe(fs.statSync(this.#followed(path)));
      case "linkStatus":
        return describe(fs.lstatSync(this.#unfollowed(path)));
      case "list":
        return fs.readdirSync(this.#followed(path));
      case "read":
        return fs.readFileSync(this.#ordinary(path));
      case "write":
        return fs.writeFileSync(this.#ordinary(path), argument as Uint8Array);
      case "append":
        return fs.appendFileSync(this.#ordinary(path), argument as Uint8Array);
      case "makeFolder":
        return fs.mkdirSync(this.#unfollowed(path));
      case "remove": {
        const entry = this.#movable(path);
        return fs.lstatSync(entry).isDirectory() ? fs.rmdirSync(entry) : fs.unlinkSync(entry);
      }
      case "rename":
        return fs.renameSync(this.#movable(path), this.#movable(argument as string));
    }
  }

  #allows(path: string): boolean {
    return this.#allowed.some((folder) => isWithin(folder, path));
  }

  #followed(path: string): string {
    const target = destination(resolve(path));
    if (!this.#allows(target)) throw new OffLimits(path);
    return target;
  }

  /** The entry itself, if it is a link. */
  #unfollowed(path: string): string {
    const entry = join(destination(dirname(resolve(path))), basename(path));
    return this.#allows(entry) ? entry : this.#followed(path);
  }

  /** An allowed folder is an entry of one that may not be. */
  #movable(path: string): string {
    const entry = this.#unfollowed(path);
    if (!this.#allows(dirname(entry))) throw systemError("EACCES");
    return entry;
  }

  /** A pipe or a device could block the engine for good. */
  #ordinary(path: string): string {
    const target = this.#followed(path);
    const stats = fs.statSync(target, { throwIfNoEntry: false });
    if (stats && !stats.isFile() && !stats.isDirectory()) throw systemError("EACCES");
    return target;
  }
}
