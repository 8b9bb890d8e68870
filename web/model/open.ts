// The way into the model view, which is fetched with this file.
import type { ModelOptions, ModelSource } from "tracelab";
import { sharedEngine } from "../session/engine.js";
import "./page.js";
import { ModelSession } from "./session.js";

const MAX_FILES = 10_000;
const MAX_BYTES = 2 ** 30;

export async function openModel(name: string, source: ModelSource): Promise<ModelSession> {
  const load = async (options: ModelOptions) =>
    (await sharedEngine()).loadModel(source, { ...options, lazy: true });
  return new ModelSession(name, await load({}), load);
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

async function filesUnder(roots: readonly FileSystemEntry[]): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  const entries = [...roots];
  for (const entry of entries) {
    if (entries.length > MAX_FILES) throw new Error("The folder has too many files to be one.");
    if (entry.isDirectory) {
      entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    } else {
      const file = new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, fail),
      );
      files.set(entry.fullPath.slice(1), await file);
    }
  }
  return files;
}

/** Only `entries` lead into a dropped folder. */
export async function openFiles(chosen: readonly File[], entries: readonly FileSystemEntry[]) {
  const files = entries.some((entry) => entry.isDirectory)
    ? await filesUnder(entries)
    : new Map(chosen.map((file) => [file.webkitRelativePath || file.name, file]));
  if (files.size === 0) throw new Error("The folder is empty.");
  if ([...files.values()].reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) {
    throw new Error("It is over 1 GB, too large to open here.");
  }
  const contents = new Map<string, ArrayBuffer>();
  for (const [path, file] of files) contents.set(path, await file.arrayBuffer());
  const [path = ""] = files.keys();
  const zip = files.size === 1 && /\.zip$/i.test(path) ? contents.get(path) : undefined;
  return openModel(path.replace(/\/.*/s, ""), zip ?? contents);
}
