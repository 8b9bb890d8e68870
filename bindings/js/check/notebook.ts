import type { Cell } from "./document.js";

type Text = string | readonly string[];

interface NotebookCell {
  readonly cell_type: string;
  readonly source: Text;
  readonly metadata?: { readonly tags?: readonly string[] };
  readonly outputs?: readonly { name?: string; text?: Text; ename?: string }[];
}

const joined = (text: Text = "") => (typeof text === "string" ? text : text.join(""));

/** Throws for text that is no notebook. */
export function notebookCells(name: string, text: string): Cell[] {
  const { cells } = JSON.parse(text) as { cells: readonly NotebookCell[] };
  return cells.flatMap(({ cell_type, source, metadata, outputs = [] }, index) => {
    if (cell_type !== "code" || metadata?.tags?.includes("no-check")) return [];
    const locate = (line: number) => `${name}:cell ${index + 1}:${line}`;
    // A notebook's stderr is full of TensorFlow's logging, and its results are not printed.
    const printed = outputs.filter((output) => output.name === "stdout");
    const expected = printed.map((output) => joined(output.text)).join("");
    return {
      source: joined(source),
      locate,
      raises: outputs.find((output) => output.ename)?.ename,
      output: expected
        ? { text: expected, locate: () => locate(1), mayOmitStderr: true }
        : undefined,
    };
  });
}
