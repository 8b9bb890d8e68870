// Which panels share a pane, at each width.
import type { Report } from "tracelab";
import { PANELS, type Panel, type Place } from "../views/panels.js";

export type Width = "narrow" | "medium" | "wide";

export const widthOf = (pixels: number): Width =>
  pixels < 800 ? "narrow" : pixels < 1200 ? "medium" : "wide";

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
export function arrange(width: Width, recent: readonly string[], report?: Report): Pane[] {
  const present = PANELS.filter(({ appliesTo }) => !appliesTo || (report && appliesTo(report)));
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
