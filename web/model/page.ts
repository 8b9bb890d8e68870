// A saved model, in the place of the lesson and the program.
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { emptyState, picker } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { PANELS, type Panel } from "../views/panels.js";
import { View } from "../views/view.js";
import { ModelView } from "./model-view.js";
import "./results.js";
import "./signature.js";

const isHere = () => Promise.resolve();

const MODEL_PANELS: readonly Panel[] = [
  { id: "signature", title: "Signature", place: "code", load: isHere },
  { id: "results", title: "Results", place: "output", load: isHere },
  ...PANELS.filter(({ id }) => id === "graph" || id === "optimizer"),
];

@customElement("tracelab-model")
export class ModelPage extends ModelView {
  static override styles = [
    View.styles,
    css`
      :host { flex: 1; }
      .toolbar { flex-wrap: nowrap; background: var(--sunken); }
      .title { display: flex; flex-wrap: wrap; gap: 0 8px; align-items: baseline; }
      h2 { max-width: 100%; }
      h2:focus-visible { outline: 0; }
      @media (max-width: 799px) {
        .toolbar { padding: 4px 8px 4px 12px; }
        .roomy { position: absolute; clip-path: inset(50%); }
      }
    `,
  ];

  @query("h2") private heading!: HTMLElement;

  protected override firstUpdated(): void {
    // What had the focus is now out of sight.
    this.heading.focus();
  }

  override render(): TemplateResult {
    const { session } = this;
    const { tags, tagSets } = session.model;
    const kind = tagSets.length === 0 ? "GraphDef" : `SavedModel, tagged ${tags.join(", ")}`;
    const choices = tagSets.map((each, at) => [at, each.join(", ")] as const);
    const chosen = tagSets.findIndex((each) => `${each}` === `${tags}`);
    return html`<div class="toolbar">
        <div class="title grow">
          <h2 class="clip" tabindex="-1">${session.name}</h2>
          <span class="small muted clip">${kind}</span>
        </div>
        ${tagSets.length > 1 ? picker("Tags", choices, chosen, (at) => session.reload(tagSets[at])) : nothing}
        <button @click=${() => this.dispatchEvent(new Event("close"))}>
          ${icon("previous")}<span>Back<span class="roomy"> to your program</span></span>
        </button>
      </div>
      ${
        session.signature
          ? html`<tracelab-workspace .session=${session} .panels=${MODEL_PANELS}></tracelab-workspace>`
          : emptyState(
              "This model has no signature to draw or run. Give `tf.saved_model.save` one, with `signatures=`.",
            )
      }`;
  }
}
