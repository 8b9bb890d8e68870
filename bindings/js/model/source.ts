// Finds a model's files in whatever the caller has.
import type { Budgets } from "../api.js";
import { ModelError } from "../exports.js";
import type { ModelSource } from "./api.js";
import { openPath } from "./disk.js";
import { invalid, listOf } from "./faults.js";
import type { ModelFiles } from "./protocol.js";

type Files = ReadonlyMap<string, Uint8Array>;

/** The default of the `allocationBytes` budget. */
const MAX_UNPACKED_BYTES = 512 * 2 ** 20;
const MAX_LISTED_FILES = 8;
/** What messages call a model that came without a name. */
const NAMELESS = "model";

const SAVED_MODEL = /(^|\/)saved_model\.pb(txt)?$/;
const GRAPH_DEF = /\.pb(txt)?$/i;
const OTHER_FORMATS = [
  {
    names: /\.(keras|h5|hdf5|tflite|onnx)$/i,
    what: "Keras, TensorFlow Lite or ONNX files",
    fix: "Export a SavedModel, with model.export or tf.saved_model.save.",
  },
  { names: /\.(tar|tgz|gz)$/i, what: "tar or gzip files", fix: "Unpack it first." },
];
/** What macOS adds to a zip. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.DS_Store$|\._)/;

function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  // By its tag, since a test runner's sandbox may have classes of its own.
  const isBuffer = Object.prototype.toString.call(value) === "[object ArrayBuffer]";
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);

export async function unpack(zip: Uint8Array, budgets: Budgets = {}): Promise<Files> {
  const { unzip, TooLarge } = await import("./zip.js");
  try {
    return unzip(zip, budgets.allocationBytes ?? MAX_UNPACKED_BYTES);
  } catch (error) {
    const { message } = error as Error;
    if (!(error instanceof TooLarge)) throw invalid(`The zip cannot be read: ${message}.`);
    const fix = "If you trust it, raise the allocationBytes budget.";
    throw new ModelError({ kind: "budget", type: "", message, fix });
  }
}

function some(paths: readonly string[]): string {
  const more = paths.length - MAX_LISTED_FILES;
  return listOf(paths.slice(0, MAX_LISTED_FILES)) + (more > 0 ? ` and ${more} more` : "");
}

/** These would otherwise pass for damaged files. */
function refuseOtherFormats(paths: readonly string[]): void {
  for (const { names, what, fix } of OTHER_FORMATS) {
    const other = paths.find((path) => names.test(path));
    if (other === undefined) continue;
    const message = `Tracelab does not open ${what}, such as '${other}'.`;
    throw new ModelError({ kind: "unsupported", type: "", message, fix });
  }
}

/** A GraphDef starts with a node, and a SavedModel with its version or a meta graph. */
function loneFile(bytes: Uint8Array, path: string): ModelFiles {
  const start = new TextDecoder().decode(bytes.subarray(0, 64)).trimStart();
  const isText = /^(saved_model_schema_version|meta_graphs)\b/.test(start);
  if (!isText && bytes[0] !== 0x08) return { path, graphDef: bytes };
  return { path, files: new Map([[isText ? "saved_model.pbtxt" : "saved_model.pb", bytes]]) };
}

/** The one model among the files, in whichever folder it lies. */
function locate(given: Files): ModelFiles {
  const all = [...given]
    .map(([path, bytes]) => [path.replaceAll("\\", "/"), bytes] as const)
    .filter(([path]) => !CLUTTER.test(path));
  const paths = all.map(([path]) => path);
  const markers = paths.filter((path) => SAVED_MODEL.test(path));
  const folders = [...new Set(markers.map((path) => path.replace(/[^/]*$/, "")))];
  const outermost = folders.filter((a) => !folders.some((b) => a !== b && a.startsWith(b)));
  const candidates = markers.length > 0 ? outermost : paths.filter((path) => GRAPH_DEF.test(path));
  const [found] = candidates;
  if (found === undefined) {
    refuseOtherFormats(paths);
    throw invalid(`There is no saved_model.pb and no GraphDef among these files: ${some(paths)}.`);
  }
  if (candidates.length > 1) {
    throw invalid(`These files hold several models: ${some(candidates)}.`, "Open one of them.");
  }
  if (markers.length === 0) return loneFile(new Map(all).get(found) as Uint8Array, found);
  const inside = all.filter(([path]) => path.startsWith(found));
  const files = new Map(inside.map(([path, bytes]) => [path.slice(found.length), bytes]));
  return { path: found.slice(0, -1) || NAMELESS, files };
}

async function filesIn(bytes: Uint8Array, name: string, budgets?: Budgets): Promise<ModelFiles> {
  refuseOtherFormats([name]);
  if (isZip(bytes)) return locate(await unpack(bytes, budgets));
  return loneFile(bytes, name);
}

export async function filesOf(source: ModelSource, budgets?: Budgets): Promise<ModelFiles> {
  if (typeof source === "string") {
    const opened = openPath(source);
    return "path" in opened ? opened : filesIn(opened, source, budgets);
  }
  const bytes = bytesOf(source);
  if (bytes) return filesIn(bytes, NAMELESS, budgets);
  const entries =
    Symbol.iterator in Object(source) ? [...(source as Files)] : Object.entries(Object(source));
  const files = entries.map((entry) => [String(entry?.[0]), bytesOf(entry?.[1])] as const);
  if (files.length === 0 || files.some(([, content]) => !content)) {
    throw new TypeError("A model is a path, bytes, or the bytes of its files by their paths.");
  }
  return locate(new Map(files) as Files);
}
