// Every view of the playground. To add one, write its element (a subclass of View) and list it here.

import type { Report } from "tracelab";

/** Where a panel stands on a wide screen. Panels that share a place become tabs. */
export type Place = "code" | "output" | "cache" | "detail";

export interface Panel {
  /** Its element is `tracelab-ID`. Links and lessons name it by this, so it must not change. */
  readonly id: string;
  readonly title: string;
  readonly place: Place;
  /** Defines the element. It is called when the panel is first shown. */
  readonly load: () => Promise<unknown>;
  /** For a panel that has a tab only when a run gives it something to show. */
  readonly appliesTo?: (report: Report) => boolean;
}

export const PANELS: readonly Panel[] = [
  { id: "editor", title: "Code", place: "code", load: () => import("./editor/editor.js") },
  { id: "output", title: "Output", place: "output", load: () => import("./output/output.js") },
  {
    id: "simulator",
    title: "Trace cache",
    place: "cache",
    load: () => import("./simulator/simulator.js"),
  },
  { id: "graph", title: "Graph", place: "detail", load: () => import("./graph/viewer.js") },
  {
    id: "optimizer",
    title: "Optimizer",
    place: "detail",
    load: () => import("./optimizer/optimizer.js"),
  },
  {
    id: "autograph",
    title: "AutoGraph",
    place: "detail",
    load: () => import("./autograph/autograph.js"),
  },
  {
    id: "unroller",
    title: "Unroller",
    place: "detail",
    load: () => import("./unroller/unroller.js"),
  },
  { id: "run", title: "Run", place: "detail", load: () => import("./run/run.js") },
  {
    id: "blocks",
    title: "Blocks",
    place: "detail",
    load: () => import("./blocks/blocks.js"),
    appliesTo: (report) => report.blocks.length > 0,
  },
];
