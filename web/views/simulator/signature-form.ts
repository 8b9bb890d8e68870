// Tries an input_signature on the same code and calls.
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Trace } from "tracelab";
import { overrideOf } from "../../session/setup.js";
import { tracesOf } from "../../session/subjects.js";
import { fieldValue, toggle } from "../../ui/controls.js";
import { View } from "../view.js";
import { argumentLike } from "./arguments.js";

/** A first guess for the user to edit: the types of a trace, with each first axis left open. */
function suggestion(parameters: readonly string[], trace: Trace | undefined): string {
  const specs = parameters
    .filter((name) => !name.startsWith("*"))
    .map((name) => {
      const type = trace?.parameters.find((each) => each.name === name)?.type;
      const { kind, dtype, text } = argumentLike(name, type);
      if (kind === "number")
        return `tf.TensorSpec([], tf.${/^-?\d+$/.test(text) ? "int32" : dtype})`;
      const shape = kind === "tensor" ? `[${text.replace(/^\d+/, "None")}]` : "None";
      return `tf.TensorSpec(${shape}, tf.${dtype})`;
    });
  return `[${specs.join(", ")}]`;
}

@customElement("tracelab-signature-form")
export class SignatureForm extends View {
  static override styles = [
    View.styles,
    css`
      form { display: flex; flex-wrap: wrap; gap: 0 8px; align-items: center; }
      .switch { margin-right: auto; }
      .source { display: flex; gap: 4px; width: 100%; padding-bottom: 4px; }
      .source input { flex: 1; font-family: var(--mono); font-size: var(--small); }
    `,
  ];

  @state() private typed?: string;

  override render() {
    const { result, subject, setup } = this.session.state;
    if (!result || !subject) return nothing;
    const { name, callable, functions } = subject;
    const traced = result.report.functions[functions[0] ?? -1];
    const forced = overrideOf(setup, name).inputSignature;
    if (forced === undefined && traced?.hasInputSignature && !this.session.state.running) {
      return html`<p class="small muted">Its <code>input_signature</code> is set in the code.</p>`;
    }
    const parameters = callable?.parameters ?? traced?.parameters ?? [];
    const text =
      this.typed ?? forced ?? suggestion(parameters, tracesOf(result.report, subject)[0]);
    const set = (on: boolean) =>
      this.session.override({ name, inputSignature: on ? text : undefined });
    const submit = (event: Event) => {
      event.preventDefault();
      void set(true);
    };
    const type = (event: Event) => {
      this.typed = fieldValue(event);
    };
    return html`<form @submit=${submit}>
      ${toggle(html`<code>input_signature</code>`, forced !== undefined, set)}
      <div class="source" ?hidden=${forced === undefined}>
        <input aria-label="Signature to try" .value=${live(text)} spellcheck="false"
          autocapitalize="off" autocomplete="off" @input=${type} />
        <button class="small">Apply</button>
      </div>
    </form>`;
  }
}
