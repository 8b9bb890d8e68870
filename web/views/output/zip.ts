import { Zip, ZipDeflate } from "fflate/browser";

/** A path that is absolute loses its first slash. */
export function zipOf(files: ReadonlyMap<string, Uint8Array>): Blob {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part as Uint8Array<ArrayBuffer>);
  });
  for (const [path, bytes] of files) {
    const entry = new ZipDeflate(path.replace(/^\//, ""));
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return new Blob(parts);
}
