// What the simulator's form holds for an argument, and the Python that it stands for.

export const KINDS = {
  tensor: "tensor",
  number: "Python number",
  string: "Python string",
  list: "Python list",
  variable: "new variable",
  expression: "expression",
  omitted: "left out",
} as const;

export type Kind = keyof typeof KINDS;

export const DTYPES = ["float32", "float64", "float16", "int32", "int64", "bool", "string"];

export interface Argument {
  readonly kind: Kind;
  /** For a tensor or a variable. */
  readonly dtype: string;
  /** The shape of a tensor or variable, or else the value, as typed. */
  readonly text: string;
}

const FIRST_TEXTS: Record<Kind, string> = {
  tensor: "2",
  number: "1",
  string: "hello",
  list: "1.0, 2.0",
  variable: "2",
  expression: "tf.constant([1.0, 2.0])",
  omitted: "",
};

export const hasShape = (kind: Kind): boolean => kind === "tensor" || kind === "variable";

export function ofKind(kind: Kind, dtype = "float32"): Argument {
  return { kind, dtype, text: FIRST_TEXTS[kind] };
}

/** Takes `2, 3`, `(2, 3)`, `[2 3]` and `2x3`. */
function dimensions(text: string): string[] {
  return text.split(/[\s,x×()[\]]+/).filter(Boolean);
}

/** What is wrong with it, if anything. An expression's faults are for Python to find. */
export function problemWith({ kind, text }: Argument): string | undefined {
  if (hasShape(kind) && !dimensions(text).every((size) => /^\d+$/.test(size))) {
    return "A shape is whole numbers, such as 2, 3. Leave it empty for a scalar.";
  }
  if (kind === "number" && !/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text.trim())) {
    return "Type a number, such as 3 or 0.5.";
  }
  if (kind === "expression" && text.trim() === "") return "Type a Python expression.";
  return undefined;
}

function tensorSource({ dtype, text }: Argument): string {
  const shape = `[${dimensions(text).map(Number).join(", ")}]`;
  if (dtype === "string") return `tf.fill(${shape}, "a")`;
  return dtype === "float32" ? `tf.ones(${shape})` : `tf.ones(${shape}, tf.${dtype})`;
}

function source(argument: Argument): string {
  switch (argument.kind) {
    case "tensor":
      return tensorSource(argument);
    case "variable":
      return `tf.Variable(${tensorSource(argument)})`;
    case "string":
      // A JSON string is a Python string too.
      return JSON.stringify(argument.text);
    case "list":
      return `[${argument.text}]`;
    default:
      return argument.text.trim();
  }
}

/** By keyword wherever position might not do: a later parameter may be keyword-only. */
export function argumentList(parameters: readonly string[], given: readonly Argument[]): string {
  const rest = parameters.findIndex((name) => /^\*\w/.test(name));
  return given
    .flatMap((argument, index) => {
      const name = parameters[index] ?? "";
      if (argument.kind === "omitted") return [];
      if (name.startsWith("**")) return [`**${source(argument)}`];
      return [index <= Math.max(rest, 0) ? source(argument) : `${name}=${source(argument)}`];
    })
    .join(", ");
}

/** An argument that fits a type as TensorFlow prints it, for the form to start from. */
export function argumentLike(parameter: string, type: string | undefined): Argument {
  if (parameter.startsWith("*")) return ofKind("omitted");
  if (type === undefined) return ofKind("tensor");
  const spec = /^(Tensor|Variable)Spec\(shape=(?:\((.*?)\)|<unknown>), dtype=tf\.(\w+)/.exec(type);
  if (spec) {
    const text = dimensions((spec[2] ?? "").replaceAll("None", "4")).join(", ");
    return { kind: spec[1] === "Tensor" ? "tensor" : "variable", dtype: spec[3] ?? "", text };
  }
  const text = /^Literal\[(.*)\]$/s.exec(type)?.[1];
  if (text === undefined) return ofKind(type.startsWith("List[") ? "list" : "expression");
  const asNumber = { ...ofKind("number"), text };
  return problemWith(asNumber) ? { ...asNumber, kind: "expression" } : asNumber;
}

export interface Sequence {
  readonly title: string;
  /** The values that it gives the first argument, from what the form holds. */
  readonly vary: (first: Argument) => Argument[];
}

const ONE_TO_FIVE = ["1", "2", "3", "4", "5"];

export const SEQUENCES: readonly Sequence[] = [
  {
    title: "Lengths 1–5",
    vary: ({ kind, dtype, text }) => {
      const inner = hasShape(kind) ? dimensions(text).slice(1) : [];
      return ONE_TO_FIVE.map((n) => ({ kind: "tensor", dtype, text: [n, ...inner].join() }));
    },
  },
  {
    title: "Numbers 1–5",
    vary: () => ONE_TO_FIVE.map((text) => ({ ...ofKind("number"), text })),
  },
  {
    title: "3 dtypes",
    vary: ({ kind, text }) =>
      ["float32", "float64", "int32"].map((dtype) => ({
        kind: "tensor",
        dtype,
        text: hasShape(kind) ? text : "",
      })),
  },
];
