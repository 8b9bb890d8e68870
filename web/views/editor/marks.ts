// The lit line, and the gutter of lines that ran while tracing. Both follow the text as it changes.
import { type Range, RangeSet, type RangeValue, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { count } from "../../ui/text.js";

function movingRanges<T extends RangeValue>() {
  const replace = StateEffect.define<readonly Range<T>[]>();
  const field = StateField.define<RangeSet<T>>({
    create: () => RangeSet.empty,
    update: (ranges, { effects, changes }) => {
      const fresh = effects.findLast((effect) => effect.is(replace));
      return fresh ? RangeSet.of(fresh.value, true) : ranges.map(changes);
    },
  });
  return { replace, field };
}

export class TracedMarker extends GutterMarker {
  readonly #ops: number;

  constructor(ops: number) {
    super();
    this.#ops = ops;
  }

  override eq(other: TracedMarker): boolean {
    return this.#ops === other.#ops;
  }

  override toDOM(): HTMLElement {
    const marker = document.createElement("div");
    marker.className = "traced";
    marker.textContent = this.#ops > 0 ? `${this.#ops}` : "";
    marker.title = `This line ran while tracing, and made ${count(this.#ops, "op")}`;
    return marker;
  }
}

export const chosenLine = Decoration.line({ class: "chosen" });
export const chosenLines = movingRanges<Decoration>();
export const tracedLines = movingRanges<TracedMarker>();

export const marks = [
  chosenLines.field,
  EditorView.decorations.from(chosenLines.field),
  tracedLines.field,
  gutter({ class: "ops", markers: (view) => view.state.field(tracedLines.field) }),
];
