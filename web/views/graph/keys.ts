// Names for nodes that hold across traces and optimizer steps, as function names do not.
import type { Graph, GraphFunction, GraphNode } from "tracelab";
import { codeLine } from "../../session/selection.js";

export interface Located {
  readonly key: string;
  readonly node: GraphNode;
  readonly index: number;
  readonly function: number;
}

export interface Scope {
  readonly function: GraphFunction;
  /** What the keys of its nodes start with. */
  readonly prefix: string;
  /** The first node that runs it; absent for the graph itself. */
  readonly owner?: Located;
  readonly role?: string;
  readonly nodes: readonly Located[];
}

export const bodyPrefix = (owner: string, role: string): string => `${owner} › ${role} › `;

/** Every node of a graph and its library, by key. */
export class NodeIndex {
  readonly graph: Graph;
  /** By the index of the function. */
  readonly scopes = new Map<number, Scope>();
  readonly byKey = new Map<string, Located>();

  constructor(graph: Graph) {
    this.graph = graph;
    this.#addScope(0, "");
    // A map's iterator also visits the entries that are added on the way.
    for (const scope of this.scopes.values()) {
      for (const owner of scope.nodes) {
        for (const { role, function: body } of owner.node.bodies) {
          if (!this.scopes.has(body))
            this.#addScope(body, bodyPrefix(owner.key, role), owner, role);
        }
      }
    }
  }

  /** The key of a node as the GraphDef and the optimizer name it. */
  keyOf(functionName: string | undefined, nodeName: string): string {
    const scope = [...this.scopes.values()].find((each) => each.function.name === functionName);
    return (scope?.prefix ?? "") + nodeName;
  }

  #addScope(at: number, prefix: string, owner?: Located, role?: string): void {
    const body = this.graph.functions[at];
    if (!body) return;
    const nodes = body.nodes.map((node, index) => ({
      key: prefix + node.name,
      node,
      index,
      function: at,
    }));
    for (const located of nodes) this.byKey.set(located.key, located);
    this.scopes.set(at, { function: body, prefix, owner, role, nodes });
  }
}

export function lineOf(node: GraphNode): number | undefined {
  return node.spans.map(codeLine).find((line) => line !== undefined);
}

export function isFromLine(node: GraphNode, line: number | undefined): boolean {
  return line !== undefined && node.spans.some((span) => codeLine(span) === line);
}

export function tensorText(tensor: GraphNode["outputs"][number] | undefined): string {
  if (!tensor) return "";
  return tensor.dtype === "resource" ? tensor.dtype : `${tensor.dtype} ${tensor.shape}`;
}
