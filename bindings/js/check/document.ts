// A file that holds Python, as the cells that run one after another in one program.

export interface Expected {
  readonly text: string;
  /** Where line `line` of the text is, counted from 0. */
  locate(line: number): string;
  /** Whether it may leave out what went to stderr. */
  readonly mayOmitStderr: boolean;
}

export interface Cell {
  readonly source: string;
  /** Where line `line` of the source is, counted from 1: `guide.md:14`. */
  locate(line: number): string;
  readonly output?: Expected;
  /** The class of the exception that should end it. */
  readonly raises?: string;
}

export function scriptCells(name: string, text: string): Cell[] {
  return [{ source: text, locate: (line) => `${name}:${line}` }];
}
