// Builds the arguments of a call.
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Callable, Trace } from "tracelab";
import { callText } from "../../session/result.js";
import type { SimulatedCall } from "../../session/setup.js";
import { type Choices, fieldValue, picker } from "../../ui/controls.js";
import { baseStyles } from "../../ui/styles.js";
import type { Argument, Kind } from "./arguments.js";
import {
  argumentLike,
  argumentList,
  DTYPES,
  hasShape,
  KINDS,
  ofKind,
  problemWith,
  SEQUENCES,
} from "./arguments.js";

export type CallEvent = CustomEvent<readonly SimulatedCall[]>;

@customElement("tracelab-call-form")
export class CallForm extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: block; }
      form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
      .arguments { display: grid; grid-template-columns: fit-content(96px) minmax(0, 1fr); gap: 4px 8px; align-items: center; }
      .row { display: flex; gap: 4px; align-items: center; }
      .row input { flex: 1; width: 0; font-family: var(--mono); font-size: var(--small); }
      .row select { flex: none; font-size: var(--small); }
      .send { gap: 8px; }
      .send code { overflow-wrap: anywhere; }
      .sequences { flex-wrap: wrap; font-size: var(--small); }
      .sequences button { padding: 0 8px; }
      .problem { color: var(--error); }
    `,
  ];

  @property({ attribute: false }) callable: Callable = {
    expression: "",
    name: "",
    parameters: [],
    reduceRetracing: false,
  };
  /** The form starts with arguments that this trace would take. */
  @property({ attribute: false }) example?: Trace;
  @state() private edited?: readonly Argument[];

  get #arguments(): readonly Argument[] {
    const typeOf = (name: string) => this.example?.parameters.find((p) => p.name === name)?.type;
    return this.edited ?? this.callable.parameters.map((name) => argumentLike(name, typeOf(name)));
  }

  override render(): TemplateResult {
    const given = this.#arguments;
    const [first, ...rest] = given;
    const problem = given.map(problemWith).find(Boolean);
    const submit = (event: Event) => {
      event.preventDefault();
      this.#send([given]);
    };
    return html`<form @submit=${submit}>
      <div class="arguments" ?hidden=${!first}>${given.map((each, at) => this.#row(each, at))}</div>
      <div class="row send">
        <button class="primary" ?disabled=${problem !== undefined}>Call</button>
        ${
          problem
            ? html`<span class="problem small" role="alert">${problem}</span>`
            : html`<code class="grow">${callText(this.#call(given))}</code>`
        }
      </div>
      <div class="row sequences">
        ${
          first
            ? SEQUENCES.map(
                ({ title, vary }) =>
                  html`<button type="button" ?disabled=${problem !== undefined}
                    @click=${() => this.#send(vary(first).map((each) => [each, ...rest]))}>${title}</button>`,
              )
            : nothing
        }
        <span class="grow"></span><slot></slot>
      </div>
    </form>`;
  }

  #row(argument: Argument, index: number): TemplateResult {
    const name = this.callable.parameters[index] ?? "";
    const { kind, dtype, text } = argument;
    const set = (changed: Argument) => {
      this.edited = this.#arguments.with(index, changed);
    };
    const kinds = Object.entries(KINDS) as Choices<Kind>;
    const dtypes = [...new Set([...DTYPES, dtype])].map((each) => [each, each] as const);
    return html`<code class="clip" title=${name}>${name}</code>
      <div class="row">
        ${picker(`Kind of ${name}`, kinds, kind, (to) => set(ofKind(to, dtype)))}
        ${
          hasShape(kind)
            ? html`${picker(`Dtype of ${name}`, dtypes, dtype, (to) => set({ ...argument, dtype: to }))}
              <span class="small muted" aria-hidden="true">&nbsp;shape</span>`
            : nothing
        }
        <input aria-label="${hasShape(kind) ? "Shape" : "Value"} of ${name}" .value=${live(text)}
          placeholder=${hasShape(kind) ? "scalar" : ""} ?hidden=${kind === "omitted"}
          aria-invalid=${problemWith(argument) !== undefined} spellcheck="false"
          autocapitalize="off" autocomplete="off"
          @input=${(event: Event) => set({ ...argument, text: fieldValue(event) })} />
      </div>`;
  }

  #call(given: readonly Argument[]): SimulatedCall {
    const { expression, parameters } = this.callable;
    return { target: expression, arguments: argumentList(parameters, given) };
  }

  #send(lists: readonly (readonly Argument[])[]): void {
    // From now on the form is the user's, and no longer follows the program.
    this.edited = this.#arguments;
    const detail = lists.map((given) => this.#call(given));
    this.dispatchEvent(new CustomEvent("call", { detail }) satisfies CallEvent);
  }
}
