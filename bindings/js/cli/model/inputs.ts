// The inputs that --inputs, --input_exprs and --input_examples give.
import { readFileSync } from "node:fs";
import { ModelError, ProgramError, type Tensor } from "../../exports.js";
import { inputNamed } from "../../model/choices.js";
import { evaluateInput } from "../../model/expressions.js";
import { listOf } from "../../model/faults.js";
import type { Feed, PortDescription, RawTensor } from "../../model/protocol.js";
import { isZip, unpack } from "../../model/source.js";
import { rawTensor } from "../../model/tensors.js";
import { causeOf } from "../../text/cause.js";
import { UsageError } from "../exit.js";
import { stderr } from "../terminal.js";
import { newProgram, type OpenModel } from "./open.js";

/** `a=…;b=…`. A semicolon between quotes belongs to its string. */
function assignments(flag: string, texts: readonly string[], form: string): Map<string, string> {
  const parts = texts.flatMap(
    (text) => text.match(/(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^;])+/gs) ?? [],
  );
  return new Map(
    parts
      .filter((part) => part.trim())
      .map((part) => {
        const [, key, value] = /^([^=]+)=(.+)$/s.exec(part) ?? [];
        if (key === undefined || value === undefined) {
          throw new UsageError(
            `--${flag} takes ${form}, separated by semicolons, and not "${part}".`,
          );
        }
        return [key.trim(), value.trim()];
      }),
  );
}

function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

function arrayIn(
  archive: ReadonlyMap<string, Uint8Array>,
  path: string,
  name?: string,
): Uint8Array {
  const [only] = archive.size === 1 ? archive.values() : [];
  const found = name === undefined ? only : (archive.get(`${name}.npy`) ?? archive.get(name));
  if (found) return found;
  const choices = listOf([...archive.keys()].map((each) => each.replace(/\.npy$/, "")));
  const fault =
    name === undefined ? `Name one array, as in ${path}[NAME].` : `${path} has no array '${name}'.`;
  throw new UsageError(`${fault} It has: ${choices}.`);
}

/** `place` is FILE or FILE[NAME]. */
async function readArray({ handle, settings }: OpenModel, place: string): Promise<RawTensor> {
  const [, path = place, name] = /^(.+)\[([^[\]]+)\]$/s.exec(place) ?? [];
  const bytes = readBytes(path);
  if (isZip(bytes))
    return handle.ask("readNpy", arrayIn(await unpack(bytes, settings.budgets), path, name));
  if (name !== undefined)
    stderr.write(`tracelab: ${path} holds one array, so [${name}] is ignored.\n`);
  return handle.ask("readNpy", bytes);
}

async function evaluate(model: OpenModel, expression: string, dtype?: string) {
  return rawTensor(await evaluateInput(await newProgram(model), expression, dtype));
}

async function serializeExamples(model: OpenModel, expression: string): Promise<RawTensor> {
  const program = await newProgram(model);
  await program.run("from tensorflow._saving.command_line import serialized_examples");
  const examples = await program.call<Tensor[]>(`lambda: serialized_examples((${expression}\n))`);
  const elements = examples.map(({ data }) => data as Uint8Array);
  return { dtype: "string", shape: [elements.length], elements };
}

/** Where two of them give an input, the later counts. */
const SOURCES = [
  { flag: "inputs", form: "KEY=FILE or KEY=FILE[NAME]", read: readArray },
  { flag: "input_exprs", form: "KEY=EXPRESSION", read: evaluate },
  { flag: "input_examples", form: "KEY=[{FEATURE: LIST}]", read: serializeExamples },
] as const;

type Source = (typeof SOURCES)[number];

export async function feedsOf(
  model: OpenModel,
  ports: readonly PortDescription[],
  flags: Partial<Record<Source["flag"], string[]>>,
): Promise<Feed[]> {
  const given = new Map<string, Source & { text: string }>();
  for (const source of SOURCES) {
    const { flag, form } = source;
    for (const [key, text] of assignments(flag, flags[flag] ?? [], form)) {
      if (given.has(key)) stderr.write(`tracelab: ${key} is given twice, and --${flag} counts.\n`);
      given.set(key, { ...source, text });
    }
  }
  const feeds: Feed[] = [];
  for (const [key, { text, read }] of given) {
    try {
      const port = inputNamed(ports, key);
      const tensor = await read(model, text, port?.dtype);
      feeds.push({ key: port?.key ?? key, tensor, converts: true });
    } catch (error) {
      if (!(error instanceof ModelError || error instanceof ProgramError)) throw error;
      const { kind, type, message, fix } = error instanceof ProgramError ? error.failure : error;
      throw new ModelError({ kind, type, fix, message: `In ${key}=${text}: ${message}` });
    }
  }
  return feeds;
}
