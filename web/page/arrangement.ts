// Which panels share a pane, at each width.
import type { Report } from "tracelab";
import type { Panel, Place } from "../views/panels.js";

export type Width = "narrow" | "medium" | "wide";

/** Only panels that fill three columns can be wide. */
export function widthOf(pixels: number, panels: readonly Panel[]): Width {
  if (pixels < 800) return "narrow";
  return pixels < 1200 || !panels.some(({ place }) => place === "cache") ? "medium" : "wide";
}

/** A pane is named after the place whose grid area it takes. */
const PANE_OF: Record<Width, Record<Place, Place>> = {
  wide: { code: "code", output: "output", cache: "cache", detail: "detail" },
  medium: { code: "code", output: "output", cache: "detail", detail: "detail" },
  narrow: { code: "code", output: "output", cache: "code", detail: "code" },
};

export interface Pane {
  readonly name: Place;
  readonly panels: readonly Panel[];
  readonly front: Panel;
}

/** `recent` holds the ids of the panels that were brought to the front, the latest first. */
export function arrange(
  all: readonly Panel[],
  width: Width,
  recent: readonly string[],
  report?: Report,
): Pane[] {
  const present = all.filter(({ appliesTo }) => !appliesTo || (report && appliesTo(report)));
  const paneOf = PANE_OF[width];
  const panes = [...new Set(Object.values(paneOf))].flatMap((name) => {
    const panels = present.filter(({ place }) => paneOf[place] === name);
    const front = recent.flatMap((id) => panels.filter((panel) => panel.id === id))[0] ?? panels[0];
    return front ? { name, panels, front } : [];
  });
  // In one column, the output belongs under the code and under nothing else.
  const showsCode = panes.some(({ front }) => front.place === "code");
  return showsCode ? panes : panes.filter(({ name }) => name !== "output");
}
