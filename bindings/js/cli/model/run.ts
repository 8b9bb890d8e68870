// tracelab model run
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import type { OutputPiece } from "../../exports.js";
import type { ModelEntry } from "../../model/api.js";
import { metaGraphTagged, resolveEntry } from "../../model/choices.js";
import type { MetaGraphDescription, NamedTensor } from "../../model/protocol.js";
import { causeOf } from "../../text/cause.js";
import { ExitCode, UsageError } from "../exit.js";
import { readSource } from "../source.js";
import { stderr, stdout } from "../terminal.js";
import { feedsOf } from "./inputs.js";
import { checkHalves, parseCalls, resultsText } from "./json.js";
import { MODEL_FLAGS, type OpenModel, openModel, parseFlags, tagsOf } from "./open.js";

const FLAGS = {
  ...MODEL_FLAGS,
  outputs: { type: "string" },
  inputs: { type: "string", multiple: true },
  input_exprs: { type: "string", multiple: true },
  input_examples: { type: "string", multiple: true },
  outdir: { type: "string" },
  overwrite: { type: "boolean" },
  json: { type: "boolean" },
} as const;

/** Standard output is for the results alone, so all that the model prints goes beside it. */
async function runJsonCalls(
  { handle }: OpenModel,
  metaGraph: MetaGraphDescription,
  usual: ModelEntry,
) {
  const onOutput = ({ text }: OutputPiece) => stderr.write(text);
  const calls = parseCalls((await readSource("-")).text);
  const results = [];
  for (const { signature, feeds } of calls) {
    const { entry, inputs } = resolveEntry(
      metaGraph,
      signature === undefined ? usual : { signature },
    );
    checkHalves(feeds, inputs);
    results.push(await handle.run(entry, feeds, { onOutput }));
  }
  stdout.write(resultsText(results));
}

/** The key comes from the model, which must not choose where a file goes. */
function saveOutput(folder: string, key: string, bytes: Uint8Array, overwrite: boolean): string {
  const path = join(folder, `${key}.npy`);
  if (!resolve(path).startsWith(join(resolve(folder), sep))) {
    throw new UsageError(`The output '${key}' would be saved outside ${folder}.`);
  }
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes, { flag: overwrite ? "w" : "wx" });
    return path;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") {
      throw new UsageError(`${path} exists already. Add --overwrite to replace it.`);
    }
    throw new UsageError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

async function report(
  { handle }: OpenModel,
  output: NamedTensor,
  outdir?: string,
  overwrite = false,
) {
  stdout.write(`Result for output key ${output.key}:\n${await handle.ask("print", output)}\n`);
  if (!outdir) return;
  const path = saveOutput(outdir, output.key, await handle.ask("writeNpy", output), overwrite);
  stdout.write(`Output ${output.key} is saved to ${path}\n`);
}

export async function run(args: string[]): Promise<ExitCode> {
  const flags = parseFlags(args, FLAGS);
  if (flags.json && (flags.inputs || flags.input_exprs || flags.input_examples || flags.outdir)) {
    throw new UsageError(
      "--json goes with none of --inputs, --input_exprs, --input_examples and --outdir.",
    );
  }
  if (flags.outputs !== undefined && flags.signature_def !== undefined) {
    throw new UsageError("--outputs does not go with --signature_def.");
  }
  const model = await openModel(flags);
  const metaGraph = metaGraphTagged(model.metaGraphs, tagsOf(flags));
  await model.handle.ask("choose", model.metaGraphs.indexOf(metaGraph));
  const wanted = { signature: flags.signature_def, outputs: flags.outputs?.split(",") };
  if (flags.json) {
    await runJsonCalls(model, metaGraph, wanted);
    return ExitCode.Success;
  }
  const { entry, inputs } = resolveEntry(metaGraph, wanted);
  const onOutput = ({ text, stream }: OutputPiece) =>
    (stream === "stdout" ? stdout : stderr).write(text);
  const outputs = await model.handle.run(entry, await feedsOf(model, inputs, flags), { onOutput });
  for (const output of outputs) await report(model, output, flags.outdir, flags.overwrite);
  return ExitCode.Success;
}
