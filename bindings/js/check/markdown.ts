import type { Cell } from "./document.js";

const PYTHON = ["python", "python3", "py"];

interface Fence {
  /** The words after the opening fence, of which the first is the language. */
  readonly info: readonly string[];
  /** The line of the opening fence, from 1. */
  readonly line: number;
  readonly body: string[];
  /** Whether there is prose between it and the fence before. */
  readonly followsProse: boolean;
}

function fencesOf(text: string): Fence[] {
  const fences: Fence[] = [];
  let open: { margin: RegExp; end: RegExp } | undefined;
  let followsProse = false;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (open) {
      if (open.end.test(line)) open = undefined;
      else fences.at(-1)?.body.push(line.replace(open.margin, ""));
      continue;
    }
    const [, margin = "", marker, info = ""] = /^([\s>]*)(`{3,}|~{3,})([^`]*)$/.exec(line) ?? [];
    if (marker === undefined) {
      followsProse ||= /[^\s>]/.test(line);
      continue;
    }
    const words = info.match(/[\w=-]+/g) ?? [];
    fences.push({ info: words, line: index + 1, body: [], followsProse });
    followsProse = false;
    open = {
      margin: new RegExp(`^[\\s>]{0,${margin.length}}`),
      end: new RegExp(`^[\\s>]*${marker}${marker[0]}*\\s*$`),
    };
  }
  return fences;
}

function isOutput({ info: [language], followsProse }: Fence): boolean {
  return language === "output" || (language === "text" && !followsProse);
}

export function markdownCells(name: string, text: string): Cell[] {
  const fences = fencesOf(text);
  return fences.flatMap(({ info: [language = "", ...flags], line, body }, index) => {
    if (!PYTHON.includes(language.toLowerCase()) || flags.includes("no-check")) return [];
    const next = fences[index + 1];
    const output = next && isOutput(next) ? next : undefined;
    return {
      source: body.join("\n"),
      locate: (offset) => `${name}:${line + offset}`,
      raises: flags.find((flag) => flag.startsWith("raises="))?.slice("raises=".length),
      output: output && {
        text: output.body.join("\n"),
        locate: (offset) => `${name}:${output.line + 1 + offset}`,
        mayOmitStderr: false,
      },
    };
  });
}
