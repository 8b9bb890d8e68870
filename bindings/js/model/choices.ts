// Picks a meta graph and a signature, or says which there are.
import type { ModelEntry } from "./api.js";
import { invalid, listOf, notFound } from "./faults.js";
import type {
  Entry,
  MetaGraphDescription,
  PortDescription,
  SignatureDescription,
} from "./protocol.js";

/** Names the op to run at loading, and is not there to be called. */
const INIT_SIGNATURE = "__saved_model_init_op";

/** Without `tags`, the one for serving, or else the first. */
export function metaGraphTagged(
  metaGraphs: readonly MetaGraphDescription[],
  tags: readonly string[] | undefined,
): MetaGraphDescription {
  const spelled = (each: readonly string[]) => JSON.stringify([...new Set(each)].sort());
  const wanted = tags ?? ["serve"];
  const found = metaGraphs.find((each) => spelled(each.tags) === spelled(wanted));
  const chosen = tags ? found : (found ?? metaGraphs[0]);
  if (chosen) return chosen;
  const choices = listOf(metaGraphs.map((each) => each.tags.join()));
  throw notFound(`The model has no meta graph with the tags '${wanted}'. It has: ${choices}.`);
}

export const callableSignatures = ({ signatures }: MetaGraphDescription): SignatureDescription[] =>
  signatures.filter(({ key }) => key !== INIT_SIGNATURE);

/** Without `name`, the only one, or else the default for serving. */
export function signatureNamed(
  signatures: readonly SignatureDescription[],
  name: string | undefined,
): SignatureDescription {
  const only = name === undefined && signatures.length === 1 ? signatures[0] : undefined;
  const wanted = name ?? "serving_default";
  const found = only ?? signatures.find(({ key }) => key === wanted);
  if (found) return found;
  const choices = listOf(signatures.map(({ key }) => key));
  throw notFound(`The model has no signature '${wanted}'. It has: ${choices}.`);
}

/** Checks the entry, and gives it with what is known of its inputs. */
export function resolveEntry(
  metaGraph: MetaGraphDescription,
  { signature, outputs }: ModelEntry,
): { entry: Entry; inputs: readonly PortDescription[] } {
  const signatures = callableSignatures(metaGraph);
  if (!outputs) {
    const { key, inputs } = signatureNamed(signatures, signature);
    return { entry: { signature: key }, inputs };
  }
  if (signature !== undefined) throw invalid("Give a signature or outputs, not both.");
  if (!Array.isArray(outputs)) throw new TypeError("Pass the names of the outputs in an array.");
  const inputs = signatures
    .flatMap((each) => each.inputs)
    .map((port) => ({ ...port, key: port.name }));
  return { entry: { outputs: outputs.map(String) }, inputs };
}

/** As in TensorFlow, `x` also names the tensor `x:0`. */
export const inputNamed = (inputs: readonly PortDescription[], name: string) =>
  inputs.find(({ key }) => key === name) ?? inputs.find(({ key }) => key === `${name}:0`);
