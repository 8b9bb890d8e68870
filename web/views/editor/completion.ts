// Completes `tf.`, `np.` and `keras.` with the names that the engine supports, as it lists them.
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { outputText } from "tracelab";
import { sharedEngine } from "../../session/engine.js";

const DOTTED_NAME = /(?<![\w.])(tf|tensorflow|np|numpy|keras)(\.\w+)*\.\w*$/;

const ALIASES: Record<string, string> = { tf: "tensorflow", np: "numpy" };

/** Prints the members of a namespace. TensorFlow's `dir` has the unsupported names too. */
function listing(path: string): string {
  if (/^(tf|tensorflow)(?!\.keras)\b/.test(path)) {
    return `
from tensorflow._core import exported_names
prefix = "${path}.".partition(".")[2]
print(*{name[len(prefix):].partition(".")[0] for name in exported_names(prefix)})
print(*(["keras"] if prefix == "" else []))`;
  }
  const [root = ""] = path.split(".");
  return `
import ${ALIASES[root] ?? root} as ${root}
members = vars(${path})
helpers = ("lacking", "refusing_keywords", "merging_layers", "pooling_layers")
public = {name for name, value in members.items() if getattr(value, "__module__", "") != "typing"}
print(*public.union(members.get("_HOMES", ())).difference(helpers))`;
}

const known = new Map<string, readonly string[]>();

async function membersOf(path: string): Promise<readonly string[]> {
  let members = known.get(path);
  if (!members) {
    const report = await (await sharedEngine()).run(listing(path));
    members = outputText(report).match(/\b[a-z]\w*/gi) ?? [];
    known.set(path, members);
  }
  return members;
}

export async function completeNames(context: CompletionContext): Promise<CompletionResult | null> {
  const typed = context.matchBefore(DOTTED_NAME);
  const inside = syntaxTree(context.state).resolveInner(context.pos, -1).name;
  if (!typed || inside === "Comment" || inside === "String") return null;
  const dot = typed.text.lastIndexOf(".");
  const members = await membersOf(typed.text.slice(0, dot)).catch(() => []);
  return {
    from: typed.from + dot + 1,
    options: members.map((label) => ({ label })),
    validFor: /^\w*$/,
  };
}
