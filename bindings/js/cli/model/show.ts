// tracelab model show, in the words of saved_model_cli, which scripts read.
import { metaGraphTagged, signatureNamed } from "../../model/choices.js";
import type {
  MetaGraphDescription,
  PortDescription,
  SignatureDescription,
} from "../../model/protocol.js";
import { ExitCode, UsageError } from "../exit.js";
import { stdout } from "../terminal.js";
import { functionListing } from "./functions.js";
import { MODEL_FLAGS, openModel, parseFlags, tagsOf } from "./open.js";

const FLAGS = { ...MODEL_FLAGS, all: { type: "boolean" }, list_ops: { type: "boolean" } } as const;

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);
const quoted = (names: readonly string[]) => names.map((name) => `'${name}'`).join(", ");

function portLines(side: "input" | "output", ports: readonly PortDescription[]): string[] {
  return [
    `The given SavedModel SignatureDef contains the following ${side}(s):`,
    ...ports.flatMap(({ key, protoDtype, shape, name }) => [
      `  ${side}s['${key}'] tensor_info:`,
      `      dtype: ${protoDtype}`,
      `      shape: ${shape ? `(${shape.join(", ")})` : "unknown_rank"}`,
      `      name: ${name}`,
    ]),
  ];
}

function signatureLines({ inputs, outputs, method }: SignatureDescription): string[] {
  return [
    ...portLines("input", inputs),
    ...portLines("output", outputs),
    `Method name is: ${method}`,
  ];
}

function opsLine({ tags, ops }: MetaGraphDescription): string {
  const set = ops.length > 0 ? `{${quoted(ops)}}` : "set()";
  return `The MetaGraph with tag set [${quoted(tags)}] contains the following ops: ${set}`;
}

function metaGraphLines(metaGraph: MetaGraphDescription): string[] {
  return [
    `\nMetaGraphDef with tag-set: '${metaGraph.tags.join(", ")}' contains the following SignatureDefs:`,
    ...metaGraph.signatures.flatMap((signature) => [
      `\nsignature_def['${signature.key}']:`,
      ...indented(signatureLines(signature)),
    ]),
    opsLine(metaGraph),
  ];
}

function keyLines({ signatures }: MetaGraphDescription): string[] {
  return [
    "The given SavedModel MetaGraphDef contains SignatureDefs with the following keys:",
    ...signatures.map(({ key }) => `SignatureDef key: "${key}"`),
  ];
}

function tagSetLines(metaGraphs: readonly MetaGraphDescription[]): string[] {
  return [
    "The given SavedModel contains the following tag-sets:",
    ...metaGraphs.map(({ tags }) => `'${tags.toSorted().join(", ")}'`),
  ];
}

function byTags(a: MetaGraphDescription, b: MetaGraphDescription): number {
  const [first, second] = [a.tags.join("\0"), b.tags.join("\0")];
  return Number(first > second) - Number(first < second);
}

export async function show(args: string[]): Promise<ExitCode> {
  const flags = parseFlags(args, FLAGS);
  const model = await openModel(flags);
  const { metaGraphs } = model;
  const tags = tagsOf(flags);
  const lines = (): string[] => {
    const sorted = metaGraphs.toSorted(byTags);
    if (flags.all || "graphDef" in model.files) return sorted.flatMap(metaGraphLines);
    if (!tags && flags.list_ops) throw new UsageError("--list_ops needs --tag_set or --all.");
    if (!tags) return tagSetLines(sorted);
    const chosen = metaGraphTagged(metaGraphs, tags);
    const name = flags.signature_def;
    return [
      ...(flags.list_ops ? [opsLine(chosen)] : []),
      ...(name === undefined
        ? keyLines(chosen)
        : signatureLines(signatureNamed(chosen.signatures, name))),
    ];
  };
  stdout.write(`${lines().join("\n")}\n`);
  if (flags.all) stdout.write(await functionListing(model));
  return ExitCode.Success;
}
