// What holds an embed's place until it has loaded, or says why it has not.
import { css } from "lit";
import { tokens } from "../ui/tokens.js";
import { adopt, create } from "./dom.js";
import { codeHeight, frameStyles, viewHeight } from "./geometry.js";
import type { Settings } from "./settings.js";

const styles = css`
  :host { color: var(--text); font: var(--small) / 20px var(--sans); }
  pre {
    box-sizing: border-box; height: 100%; margin: 0; padding: 8px 12px 8px 68px; overflow: auto;
    font: 13px / 20px var(--mono); scrollbar-width: thin;
  }
  @media (max-width: 799px) { pre { font-size: var(--small); } }
  .bar { padding: 0 12px; color: var(--muted); line-height: 16px; }
  .bar[role="alert"] { color: var(--text); }
`;

function box(className: string, height: string, ...children: (Node | string)[]) {
  const element = create("div", { className }, ...children);
  element.style.height = height;
  return element;
}

export class Placeholder {
  readonly element = create("div");
  readonly #bar = box("bar", "", "Loading…");

  constructor({ showsCode, autorun, views }: Settings, code: string, lines: number) {
    const root = this.element.attachShadow({ mode: "open" });
    adopt(root, tokens, frameStyles, styles);
    const listing = create("pre", {}, code);
    if (showsCode) root.append(box("code", codeHeight(lines), listing));
    root.append(this.#bar);
    if (autorun) root.append(box("view", viewHeight(views[0]), showsCode ? "" : listing));
  }

  showProblem(message: string): void {
    this.#bar.role = "alert";
    this.#bar.textContent = message;
  }
}
