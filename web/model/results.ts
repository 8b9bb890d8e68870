// What a model's last run gave.
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { emptyState } from "../ui/controls.js";
import { shorten } from "../ui/text.js";
import { failureCard } from "../views/failure.js";
import { View } from "../views/view.js";
import { ModelView, typeText } from "./model-view.js";

const MAX_TEXT_LENGTH = 50_000;

@customElement("tracelab-results")
export class Results extends ModelView {
  static override styles = [
    View.styles,
    css`
      .results { display: flex; flex-direction: column; gap: 12px; padding: 12px; overflow: auto; }
      h3 { overflow-wrap: anywhere; }
      h3 span { margin-left: 4px; font-weight: 400; }
    `,
  ];

  override render() {
    const { outcome, state } = this.session;
    if (state.breakdown) {
      return html`<div class="results"><p class="card neutral" role="alert">${state.breakdown}</p></div>`;
    }
    if (state.slow) return emptyState("Running…");
    if (!outcome) return emptyState("Press Run to call the signature with these inputs.");
    const { outputs, printed, failure, faultyInput } = outcome;
    return html`<div class="results" role="log" aria-label="Results" tabindex="0">
      ${printed ? html`<pre class="muted">${shorten(printed, MAX_TEXT_LENGTH)}</pre>` : nothing}
      ${faultyInput === undefined ? nothing : html`<p>In the input <code>${faultyInput}</code>:</p>`}
      ${failure ? failureCard(this.session, failure) : nothing}
      ${outputs.map(
        ({ key, tensor, text }) => html`<section>
          <h3 class="mono">${key} <span class="muted">${typeText(tensor)}</span></h3>
          <pre>${shorten(text, MAX_TEXT_LENGTH)}</pre>
        </section>`,
      )}
    </div>`;
  }
}
