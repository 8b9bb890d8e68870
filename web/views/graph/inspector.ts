// All that there is to know of one node.
import { css, html, nothing, type TemplateResult } from "lit";
import type { Session } from "../../session/session.js";
import { iconButton } from "../../ui/controls.js";
import { lineLink } from "../failure.js";
import { type Located, lineOf, type NodeIndex, tensorText } from "./keys.js";

const MAX_LISTED_INPUTS = 50;

export const inspectorStyles = css`
  .inspector { flex: none; max-height: 38%; padding: 4px 12px 12px; overflow: auto; border-top: 1px solid var(--hairline); }
  .inspector header { display: flex; gap: 8px; align-items: center; }
  .inspector dl { display: grid; grid-template-columns: fit-content(45%) minmax(0, 1fr); gap: 0 16px; overflow-wrap: anywhere; }
  .inspector dt { color: var(--muted); }
  .inspector dd { white-space: pre-wrap; }
`;

/** Selects a node and the line that made it; or, for undefined, neither. */
export function chooseNode(session: Session, located: Located | undefined): void {
  const line = located && lineOf(located.node);
  session.select({ ...session.state.selection, node: located?.key, line });
}

export function inspector(session: Session, index: NodeIndex): TemplateResult | typeof nothing {
  const located = index.byKey.get(session.state.selection.node ?? "");
  if (!located) return nothing;
  const { node } = located;
  const siblings = index.scopes.get(located.function)?.nodes ?? [];
  const link = (to: Located | undefined) =>
    html`<button class="link" @click=${() => chooseNode(session, to)}>${to?.node.name}</button>`;
  const row = (term: string, value: unknown) => html`<dt>${term}</dt><dd>${value}</dd>`;
  const left = node.inputs.length - MAX_LISTED_INPUTS;
  return html`<section class="inspector" aria-label="Chosen node" tabindex="0">
    <header>
      <strong class="mono">${node.op}</strong>
      <code class="grow clip muted" title=${node.name}>${node.name}</code>
      ${lineLink(session, node.spans[0])}
      ${iconButton("close", "Close", () => chooseNode(session, undefined))}
    </header>
    ${node.captured ? html`<p class="small">Captured: it stands for something from outside the function.</p>` : nothing}
    ${node.stateful ? html`<p class="small">Stateful: it reads or changes something besides its inputs.</p>` : nothing}
    <dl class="mono">
      ${node.inputs.slice(0, MAX_LISTED_INPUTS).map((input, at) => {
        const from = siblings[input.node];
        return row(`input ${at}`, [link(from), `  ${tensorText(from?.node.outputs[input.index])}`]);
      })}
      ${left > 0 ? row("…", `and ${left} more`) : nothing}
      ${node.controlInputs.slice(0, MAX_LISTED_INPUTS).map((at) => row("runs after", link(siblings[at])))}
      ${node.outputs.map((output, at) => row(`output ${at}`, tensorText(output)))}
      ${node.attrs.map(({ name, value }) => row(name, value))}
    </dl>
  </section>`;
}
