import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const parent = mkdtempSync(join(tmpdir(), "tracelab-"));
process.once("exit", () => rmSync(parent, { recursive: true }));

/**
 * A folder outside the checkout, with these files, that lasts as long as the process.
 * @param {Record<string, string>} files
 */
export function temporaryFolder(files = {}) {
  const folder = mkdtempSync(join(parent, "folder-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
