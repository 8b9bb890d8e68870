// The boxes and arrows that are in sight, given which groups are open.
import type { GraphEdge, GraphNode } from "tracelab";
import { count, shorten } from "../../ui/text.js";
import { bodyPrefix, type Located, type NodeIndex, type Scope, tensorText } from "./keys.js";
import type { Sheet } from "./layout.js";
import { type Group, type Item, type Leaf, leavesOf, outlineOf } from "./outline.js";

/** Of the 12 px monospace font that all text in a picture has. */
export const CHARACTER_WIDTH = 7.3;
export const LINE_HEIGHT = 16;
const MAX_CHARACTERS = 26;
const MAX_CONSTANT_ROWS = 4;

const MAX_OPEN_LEVELS = 6;

export type Look = "op" | "input" | "captured" | "stateful" | Group["kind"] | "body";

export interface Box {
  readonly id: string;
  readonly look: Look;
  /** A title, and then details. */
  readonly lines: readonly string[];
  /** Absent for a group or a body. */
  readonly op?: Located;
  /** Absent when it has no inside. */
  readonly open?: boolean;
  /** The nodes that it stands for and that have no box of their own. */
  readonly covers: readonly Located[];
}

export interface Arrow {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly control: boolean;
  readonly label: string;
}

export interface Scene {
  /** Each after the box that it lies in. */
  readonly boxes: Box[];
  readonly arrows: Arrow[];
  readonly sheet: Sheet;
}

/** What is being drawn of one function, at one place. */
interface Drawing {
  readonly scope: Scope;
  readonly prefix: string;
  readonly sheet: Sheet;
  /** The id of the box that shows each node. */
  readonly boxOf: Map<number, string>;
}

export const widthOf = (text: string): number => Math.ceil(text.length * CHARACTER_WIDTH);

/** `extra` is the room for a sign beside the title. */
export function sizeOfLines(lines: readonly string[], extra = 0) {
  const width = Math.max(56, widthOf(lines[0] ?? "") + extra, ...lines.map(widthOf)) + 24;
  return { width, height: lines.length * LINE_HEIGHT + 10 };
}

export class Stage {
  readonly #index: NodeIndex;
  readonly #hideBookkeeping: boolean;
  readonly #outlines = new Map<Scope, readonly Item[]>();
  readonly #comfortableBoxes: number;
  readonly #openLevels: number;

  constructor(index: NodeIndex, hideBookkeeping: boolean, comfortableBoxes: number) {
    this.#comfortableBoxes = comfortableBoxes;
    this.#index = index;
    this.#hideBookkeeping = hideBookkeeping;
    let levels = 0;
    while (levels < MAX_OPEN_LEVELS && this.#countBoxes(0, levels + 1) <= this.#comfortableBoxes) {
      levels++;
    }
    this.#openLevels = levels;
  }

  /** `toggled` holds the boxes that the user has opened or closed. */
  scene(toggled: ReadonlyMap<string, boolean>): Scene {
    const scene: Scene = { boxes: [], arrows: [], sheet: { shapes: [], links: [] } };
    const drawFunction = (at: number, prefix: string, sheet: Sheet, level: number): Sheet => {
      const scope = this.#index.scopes.get(at);
      if (!scope) return sheet;
      const drawing = { scope, prefix, sheet, boxOf: new Map<number, string>() };
      for (const item of this.#outline(scope)) drawItem(drawing, item, level);
      for (const arrow of this.#arrows(drawing)) {
        scene.arrows.push(arrow);
        sheet.links.push({ ...arrow, labelWidth: widthOf(arrow.label) });
      }
      return sheet;
    };
    const drawItem = (drawing: Drawing, item: Item, level: number, parent?: string): void => {
      const opensByItself =
        level < this.#openLevels && (item.kind === "op" || item.kind === "scope");
      const box = this.#box(drawing, item, (id) => toggled.get(id) ?? opensByItself);
      scene.boxes.push(box);
      const isFrame = item.kind !== "op" && box.open === true;
      const { width, height } = sizeOfLines(box.lines, box.open === undefined ? 0 : 20);
      const bodies = box.open && box.op ? inReadingOrder(box.op.node.bodies) : [];
      const insides = bodies.map(({ role, function: at }) => {
        const id = bodyPrefix(box.id, role);
        scene.boxes.push({ id, look: "body", lines: [role], covers: [] });
        const sheet = drawFunction(at, id, { shapes: [], links: [] }, level + 1);
        return { id, minWidth: widthOf(role), sheet };
      });
      drawing.sheet.shapes.push({ id: box.id, width, height, parent, isFrame, insides });
      if (isFrame) for (const child of item.children) drawItem(drawing, child, level + 1, box.id);
      else for (const leaf of leavesOf(item)) drawing.boxOf.set(leaf.index, box.id);
    };
    drawFunction(0, "", scene.sheet, 0);
    return scene;
  }

  /** The ids of the boxes that must be open for a node to be in sight. */
  pathTo(key: string): string[] {
    const path: string[] = [];
    let located = this.#index.byKey.get(key);
    while (located) {
      const scope = this.#index.scopes.get(located.function);
      if (!scope) break;
      const { index } = located;
      const holds = (item: Item) =>
        leavesOf(item).some((leaf) => leaf.index === index || leaf.constants.includes(index));
      let item = this.#outline(scope).find(holds);
      for (; item && item.kind !== "op"; item = item.children.find(holds)) {
        path.push(scope.prefix + item.id);
      }
      located = scope.owner;
      if (located) path.push(located.key);
    }
    return path;
  }

  #outline(scope: Scope): readonly Item[] {
    let items = this.#outlines.get(scope);
    if (!items) {
      const path = scope.owner ? `${scope.owner.node.name}/` : "";
      items = outlineOf(scope.function, path, this.#hideBookkeeping);
      this.#outlines.set(scope, items);
    }
    return items;
  }

  #countBoxes(at: number, levels: number): number {
    const scope = this.#index.scopes.get(at);
    if (!scope) return 0;
    const countItems = (items: readonly Item[], left: number): number =>
      items.reduce((sum, item) => {
        if (left === 0 || sum > this.#comfortableBoxes) return sum + 1;
        if (item.kind === "scope") return sum + countItems(item.children, left - 1);
        const bodies = item.kind === "op" ? (scope.nodes[item.index]?.node.bodies ?? []) : [];
        return bodies.reduce((n, body) => n + this.#countBoxes(body.function, left - 1), sum + 1);
      }, 0);
    return countItems(this.#outline(scope), levels);
  }

  #box({ scope, prefix }: Drawing, item: Item, isOpen: (id: string) => boolean): Box {
    const op = item.kind === "op" ? scope.nodes[item.index] : undefined;
    if (item.kind === "op" && op) {
      const id = prefix + op.node.name;
      const open = op.node.bodies.length > 0 ? isOpen(id) : undefined;
      const covers = this.#covered(scope, [item], open === false);
      return { id, op, open, covers, look: lookOf(op.node), lines: opLines(scope, op, item) };
    }
    const group = item as Group;
    const id = prefix + group.id;
    const open = isOpen(id);
    const title = shorten(group.title, 2 * MAX_CHARACTERS);
    if (open) return { id, open, look: group.kind, lines: [title], covers: [] };
    const covers = this.#covered(scope, leavesOf(group), true);
    return { id, open, look: group.kind, lines: [title, count(group.size, "op")], covers };
  }

  #covered(scope: Scope, leaves: readonly Leaf[], withBodies: boolean): Located[] {
    const covered = leaves
      .flatMap((leaf) => [leaf.index, ...leaf.constants])
      .flatMap((index) => scope.nodes[index] ?? []);
    if (!withBodies) return covered;
    const seen = new Set<number>();
    for (const { node } of covered) {
      for (const { function: body } of node.bodies) {
        if (seen.has(body)) continue;
        seen.add(body);
        for (const inner of this.#index.scopes.get(body)?.nodes ?? []) covered.push(inner);
      }
    }
    return covered;
  }

  /** One for each pair of boxes, however many edges join them. */
  #arrows({ scope, boxOf }: Drawing): Arrow[] {
    const { nodes } = scope.function;
    const joins = new Map<string, { from: string; to: string; tensors: Map<string, string> }>();
    const join = (source: GraphEdge, target: number, control: boolean) => {
      const edge = this.#hideBookkeeping ? behindIdentities(nodes, source) : source;
      const [from, to] = [boxOf.get(edge.node), boxOf.get(target)];
      if (from === undefined || to === undefined || from === to) return;
      const id = `${from} → ${to}`;
      const found = joins.get(id) ?? { from, to, tensors: new Map() };
      joins.set(id, found);
      const tensor = tensorText(nodes[edge.node]?.outputs[edge.index]);
      if (!control) found.tensors.set(`${edge.node}:${edge.index}`, tensor);
    };
    for (const [target, node] of nodes.entries()) {
      for (const input of node.inputs) join(input, target, false);
      for (const input of node.controlInputs) join({ node: input, index: 0 }, target, true);
    }
    return [...joins].map(([id, { from, to, tensors }]) => {
      const label = tensors.size > 1 ? `${tensors.size} tensors` : [...tensors.values()].join();
      return { id, from, to, label, control: tensors.size === 0 };
    });
  }
}

function behindIdentities(nodes: readonly GraphNode[], start: GraphEdge): GraphEdge {
  let edge = start;
  for (let node = nodes[edge.node]; node?.inputs[0] && node.op === "Identity"; ) {
    edge = node.inputs[0];
    node = nodes[edge.node];
  }
  return edge;
}

function inReadingOrder(bodies: GraphNode["bodies"]): GraphNode["bodies"] {
  const comesFirst = (role: string) => Number(role === "cond" || role === "then_branch");
  return bodies.toSorted((a, b) => comesFirst(b.role) - comesFirst(a.role));
}

/** Without the scope that a whole body is in. Of a long name, the end says most. */
function shortName({ owner }: Scope, { name }: GraphNode): string {
  const scope = owner ? `${owner.node.name}/` : undefined;
  let short = name;
  while (scope && short.startsWith(scope)) short = short.slice(scope.length);
  return short.length > MAX_CHARACTERS ? `…${short.slice(1 - MAX_CHARACTERS)}` : short;
}

function lookOf(node: GraphNode): Look {
  if (node.captured) return "captured";
  if (node.op === "Placeholder") return "input";
  return node.stateful ? "stateful" : "op";
}

function constantText(node: GraphNode | undefined): string {
  return node?.attrs.find(({ name }) => name === "value")?.value.replace(/\s+/g, " ") ?? "";
}

function opLines(scope: Scope, { node, index }: Located, { constants }: Leaf): string[] {
  const { nodes, outputs } = scope.function;
  const rows = constants.map((at) => {
    const name = nodes[at]?.name.split("/").at(-1);
    return `${name} = ${constantText(nodes[at])}`;
  });
  if (node.op === "Const") rows.push(`= ${constantText(node)}`);
  const left = rows.length - MAX_CONSTANT_ROWS;
  if (left > 1) rows.splice(MAX_CONSTANT_ROWS, left, `and ${left} more`);
  const role = node.captured ? "captured" : node.stateful ? "stateful" : undefined;
  const isOutput = outputs.some((output) => output.node === index);
  const title = [node.op, role, isOutput ? "output" : undefined].filter(Boolean).join(" · ");
  return [title, shortName(scope, node), ...rows.map((row) => shorten(row, MAX_CHARACTERS))];
}
