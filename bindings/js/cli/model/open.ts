// What `model show` and `model run` share: their flags, and opening the model.
import type { ParseArgsConfig } from "node:util";
import { Connection } from "../../connection.js";
import { ModelError } from "../../exports.js";
import { connectInProcess, withDefaults } from "../../in-process.js";
import { ModelHandle } from "../../model/handle.js";
import { filesOf } from "../../model/source.js";
import { engineSettings, programSettings } from "../../options.js";
import { ConnectedProgram } from "../../program.js";
import { engineOptions, PROGRAM_FLAGS, parse, programOptions } from "../arguments.js";
import { UsageError } from "../exit.js";

const { threads, build, budget } = PROGRAM_FLAGS;

export const MODEL_FLAGS = {
  ...{ threads, build, budget },
  dir: { type: "string" },
  graph: { type: "string" },
  tag_set: { type: "string" },
  signature_def: { type: "string" },
} as const;

type ModelFlags = ReturnType<typeof parse<typeof MODEL_FLAGS>>["values"];

/** Flags of saved_model_cli that have no counterpart. */
const LACKING = /^--(tf_debug|worker|init_tpu|use_tfrt)(=|$)/;

export function parseFlags<Flags extends ParseArgsConfig["options"]>(args: string[], flags: Flags) {
  const lacking = args.map((arg) => LACKING.exec(arg)?.[1]).find(Boolean);
  if (lacking) {
    const message = `Tracelab does not support --${lacking}`;
    throw new ModelError({ kind: "unsupported", type: "", message, fix: "" });
  }
  const { values, positionals } = parse(args, flags);
  if (positionals.length === 0) return values;
  throw new UsageError(
    `"${positionals[0]}" belongs to no option. Name the model with --dir or --graph.`,
  );
}

export const tagsOf = ({ tag_set }: ModelFlags) => tag_set?.split(",").filter(Boolean);

export async function openModel(flags: ModelFlags) {
  const path = flags.dir ?? flags.graph;
  if (path === undefined || (flags.dir !== undefined && flags.graph !== undefined)) {
    throw new UsageError("Name either a SavedModel with --dir, or a GraphDef with --graph.");
  }
  const settings = programSettings(programOptions(flags));
  const wanted = engineSettings(withDefaults(engineOptions(flags)));
  const files = await filesOf(path, settings.budgets);
  const connection = new Connection(connectInProcess());
  await connection.call("load", wanted);
  const handle = await ModelHandle.create(connection, settings);
  const metaGraphs = await handle.open(files);
  return { connection, settings, files, handle, metaGraphs };
}

export type OpenModel = Awaited<ReturnType<typeof openModel>>;

/** Python, in the engine that holds the model. */
export async function newProgram({ connection, settings }: OpenModel) {
  return new ConnectedProgram(connection, await connection.call("create", settings));
}
