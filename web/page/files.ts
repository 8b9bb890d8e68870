// Reads a program from a file of the user's.

const MAX_BYTES = 1_000_000;

/** Throws an error whose message is for the user. */
export async function readProgram(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is over 1 MB, too large to open here.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch (cause) {
    throw new Error(`${file.name} could not be read as UTF-8 text.`, { cause });
  }
}
