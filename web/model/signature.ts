// A signature's inputs and outputs, with a field for each input.
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { TensorInfo } from "tracelab";
import { fieldValue, picker, prose } from "../ui/controls.js";
import { View } from "../views/view.js";
import { ModelView, typeText } from "./model-view.js";

const heading = (key: string, info: TensorInfo) =>
  html`<span class="port mono">
    <strong>${key}</strong><span class="grow">${typeText(info)}</span>
    <span class="muted">${info.name === key ? nothing : info.name}</span>
  </span>`;

@customElement("tracelab-signature")
export class SignatureView extends ModelView {
  static override styles = [
    View.styles,
    css`
      .toolbar { flex-wrap: nowrap; }
      .toolbar select { flex: 1; font-family: var(--mono); font-size: var(--small); }
      .ports { display: flex; flex-direction: column; gap: 8px; padding: 12px; overflow: auto; }
      .ports h3:not(:first-child) { margin-top: 8px; }
      .port { display: flex; flex-wrap: wrap; gap: 0 12px; overflow-wrap: anywhere; }
      .port .grow { flex-basis: auto; }
      input { width: 100%; margin-top: 4px; }
    `,
  ];

  override render(): TemplateResult {
    const { session } = this;
    const names = Object.keys(session.model.signatures).map((name) => [name, name] as const);
    const inputs = Object.entries(session.signature?.inputs ?? {});
    const outputs = Object.entries(session.signature?.outputs ?? {});
    const hint = "Each is Python, with `np` and `tf`. An empty one is left out.";
    return html`<div class="toolbar">
        ${picker("Signature", names, session.signatureName, (name) => session.chooseSignature(name))}
        <button title="Give the variables their saved values again" @click=${() => session.reload()}>Reset</button>
      </div>
      <div class="ports" role="group" aria-label="Inputs and outputs" tabindex="0">
        <h3 class="label">Inputs</h3>
        ${inputs.map(([key, info]) => this.#input(key, info))}
        <p class="small muted">${inputs.length > 0 ? prose(hint) : "It takes none."}</p>
        <h3 class="label">Outputs</h3>
        ${outputs.map(([key, info]) => heading(key, info))}
      </div>`;
  }

  #input(key: string, info: TensorInfo): TemplateResult {
    const { session } = this;
    const runOnEnter = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      void session.run();
    };
    return html`<label>
      ${heading(key, info)}
      <input class="mono" spellcheck="false" autocapitalize="off" autocomplete="off"
        aria-invalid=${session.outcome?.faultyInput === key}
        .value=${live(session.expressionOf(key, info))} @keydown=${runOnEnter}
        @input=${(event: Event) => session.setExpression(key, fieldValue(event))} />
    </label>`;
  }
}
