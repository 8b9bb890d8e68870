// The graph-def viewer: the selected trace as a picture, as GraphDef text, and as a list of ops.
import { Task, TaskStatus } from "@lit/task";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { GraphOptions, Trace } from "tracelab";
import { selectionOfTrace } from "../../session/selection.js";
import { tracesOf } from "../../session/subjects.js";
import type { Choices } from "../../ui/controls.js";
import { emptyState, fieldValue, picker, segments, toggle } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { icon } from "../../ui/icons.js";
import "../../ui/list.js";
import type { Rows } from "../../ui/list.js";
import { count, messageOf, number, shorten } from "../../ui/text.js";
import { View } from "../view.js";
import { marksAgainst } from "./comparison.js";
import type { Mark } from "./drawing.js";
import { type GraphText, readGraphText } from "./graph-text.js";
import { chooseNode, inspector, inspectorStyles } from "./inspector.js";
import { isFromLine, type Located, NodeIndex, tensorText } from "./keys.js";
import { type ChooseEvent, COMFORTABLE_BOXES, type Picture } from "./picture.js";

type Form = "picture" | "text" | "ops";
type Stage = "traced" | "optimized" | "gradient";

const FORMS: Choices<Form> = [
  ["picture", "Picture"],
  ["text", "GraphDef"],
  ["ops", "Ops"],
];
const MAX_LISTED_TRACES = 200;
/** Its ops lie inside two calls, which must open as well. */
const BOXES_OF_A_MODEL = 2 * COMFORTABLE_BOXES;

interface Loaded {
  readonly index: NodeIndex;
  readonly ops: readonly Located[];
  readonly topic: string;
  readonly marks?: ReadonlyMap<string, Mark>;
  readonly other?: { number: number; index: NodeIndex; marks: ReadonlyMap<string, Mark> };
}

@customElement("tracelab-graph")
export class GraphViewer extends View {
  static override styles = [
    View.styles,
    inspectorStyles,
    css`
      .toolbar { gap: 8px; font-size: var(--small); }
      .forms { display: flex; flex: 1 1 340px; gap: 8px; align-items: center; min-width: 0; }
      .forms input { flex: 1; width: 80px; max-width: 360px; }
      .pictures { display: flex; flex: 1; gap: 1px; min-height: 0; background: var(--hairline); }
      .side { display: flex; flex: 1; flex-direction: column; min-width: 0; background: var(--sunken); }
      @media (max-width: 599px) { .pictures { flex-direction: column; } }
      .side h3 { padding: 8px 12px 0; }
      tracelab-list { flex: 1; padding: 4px 0; }
      .op { flex: none; min-width: 18ch; font-weight: 600; }
      footer {
        display: flex; flex: none; flex-wrap: wrap; gap: 0 8px; align-items: center;
        padding: 0 8px 0 12px; border-top: 1px solid var(--hairline); font-size: var(--small);
      }
      footer .grow { min-width: max-content; }
    `,
  ];

  @state() private form: Form = "picture";
  @state() private stage: Stage = "traced";
  /** The number of the trace to compare with; 0 for none. */
  @state() private against = 0;
  @state() private query = "";
  @state() private hideBookkeeping = false;
  @state() private textLine = -1;

  readonly #graph = new Task(this, {
    args: () => {
      const { owner, id } = this.session.graphSource ?? {};
      return [owner, id, this.#stage, this.#other?.id] as const;
    },
    task: async (): Promise<Loaded | undefined> => {
      const { graphSource: source, state } = this.session;
      if (!source) return undefined;
      const [options, other] = [this.#options, this.#other];
      const topic = [source.topic, this.#stage].join();
      const index = new NodeIndex(await source.graph(options));
      const loaded = { index, topic, ops: [...index.byKey.values()] };
      if (!other || !state.result) return loaded;
      const theirs = new NodeIndex(await state.result.program.graph(other.id, options));
      return {
        ...loaded,
        marks: marksAgainst(index, theirs, "added"),
        other: { ...other, index: theirs, marks: marksAgainst(theirs, index, "removed") },
      };
    },
  });

  readonly #text = new Task(this, {
    args: () => [this.form === "text" ? this.#graph.value?.index : undefined] as const,
    task: async ([index]) => index && readGraphText(await this.#graphDef(), index),
  });

  get #stage(): Stage {
    return this.stage === "gradient" && !this.session.trace?.hasBackward ? "traced" : this.stage;
  }

  get #options(): GraphOptions {
    return { optimized: this.#stage === "optimized", backward: this.#stage === "gradient" };
  }

  /** The subject's traces, or those around the selected one if there are very many. */
  get #traces(): Trace[] {
    const { result, subject, selection } = this.session.state;
    const traces = result ? tracesOf(result.report, subject) : [];
    const at = traces.findIndex(({ id }) => id === selection.trace);
    const first = Math.max(0, at - MAX_LISTED_TRACES / 2);
    return traces.slice(first, first + MAX_LISTED_TRACES);
  }

  get #comparable(): Trace[] {
    const { trace } = this.session;
    const fits = (other: Trace) => this.#stage !== "gradient" || other.hasBackward;
    return this.#traces.filter((each) => each.number !== trace?.number && fits(each));
  }

  get #other(): Trace | undefined {
    return this.#comparable.find((each) => each.number === this.against);
  }

  override render() {
    const { trace, graphSource } = this.session;
    if (!graphSource) return this.empty("Call a `tf.function` to see its graph here.");
    const { status, value: loaded, error } = this.#graph;
    if (status === TaskStatus.ERROR) {
      return emptyState(`${messageOf(error)}${trace ? " Run the code again." : ""}`);
    }
    if (!loaded) return emptyState("Fetching the graph…");
    return html`
      ${this.#toolbar(trace, loaded)} ${this.#content(trace, loaded)}
      ${inspector(this.session, loaded.index)} ${this.#footer(loaded)}
    `;
  }

  /** A saved model's graph has no trace. */
  #toolbar(trace: Trace | undefined, loaded: Loaded): TemplateResult {
    const { result, subject } = this.session.state;
    const traces = this.#traces.map(({ id, number: n }) => [id, `${subject?.name} #${n}`] as const);
    const stages: Choices<Stage> = [
      ["traced", trace ? "as traced" : "as loaded"],
      ["optimized", "optimized"],
      ...(trace?.hasBackward ? [["gradient", "its gradient"] as const] : []),
    ];
    const others = this.#comparable.map(({ number: n }) => [n, `against #${n}`] as const);
    const chooseTrace = (id: number) =>
      result && this.session.select({ ...selectionOfTrace(result.report, id), line: undefined });
    const compare = (to: number) => {
      this.against = to;
      this.form = "picture";
    };
    return html`<div class="toolbar">
        ${trace ? picker("Trace", traces, trace.id, chooseTrace) : nothing}
        ${picker("Stage", stages, this.#stage, this.#set("stage"))}
        ${
          others.length > 0
            ? picker(
                "Compare with",
                [[0, "compare…"], ...others],
                this.#other?.number ?? 0,
                compare,
              )
            : nothing
        }
      <div class="forms">
          ${segments("Form", FORMS, this.form, this.#set("form"))} ${this.#search(loaded)}
        </div>
      </div>`;
  }

  #search({ ops }: Loaded): TemplateResult {
    const matching = (query: string) => {
      const words = query.trim().toLowerCase();
      const fits = ({ node }: Located) => `${node.name} ${node.op}`.toLowerCase().includes(words);
      const rank = ({ node }: Located) =>
        [node.op, node.name].map((text) => text.toLowerCase()).lastIndexOf(words);
      return words ? ops.filter(fits).sort((a, b) => rank(b) - rank(a)) : [];
    };
    const matches = matching(this.query);
    const at = matches.findIndex(({ key }) => key === this.session.state.selection.node);
    const type = (event: Event) => {
      this.query = fieldValue(event);
      chooseNode(this.session, matching(this.query)[0]);
    };
    const step = ({ key, shiftKey }: KeyboardEvent) => {
      if (key !== "Enter") return;
      chooseNode(this.session, matches.at((at + (shiftKey ? -1 : 1)) % matches.length));
    };
    const tally =
      at < 0 ? `${number(matches.length)} found` : `${at + 1} of ${number(matches.length)}`;
    return html`<input type="search" placeholder="Find a node" aria-label="Find a node"
        .value=${this.query} @input=${type} @keydown=${step} />
      <span class="muted" role="status" ?hidden=${!this.query}>${tally}</span>`;
  }

  #content(trace: Trace | undefined, loaded: Loaded) {
    if (this.form === "ops") return this.#opList(loaded);
    if (this.form === "text") {
      const text = this.#text.value;
      return text ? this.#textList(text, loaded) : emptyState("Fetching the text…");
    }
    const { index, marks, other, topic } = loaded;
    const { node, line } = this.session.state.selection;
    const side = (n: number | undefined, shown: NodeIndex, itsMarks: Loaded["marks"]) =>
      html`<div class="side">
        ${other ? html`<h3 class="label">Trace #${n}</h3>` : nothing}
        <tracelab-picture .index=${shown} .topic=${topic} .marks=${itsMarks} .chosen=${node}
          .line=${line} .hideBookkeeping=${this.hideBookkeeping}
          .comfortableBoxes=${trace ? COMFORTABLE_BOXES : BOXES_OF_A_MODEL}
          @choose=${(event: ChooseEvent) => chooseNode(this.session, event.detail)}></tracelab-picture>
      </div>`;
    return html`<div class="pictures">
      ${other ? side(other.number, other.index, other.marks) : nothing}
      ${side(trace?.number, index, marks)}
    </div>`;
  }

  #isLit(located: Located | undefined): boolean {
    const { node, line } = this.session.state.selection;
    if (!located) return false;
    return node === undefined ? isFromLine(located.node, line) : located.key === node;
  }

  #textList({ lines, keys }: GraphText, { index }: Loaded): TemplateResult {
    const nodeAt = (at: number) => index.byKey.get(keys[at] ?? "");
    const rows: Rows = {
      length: lines.length,
      draw: (at) => shorten(lines[at] ?? "", 2000),
      isLit: (at) => this.#isLit(nodeAt(at)),
      choose: (at) => {
        this.textLine = at;
        chooseNode(this.session, nodeAt(at));
      },
    };
    const { node, line } = this.session.state.selection;
    const first = this.#graph.value?.ops.find((op) => this.#isLit(op));
    const stays = keys[this.textLine] === node && (node !== undefined || line === undefined);
    const current = stays ? this.textLine : first ? keys.indexOf(first.key) : -1;
    return html`<tracelab-list class="mono" aria-label="GraphDef" .rows=${rows}
      .current=${current}></tracelab-list>`;
  }

  #opList({ ops }: Loaded): TemplateResult {
    const rows: Rows = {
      length: ops.length,
      isLit: (at) => this.#isLit(ops[at]),
      choose: (at) => chooseNode(this.session, ops[at]),
      draw: (at) => [
        html`<span class="op">${ops[at]?.node.op}</span>`,
        html`<span class="grow">${ops[at]?.key}</span>`,
        html`<span class="muted">${tensorText(ops[at]?.node.outputs[0])}</span>`,
      ],
    };
    return html`<tracelab-list class="mono" aria-label="Operations" .rows=${rows}
      .current=${ops.findIndex((op) => this.#isLit(op))}></tracelab-list>`;
  }

  #footer({ index, ops }: Loaded): TemplateResult {
    const own = index.graph.functions[0]?.nodes.length ?? 0;
    const name = this.session.graphSource?.name;
    const saveSvg = () => {
      const pictures = this.renderRoot.querySelectorAll<Picture>("tracelab-picture");
      const file = [...pictures].at(-1)?.toSvg();
      if (file) download(`${name}.svg`, file, "image/svg+xml");
    };
    const saveText = async () => download(`${name}.pbtxt`, await this.#graphDef());
    const save = (kind: string, act: () => unknown) =>
      html`<button class="quiet" aria-label="Save as ${kind}" @click=${act}>${icon("download")}${kind}</button>`;
    const isPicture = this.form === "picture";
    return html`<footer>
      <span class="grow muted">
        ${count(own, "op")}${ops.length > own ? `, ${number(ops.length - own)} in bodies` : ""}
      </span>
      ${isPicture ? toggle("Hide bookkeeping", this.hideBookkeeping, this.#set("hideBookkeeping")) : nothing}
      ${isPicture ? save("SVG", saveSvg) : nothing} ${save(".pbtxt", saveText)}
    </footer>`;
  }

  async #graphDef(): Promise<string> {
    return this.session.graphSource?.graphDef(this.#options) ?? "";
  }

  #set(name: "form" | "stage" | "hideBookkeeping") {
    return (value: Form | Stage | boolean) => void Object.assign(this, { [name]: value });
  }
}
