// The inputs that --inputs and --input_exprs give.
import { readFileSync } from "node:fs";
import { ModelError, ProgramError } from "../../exports.js";
import { inputNamed } from "../../model/choices.js";
import { evaluateInput } from "../../model/expressions.js";
import { listOf } from "../../model/faults.js";
import type { Feed, PortDescription, RawTensor } from "../../model/protocol.js";
import { isZip, unpack } from "../../model/source.js";
import { rawTensor } from "../../model/tensors.js";
import { ConnectedProgram } from "../../program.js";
import { causeOf } from "../../text/cause.js";
import { UsageError } from "../exit.js";
import { stderr } from "../terminal.js";
import type { OpenModel } from "./open.js";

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

async function evaluate({ connection, settings }: OpenModel, expression: string, dtype?: string) {
  const program = new ConnectedProgram(connection, await connection.call("create", settings));
  return rawTensor(await evaluateInput(program, expression, dtype));
}

export async function feedsOf(
  model: OpenModel,
  ports: readonly PortDescription[],
  flags: { inputs?: string[]; input_exprs?: string[] },
): Promise<Feed[]> {
  const files = assignments("inputs", flags.inputs ?? [], "KEY=FILE or KEY=FILE[NAME]");
  const expressions = assignments("input_exprs", flags.input_exprs ?? [], "KEY=EXPRESSION");
  const feeds: Feed[] = [];
  for (const [key, text] of new Map([...files, ...expressions])) {
    if (files.has(key) && expressions.has(key)) {
      stderr.write(`tracelab: ${key} is given twice, and --input_exprs counts.\n`);
    }
    try {
      const port = inputNamed(ports, key);
      const tensor = await (expressions.has(key)
        ? evaluate(model, text, port?.dtype)
        : readArray(model, text));
      feeds.push({ key: port?.key ?? key, tensor, converts: true });
    } catch (error) {
      if (!(error instanceof ModelError || error instanceof ProgramError)) throw error;
      const { kind, type, message, fix } = error instanceof ProgramError ? error.failure : error;
      throw new ModelError({ kind, type, fix, message: `In ${key}=${text}: ${message}` });
    }
  }
  return feeds;
}
