export const number = (n: number): string => n.toLocaleString("en");

export const count = (n: number, noun: string): string =>
  `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export function duration(microseconds: number): string {
  const rounded = (value: number) => number(Number(value.toPrecision(value < 100 ? 2 : 3)));
  if (microseconds < 1000) return `${rounded(microseconds)} µs`;
  return microseconds < 1e6
    ? `${rounded(microseconds / 1000)} ms`
    : `${rounded(microseconds / 1e6)} s`;
}
