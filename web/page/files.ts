// The user's own files.
import { decodeText } from "../../bindings/js/text/decode.js";
import { messageOf } from "../ui/text.js";

/** Whether they are meant as a model, rather than as a program. */
export function isModel(files: readonly File[], entries: readonly FileSystemEntry[]): boolean {
  const isModelFile = (file: File) =>
    file.webkitRelativePath ||
    /\.(pb|pbtxt|zip|keras|h5|hdf5|tflite|onnx|tar|t?gz)$/i.test(file.name);
  return files.some(isModelFile) || entries.some((entry) => entry.isDirectory);
}

const MAX_BYTES = 1_000_000;

/** Throws an error whose message is for the user. */
export async function readProgram(file: File): Promise<string> {
  if (/\.ipynb$/i.test(file.name)) throw new Error("This is a notebook. Paste its code instead.");
  if (file.size > MAX_BYTES) {
    throw new Error(`${file.name} is over 1 MB, the editor's fixed limit. Use tracelab run.`);
  }
  try {
    return decodeText(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n");
  } catch (cause) {
    throw new Error(`Cannot read ${file.name}: ${messageOf(cause)}.`, { cause });
  }
}
