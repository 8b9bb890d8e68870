// Where an embed's code comes from: a code block in any generator's markup, or a file.
import { decodeText } from "../../bindings/js/text/decode.js";

/** What highlighters put among the code: line numbers, and buttons that copy it. */
const NOT_CODE = "button, .linenos, .lineno, .line-numbers-rows";

function dedent(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split(/\r?\n/);
  const margins = lines.map((line) => line.search(/\S/)).filter((margin) => margin >= 0);
  const margin = margins.reduce((least, each) => Math.min(least, each), Infinity);
  return lines.map((line) => line.slice(margin)).join("\n");
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(NOT_CODE)) return "";
  return node.localName === "br" ? "\n" : [...node.childNodes].map(textOf).join("");
}

export function codeIn(block: Element): string {
  // Where line numbers have a `pre` of their own, it comes first.
  return dedent(textOf([...block.querySelectorAll("pre")].at(-1) ?? block));
}

/** Throws an error whose message is for the reader. */
export async function fetchCode(src: string): Promise<string> {
  const response = await fetch(src).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(`${src} could not be loaded${response ? ` (status ${response.status})` : ""}.`);
  }
  try {
    const text = decodeText(new Uint8Array(await response.arrayBuffer()));
    return text.replace(/\r\n?/g, "\n").trimEnd();
  } catch (cause) {
    throw new Error(`Cannot read ${src}: ${(cause as Error).message}.`, { cause });
  }
}
