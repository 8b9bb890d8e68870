// The measures that the placeholder and the live embed share, so that one replaces the other and
// nothing moves.
import { css } from "lit";

const MAX_LINES = 24;
const LINE_HEIGHT = 20;
/** Padding, and room for a scrollbar. */
const CODE_MARGIN = 28;

/** In pixels, plus so many controls, since those are taller on a phone, where more text wraps too. */
const VIEW_HEIGHTS = new Map([
  ["output", { pixels: 72, controls: 4 }],
  ["simulator", { pixels: 380, controls: 10 }],
  ["autograph", { pixels: 360, controls: 2 }],
]);
const USUAL_VIEW_HEIGHT = { pixels: 380, controls: 5 };

export const lineCount = (code: string): number => code.split("\n").length;

export const codeHeight = (lines: number): string =>
  `${Math.min(lines, MAX_LINES) * LINE_HEIGHT + CODE_MARGIN}px`;

export function viewHeight(view = ""): string {
  const { pixels, controls } = VIEW_HEIGHTS.get(view) ?? USUAL_VIEW_HEIGHT;
  return `var(--tracelab-view-height, calc(${pixels}px + ${controls} * var(--control)))`;
}

export const frameStyles = css`
  :host {
    display: flex; flex-direction: column; box-sizing: border-box; overflow: hidden;
    border: 1px solid var(--hairline); border-radius: 8px; background: var(--surface);
  }
  .code, .bar, .view { flex: none; box-sizing: border-box; }
  .code { padding-top: 4px; border-bottom: 1px solid var(--hairline); }
  .bar {
    display: flex; gap: 4px; align-items: center; height: calc(var(--control) + 12px);
    padding: 0 6px; background: var(--sunken);
  }
  .view { border-top: 1px solid var(--hairline); }
`;
