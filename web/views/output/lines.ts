// A result's output as lines, each with who printed it.
import type { OutputPiece, Span } from "tracelab";
import { callText, type Result } from "../../session/result.js";
import { failureTitle } from "../failure.js";

export interface Line {
  text: string;
  /** A `call` is one of the simulator's, echoed before what it printed. */
  readonly origin: OutputPiece["origin"] | "call" | "failure";
  readonly span?: Span;
}

/** Output only grows while a program lives, so each piece is split once. */
export class LineReader {
  readonly lines: Line[] = [];
  #pieces = 0;
  #cells = 0;
  #failedCells = 0;
  #unfinished?: Line;

  read({ cells, report }: Result): Line[] {
    for (const [index, cell] of cells.entries()) {
      if (index < this.#cells - 1) continue;
      if (index === this.#cells) {
        this.#cells++;
        if (cell.call) this.#addWhole({ text: callText(cell.call), origin: "call" });
      }
      const end = cells[index + 1]?.firstOutput ?? report.output.length;
      for (const piece of report.output.slice(this.#pieces, end)) this.#addPiece(piece);
      this.#pieces = end;
      if (cell.call && cell.failure && index >= this.#failedCells) {
        this.#failedCells = index + 1;
        const text = `${failureTitle(cell.failure)}: ${cell.failure.message.split("\n")[0]}`;
        this.#addWhole({ text, origin: "failure", span: cell.failure.span });
      }
    }
    return this.lines;
  }

  #addWhole(line: Line): void {
    this.lines.push(line);
    this.#unfinished = undefined;
  }

  #addPiece({ text, origin, span }: OutputPiece): void {
    const parts = text.split("\n");
    for (const [index, part] of parts.entries()) {
      const isLast = index === parts.length - 1;
      if (isLast && part === "") break;
      const line = this.#unfinished ?? { text: "", origin, span };
      if (!this.#unfinished) this.lines.push(line);
      line.text += part;
      this.#unfinished = isLast ? line : undefined;
    }
  }
}
