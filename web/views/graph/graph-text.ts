// A text GraphDef as lines, each knowing the node that it describes.
import type { NodeIndex } from "./keys.js";

export interface GraphText {
  readonly text: string;
  readonly lines: readonly string[];
  /** For each line, the key of its node. */
  readonly keys: readonly (string | undefined)[];
}

const NODE_START = /^(node| {4}node_def) \{$/;
const quoted = (line: string | undefined) => /"(.*)"/.exec(line ?? "")?.[1] ?? "";

export function readGraphText(text: string, index: NodeIndex): GraphText {
  const lines = text.trimEnd().split("\n");
  let prefix = "";
  let current: { key: string; lastLine: string } | undefined;
  const keys = lines.map((line, at) => {
    if (line === "    signature {") prefix = index.keyOf(quoted(lines[at + 1]), "");
    if (!current && NODE_START.test(line)) {
      const lastLine = line.startsWith("node") ? "}" : "    }";
      current = { key: prefix + quoted(lines[at + 1]), lastLine };
    }
    const key = current?.key;
    if (line === current?.lastLine) current = undefined;
    return key;
  });
  return { text, lines, keys };
}
