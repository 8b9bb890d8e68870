// Reads a program from a file of the user's.
import { decodeText } from "../../bindings/js/text/decode.js";
import { messageOf } from "../ui/text.js";

const MAX_BYTES = 1_000_000;

/** Throws an error whose message is for the user. */
export async function readProgram(file: File): Promise<string> {
  if (file.size > MAX_BYTES) {
    throw new Error(`${file.name} is over 1 MB, the editor's fixed limit. Use tracelab run.`);
  }
  try {
    return decodeText(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n");
  } catch (cause) {
    throw new Error(`Cannot read ${file.name}: ${messageOf(cause)}.`, { cause });
  }
}
