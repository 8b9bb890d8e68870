// Places shapes from top to bottom. Plain data goes in and out, as this runs in a worker.
import { Graph, layout } from "@dagrejs/dagre";

export interface Shape {
  readonly id: string;
  /** For one that has insides, the size of its header. */
  readonly width: number;
  readonly height: number;
  /** The frame that it lies in. */
  readonly parent?: string;
  /** A frame is drawn around its shapes, and links pass through it. */
  readonly isFrame: boolean;
  /** Sheets of their own, set under the header. */
  readonly insides: readonly { id: string; minWidth: number; sheet: Sheet }[];
}

export interface Sheet {
  readonly shapes: Shape[];
  readonly links: { id: string; from: string; to: string; labelWidth: number }[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Placement {
  width: number;
  height: number;
  readonly shapes: Map<string, Rectangle>;
  readonly links: Map<string, { points: readonly Point[]; label: Point }>;
}

const GAP = 8;
const TITLE_HEIGHT = 20;
const LABEL_HEIGHT = 14;
const PORT_MARGIN = 12;
/** Insides that are wider than this together go one below another. */
const MAX_ROW_WIDTH = 520;
/** Past this many links, the better ranking takes seconds. */
const MANY_LINKS = 400;

const emptyPlacement = (width: number, height: number): Placement => ({
  width,
  height,
  shapes: new Map(),
  links: new Map(),
});

function paste(target: Placement, part: Placement, left: number, top: number): void {
  const moved = <P extends Point>(point: P) => ({ ...point, x: point.x + left, y: point.y + top });
  for (const [id, rectangle] of part.shapes) target.shapes.set(id, moved(rectangle));
  for (const [id, { points, label }] of part.links) {
    target.links.set(id, { points: points.map(moved), label: moved(label) });
  }
}

/** A shape's full size, with its insides placed from its own corner. */
function placeInsides({ width, height, insides }: Shape): Placement {
  const whole = emptyPlacement(width, height);
  if (insides.length === 0) return whole;
  const parts = insides.map(({ id, minWidth, sheet }) => {
    const placed = place(sheet);
    return { id, placed, least: Math.max(placed.width, minWidth + 2 * GAP) };
  });
  const widthOf = (row: typeof parts) => row.reduce((sum, { least }) => sum + least + GAP, GAP);
  const rows = widthOf(parts) <= MAX_ROW_WIDTH ? [parts] : parts.map((part) => [part]);
  whole.width = Math.max(width, ...rows.map(widthOf));
  for (const row of rows) {
    const spare = (whole.width - widthOf(row)) / row.length;
    const tallest = Math.max(...row.map(({ placed }) => placed.height)) + TITLE_HEIGHT;
    let x = GAP;
    for (const { id, placed, least } of row) {
      const room = least + spare;
      whole.shapes.set(id, { x, y: whole.height, width: room, height: tallest });
      paste(whole, placed, x + (room - placed.width) / 2, whole.height + TITLE_HEIGHT);
      x += room + GAP;
    }
    whole.height += tallest + GAP;
  }
  return whole;
}

/** Dagre ends a link on any side, from where it may pass behind a neighbour. */
function fromBottomToTop(points: readonly Point[], start: Rectangle, end: Rectangle): Point[] {
  const between = points.slice(1, -1);
  const port = (box: Rectangle, toward: Point = box): Point => {
    const [middle, reach] = [box.x + box.width / 2, box.width / 2 - PORT_MARGIN];
    const x = middle + reach * Math.tanh((toward.x - middle) / box.width);
    return { x, y: toward.y > box.y ? box.y + box.height : box.y };
  };
  return [port(start, between[0]), ...between, port(end, between.at(-1))];
}

export function place({ shapes, links }: Sheet): Placement {
  if (shapes.length === 0) return emptyPlacement(0, 0);
  const hasFrames = shapes.some((shape) => shape.isFrame);
  const graph = new Graph({ compound: hasFrames }).setGraph({
    nodesep: 16,
    edgesep: 12,
    // A frame's border is a rank of its own, and its title needs the room.
    ranksep: hasFrames ? 44 : 32,
    marginx: 12,
    marginy: 12,
    ranker: links.length > MANY_LINKS ? "tight-tree" : "network-simplex",
  });
  const sized = shapes.map((shape) => ({ ...shape, whole: placeInsides(shape) }));
  // Ids come from the program, so dagre gets numbers in their place.
  const names = new Map(shapes.map(({ id }, at) => [id, `n${at}`]));
  const nameOf = (id: string) => names.get(id) ?? "";
  for (const { id, parent, isFrame, whole } of sized) {
    graph.setNode(nameOf(id), isFrame ? {} : { width: whole.width, height: whole.height });
    if (parent !== undefined) graph.setParent(nameOf(id), nameOf(parent));
  }
  for (const { from, to, labelWidth } of links) {
    const label = { width: Math.max(labelWidth, 1), height: LABEL_HEIGHT, labelpos: "c" };
    graph.setEdge(nameOf(from), nameOf(to), label);
  }
  layout(graph);

  const placement = emptyPlacement(graph.graph().width, graph.graph().height);
  for (const { id, whole } of sized) {
    const { x, y, width, height } = graph.node(nameOf(id));
    placement.shapes.set(id, { x: x - width / 2, y: y - height / 2, width, height });
    paste(placement, whole, x - width / 2, y - height / 2);
  }
  for (const { id, from, to } of links) {
    const { points, x, y } = graph.edge(nameOf(from), nameOf(to));
    const [start, end] = [placement.shapes.get(from), placement.shapes.get(to)];
    const route = start && end ? fromBottomToTop(points, start, end) : points;
    placement.links.set(id, { points: route, label: { x, y } });
  }
  return placement;
}
