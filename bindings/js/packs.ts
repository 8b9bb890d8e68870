// The parts of the Python library that are fetched only when a program imports them.
// cmake/embed/packs.py chooses them.

/** Must block, since an import cannot wait for the event loop. */
export type ReadText = (url: URL) => string;

// Bundlers find the files by these exact expressions.
const PACKS = {
  keras: () => new URL("./engine/keras.json", import.meta.url),
  numpy: () => new URL("./engine/numpy.json", import.meta.url),
  standard: () => new URL("./engine/standard.json", import.meta.url),
  tensorflow: () => new URL("./engine/tensorflow.json", import.meta.url),
  tracelab: () => new URL("./engine/tracelab.json", import.meta.url),
};

/** Gives a module's source, or "" if its pack cannot be read. The next import tries again. */
export function moduleFetcher(readText: ReadText): (module: string) => string {
  const sources = new Map<string, string>();
  return (module) => {
    if (!sources.has(module)) {
      const [name = ""] = module.split(".");
      const locate = Object.hasOwn(PACKS, name)
        ? PACKS[name as keyof typeof PACKS]
        : PACKS.standard;
      try {
        const pack: Record<string, string> = JSON.parse(readText(locate()));
        for (const [each, source] of Object.entries(pack)) sources.set(each, source);
      } catch {
        // The engine words the failure, with the line of the import.
      }
    }
    return sources.get(module) ?? "";
  };
}
