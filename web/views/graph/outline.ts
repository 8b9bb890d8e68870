// Arranges a function's nodes as a tree that is short at every level, however large the function:
// constants join their consumers; name scopes, repeats, long stretches and unused ops become groups.
import type { GraphFunction, GraphNode } from "tracelab";
import { count, number } from "../../ui/text.js";

export interface Leaf {
  readonly kind: "op";
  readonly index: number;
  /** The constants that are drawn as its rows. */
  readonly constants: readonly number[];
  readonly size: number;
}

export interface Group {
  readonly kind: "scope" | "repeat" | "stretch" | "unused";
  /** Unique in the function. */
  readonly id: string;
  readonly title: string;
  readonly children: readonly Item[];
  /** In nodes. */
  readonly size: number;
}

export type Item = Leaf | Group;

const MAX_PERIOD = 48;
/** Fewer alike items than this read better in full. */
const MIN_FOLDED_ITEMS = 8;
const MAX_SIBLINGS = 48;
const STRETCHES = 8;
const MIN_UNUSED_ITEMS = 4;

const sizeOf = (items: readonly Item[]) => items.reduce((sum, item) => sum + item.size, 0);

export function leavesOf(item: Item): readonly Leaf[] {
  return item.kind === "op" ? [item] : item.children.flatMap(leavesOf);
}

/** Whether it only passes a value on, orders other ops, or counts the turns of a loop. */
function isBookkeeping(node: GraphNode, nodes: readonly GraphNode[]): boolean {
  const isCounter = (each: GraphNode | undefined) =>
    each?.op === "Placeholder" && /(loop_counter|maximum_iterations)$/.test(each.name);
  const counts = node.op === "AddV2" && isCounter(nodes[node.inputs[0]?.node ?? -1]);
  return node.op === "Identity" || node.op === "NoOp" || isCounter(node) || counts;
}

/** The nodes that a result or a side effect depends on, and the inputs. */
function neededNodes({ nodes, inputs, outputs }: GraphFunction): Set<number> {
  const needed = new Set([...inputs, ...outputs.map(({ node }) => node)]);
  for (const [index, node] of [...nodes.entries()].reverse()) {
    if (!node.stateful && node.op !== "NoOp" && !needed.has(index)) continue;
    needed.add(index);
    for (const input of node.inputs) needed.add(input.node);
    for (const input of node.controlInputs) needed.add(input);
  }
  return needed;
}

function toLeaves(
  { nodes, outputs }: GraphFunction,
  isBody: boolean,
  hideBookkeeping: boolean,
): Leaf[] {
  const uses = new Uint32Array(nodes.length);
  const use = (at: number) => {
    uses[at] = (uses[at] ?? 0) + 1;
  };
  for (const output of outputs) use(output.node);
  for (const node of nodes) {
    for (const input of node.inputs) use(input.node);
    for (const input of node.controlInputs) use(input);
  }
  const foldable = (at: number) =>
    nodes[at]?.op === "Const" && uses[at] === 1 && nodes[at].controlInputs.length === 0;
  const leaves = nodes.flatMap((node, index): Leaf[] => {
    // All bodies of one op take the same arguments, and each leaves many unread.
    if (isBody && node.op === "Placeholder" && uses[index] === 0) return [];
    if (hideBookkeeping && isBookkeeping(node, nodes)) return [];
    const constants = node.inputs.map((input) => input.node).filter(foldable);
    return [{ kind: "op", index, constants, size: 1 + constants.length }];
  });
  const folded = new Set(leaves.flatMap((leaf) => leaf.constants));
  return leaves.filter((leaf) => !folded.has(leaf.index));
}

class Outliner {
  readonly #nodes: readonly GraphNode[];

  constructor(nodes: readonly GraphNode[]) {
    this.#nodes = nodes;
  }

  /** `leaves` are those of the name scope `path`, which is empty or ends in a slash. */
  arrange(leaves: readonly Leaf[], path: string): readonly Item[] {
    const byScope = new Map<string | Leaf, Leaf[]>();
    for (const leaf of leaves) {
      const node = this.#nodes[leaf.index];
      const name = node?.name ?? "";
      const isArgument = node?.op === "Placeholder" && !node.captured;
      const end = name.startsWith(path) && !isArgument ? name.indexOf("/", path.length) : -1;
      const scope = end < 0 ? leaf : name.slice(0, end + 1);
      const members = byScope.get(scope);
      if (members) members.push(leaf);
      else byScope.set(scope, [leaf]);
    }
    const items = [...byScope].flatMap(([scope, members]): readonly Item[] => {
      if (typeof scope !== "string" || members.length === 1) return members;
      if (byScope.size === 1) return this.arrange(members, scope);
      const title = scope.slice(path.length, -1);
      const children = this.arrange(members, scope);
      return [
        {
          kind: "scope",
          id: scope + this.#firstName(members[0]),
          title,
          children,
          size: sizeOf(members),
        },
      ];
    });
    return this.#inStretches(this.#foldRepeats(items));
  }

  /** Equal for the items that turns of one Python loop make. */
  #likeness(item: Item): string {
    if (item.kind !== "op") return `${item.title.replace(/_\d+$/, "")} ${item.size}`;
    const node = this.#nodes[item.index];
    return `${node?.op} ${node?.spans[0]?.line}:${node?.spans[0]?.column}`;
  }

  /** Keeps the first turn of a repeat in sight, and folds the others. */
  #foldRepeats(items: readonly Item[]): Item[] {
    const likenesses = items.map((item) => this.#likeness(item));
    const folded: Item[] = [];
    for (let at = 0; at < items.length; ) {
      const { period, turns } = longestRepeat(likenesses, at);
      const end = at + period * turns;
      folded.push(...items.slice(at, at + period));
      if (turns > 1) {
        const rest = items.slice(at + period, end);
        const ops = new Set(items.slice(at, at + period).map((item) => this.#title(item)));
        folded.push({
          kind: "repeat",
          id: `repeat ${this.#firstName(rest[0])}`,
          title: `${[...ops].join(", ")} × ${number(turns - 1)} more`,
          children: this.#inStretches(rest),
          size: sizeOf(rest),
        });
      }
      at = end;
    }
    return folded;
  }

  #inStretches(items: readonly Item[]): readonly Item[] {
    if (items.length <= MAX_SIBLINGS) return items;
    const length = Math.max(MAX_SIBLINGS / 2, Math.ceil(items.length / STRETCHES));
    return Array.from({ length: Math.ceil(items.length / length) }, (_, at) => {
      const part = items.slice(at * length, (at + 1) * length);
      const title = `${this.#firstName(part[0])} … ${this.#firstName(part.at(-1))}`;
      const size = sizeOf(part);
      const id = `${title}, ${count(size, "op")}`;
      return { kind: "stretch", id, title, children: this.#inStretches(part), size };
    });
  }

  #title(item: Item): string {
    return item.kind === "op" ? (this.#nodes[item.index]?.op ?? "") : item.title;
  }

  #firstName(item: Item | undefined): string {
    if (item?.kind === "op") return this.#nodes[item.index]?.name ?? "";
    return item ? this.#firstName(item.children[0]) : "";
  }
}

/** One turn of one item where nothing worth folding starts at `at`. */
function longestRepeat(likenesses: readonly string[], at: number) {
  let best = { period: 1, turns: 1 };
  for (let period = 1; period <= MAX_PERIOD; ++period) {
    let end = at + period;
    while (end < likenesses.length && likenesses[end] === likenesses[end - period]) end++;
    const turns = Math.floor((end - at) / period);
    const isWorthIt = turns > 2 && (turns - 1) * period >= MIN_FOLDED_ITEMS;
    if (isWorthIt && turns * period > best.turns * best.period) best = { period, turns };
  }
  return best;
}

/** `path` is the name scope of a body's nodes, which is not worth a box; empty for a graph. */
export function outlineOf(body: GraphFunction, path: string, hideBookkeeping: boolean) {
  const outliner = new Outliner(body.nodes);
  const leaves = toLeaves(body, path !== "", hideBookkeeping);
  const needed = neededNodes(body);
  const unused = leaves.filter(({ index }) => !needed.has(index));
  if (unused.length < MIN_UNUSED_ITEMS) return outliner.arrange(leaves, path);
  const children = outliner.arrange(unused, path);
  const group: Group = {
    kind: "unused",
    id: " unused",
    title: "unused",
    children,
    size: sizeOf(unused),
  };
  return [
    ...outliner.arrange(
      leaves.filter(({ index }) => needed.has(index)),
      path,
    ),
    group,
  ];
}
