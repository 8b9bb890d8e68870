// From the traced graph to the one that runs, a pass at a time.
import { Task, TaskStatus } from "@lit/task";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Graph, Rewrite } from "tracelab";
import { badge, emptyState, iconButton, picker, prose, toggle } from "../../ui/controls.js";
import { count, messageOf, number, shorten } from "../../ui/text.js";
import { lineLink } from "../failure.js";
import { marksAgainst } from "../graph/comparison.js";
import type { Mark } from "../graph/drawing.js";
import { chooseNode } from "../graph/inspector.js";
import { NodeIndex } from "../graph/keys.js";
import "../graph/picture.js";
import type { ChooseEvent } from "../graph/picture.js";
import { View } from "../view.js";
import { byRule, type Step, stepsOf } from "./steps.js";

const ALL_STEPS = 0;
const MAX_NAMED_NODES = 20;

interface Side {
  readonly index: NodeIndex;
  readonly marks: ReadonlyMap<string, Mark>;
}

interface Change {
  readonly steps: readonly Step[];
  readonly passes: Graph["passes"];
  /** Absent when it is from the traced graph to the final one. */
  readonly step?: Step;
  readonly before: Side;
  readonly after: Side;
}

@customElement("tracelab-optimizer")
export class Optimizer extends View {
  static override styles = [
    View.styles,
    css`
      .toolbar { flex-wrap: nowrap; gap: 4px; font-size: var(--small); }
      .toolbar select { flex: 1; }
      .passes { flex-wrap: wrap; gap: 0 16px; }
      .pictures { display: flex; flex: 1; gap: 1px; min-height: 0; background: var(--hairline); }
      .side { display: flex; flex: 1; flex-direction: column; min-width: 0; background: var(--sunken); }
      .side h3 { padding: 8px 12px 0; }
      .rules { flex: none; height: 30%; padding: 0 12px; overflow: auto; border-top: 1px solid var(--hairline); }
      .rules li { padding: 8px 0; list-style: none; overflow-wrap: anywhere; }
      .rules li + li { border-top: 1px solid var(--hairline); }
      @media (max-width: 599px) {
        :host { overflow: auto; }
        .pictures { flex: none; flex-direction: column; }
        .side { flex: none; height: 440px; }
        .rules { height: auto; }
      }
      .rule { display: flex; flex-wrap: wrap; gap: 0 8px; align-items: center; }
    `,
  ];

  @state() private step = ALL_STEPS;
  @state() private showsPasses = false;
  #topic = "";

  readonly #change = new Task(this, {
    args: () => {
      const { owner, id } = this.session.graphSource ?? {};
      return [this.session.state.setup.disabledPasses, this.step, owner, id] as const;
    },
    task: async ([disabledPasses, wanted]): Promise<Change | undefined> => {
      const source = this.session.graphSource;
      if (!source) return undefined;
      const after = (steps?: number) =>
        source.graph({ optimized: steps !== 0, disabledPasses, steps });
      const final = await after();
      const steps = stepsOf(final.rewrites);
      const step = steps.find((each) => each.number === wanted);
      const from = new NodeIndex(await after(step ? step.number - 1 : 0));
      const to = new NodeIndex(step ? await after(step.number) : final);
      return {
        ...{ steps, step, passes: final.passes },
        before: { index: from, marks: marksAgainst(from, to, "removed") },
        after: { index: to, marks: marksAgainst(to, from, "added") },
      };
    },
  });

  protected override willUpdate(): void {
    const { topic = this.#topic } = this.session.graphSource ?? {};
    if (topic !== this.#topic) this.step = ALL_STEPS;
    this.#topic = topic;
  }

  override render() {
    const { trace, graphSource } = this.session;
    if (!graphSource) return this.empty("Call a `tf.function` to see it optimized here.");
    const { status, value: change, error } = this.#change;
    if (status === TaskStatus.ERROR) return emptyState(messageOf(error));
    if (!change) return emptyState("Optimizing…");
    return html`
      ${this.#stepper(change)} ${this.showsPasses ? this.#passes(change) : nothing}
      <div class="pictures">
        ${this.#side(change.step ? "Before" : trace ? "As traced" : "As loaded", change.before)}
        ${this.#side(change.step ? "After" : "As it runs", change.after)}
      </div>
      ${this.#rules(change)}
    `;
  }

  #stepper({ steps, step, passes }: Change): TemplateResult {
    const at = step?.number ?? ALL_STEPS;
    const go = (to: number) => {
      this.step = to;
      chooseNode(this.session, undefined);
    };
    const choices = [
      [ALL_STEPS, `All ${count(steps.length, "step")}`] as const,
      ...steps.map((each) => [each.number, `${each.number}. ${each.pass}`] as const),
    ];
    const flip = () => {
      this.showsPasses = !this.showsPasses;
    };
    return html`<div class="toolbar">
      ${iconButton("previous", "Previous step", () => go((at + steps.length) % choices.length))}
      ${picker("Step", choices, at, go)}
      ${iconButton("next", "Next step", () => go((at + 1) % choices.length))}
      <button aria-expanded=${this.showsPasses} @click=${flip}>
        Passes: ${passes.filter(({ enabled }) => enabled).length} of ${passes.length}
      </button>
    </div>`;
  }

  #passes({ passes }: Change): TemplateResult {
    const { disabledPasses } = this.session.state.setup;
    const switches = passes.map(({ name, enabled }) => {
      const others = disabledPasses.filter((each) => each !== name);
      const isOffHere = disabledPasses.includes(name);
      const set = (on: boolean) => {
        this.step = ALL_STEPS;
        this.session.configure({ disabledPasses: on ? others : [...others, name] });
      };
      // One that the program itself has turned off stays off.
      const isLocked = !enabled && !isOffHere && this.#change.status === TaskStatus.COMPLETE;
      return toggle(html`<code>${name}</code>`, !isOffHere && !isLocked, set, isLocked);
    });
    return html`<div class="toolbar passes">
      ${switches}
      <p class="muted">These change the graphs below, not the output.</p>
    </div>`;
  }

  #side(title: string, { index, marks }: Side): TemplateResult {
    const { node, line } = this.session.state.selection;
    const spotlight = this.#change.value?.step && [...marks.keys()][0];
    return html`<div class="side">
      <h3 class="label">${title}: ${count(index.byKey.size, "op")}</h3>
      <tracelab-picture .index=${index} .marks=${marks} .topic=${this.#topic} .chosen=${node}
        .spotlight=${spotlight} .line=${line}
        @choose=${(event: ChooseEvent) => chooseNode(this.session, event.detail)}></tracelab-picture>
    </div>`;
  }

  /** Those of the step; with a node chosen, only those that touched it. */
  #rules({ steps, step, before, after }: Change): TemplateResult {
    const key = this.session.state.selection.node ?? "";
    const name = (before.index.byKey.get(key) ?? after.index.byKey.get(key))?.node.name;
    const rewrites = (step ? step.rewrites : steps.flatMap((each) => each.rewrites)).filter(
      ({ removed, added }) => name === undefined || removed.includes(name) || added.includes(name),
    );
    const nothingDone = name === undefined ? "No rule applies." : `No rule touched \`${name}\`.`;
    return html`<ul class="rules" aria-label="Rewrites" tabindex="0">
      ${byRule(rewrites).map((group) => this.#rule(group))}
      ${rewrites.length === 0 ? html`<li class="muted">${prose(nothingDone)}</li>` : nothing}
    </ul>`;
  }

  #rule(group: readonly [Rewrite, ...Rewrite[]]): TemplateResult {
    const [{ rule, pass, explanation, span }] = group;
    const names = (side: "removed" | "added") =>
      group.slice(0, MAX_NAMED_NODES).flatMap((rewrite) => rewrite[side]);
    const list = (side: "removed" | "added") => shorten(names(side).join(", "), 120);
    return html`<li>
      <div class="rule">
        <strong class="mono">${rule}</strong>
        <span class="small muted">${pass}${group.length > 1 ? `, ${number(group.length)} times` : ""}</span>
        ${lineLink(this.session, span)}
        ${group.some((each) => each.mayChangeResult) ? badge("retrace", "may change the result") : nothing}
        ${group.some((each) => each.mayDropError) ? badge("retrace", "may drop an error") : nothing}
      </div>
      <p>${prose(explanation)}</p>
      <p class="mono muted">${list("removed") || "nothing"} → ${list("added") || "nothing"}</p>
    </li>`;
  }
}
