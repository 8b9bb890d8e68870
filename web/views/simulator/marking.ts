// Marks the part of a type or a value that matters.
import { html, type TemplateResult } from "lit";
import type { Difference, Trace } from "tracelab";

type Marked = (string | TemplateResult)[];

const words = (text: string) => text.match(/[\w.]+|[^\w.]/g) ?? [];

/** `text`, with what sets it apart from `other` marked. */
export function markChange(text: string, other: string): Marked {
  const [ours, theirs] = [words(text), words(other)];
  if (ours.length === theirs.length) {
    return ours.map((word, at) => (word === theirs[at] ? word : html`<mark>${word}</mark>`));
  }
  const shorter = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < shorter && ours[head] === theirs[head]) head++;
  while (head + tail < shorter && ours.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const part = (from: number, to?: number) => ours.slice(from, to).join("");
  const end = ours.length - tail;
  return [part(0, head), html`<mark>${part(head, end)}</mark>`, part(end)];
}

/** A call's arguments, with the differences that made it miss the cache marked. */
export function markArguments(text: string, differences: readonly Difference[]): Marked {
  const marked: Marked = [];
  let done = 0;
  for (const { path, before, after } of differences) {
    const argument = text.indexOf(`${/^\w*/.exec(path)?.[0]}=`);
    const at = text.indexOf(after, Math.max(done, text.indexOf("=", argument)));
    if (at < 0) continue;
    marked.push(text.slice(done, at), ...markChange(after, before));
    done = at + after.length;
  }
  return [...marked, text.slice(done)];
}

/** A line for each parameter. */
export function signatureText({ parameters }: Trace): string {
  const typed = parameters.map(({ name, type }) => `${name}: ${type}`);
  return typed.join(",\n").replaceAll(", name=None)", ")") || "no arguments";
}

/** A trace's signature, with the dimensions that it leaves open marked. */
export function markSignature(trace: Trace): Marked {
  return signatureText(trace)
    .split(/((?<=shape=\([^)]*)None|(?<=shape=)<unknown>)/)
    .map((part, at) => (at % 2 ? html`<mark class="relaxed">${part}</mark>` : part));
}
