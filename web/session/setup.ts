// All that a link, a draft or a lesson holds.

/** A call made in the simulator: `target(arguments)`, both in Python. */
export interface SimulatedCall {
  readonly target: string;
  readonly arguments: string;
}

/** What the functions of one name get in place of what the source gives them. */
export interface Override {
  readonly name: string;
  readonly reduceRetracing?: boolean;
  /** Python: `[tf.TensorSpec([None])]`. */
  readonly inputSignature?: string;
}

export interface Setup {
  readonly code: string;
  readonly calls: readonly SimulatedCall[];
  readonly overrides: readonly Override[];
  /** The key of the function that the views are about; empty for the likeliest. */
  readonly subject: string;
  /** The id of the panel in front; empty for the usual one. */
  readonly view: string;
  readonly compareEager: boolean;
  readonly disabledPasses: readonly string[];
}

export const emptySetup: Setup = {
  code: "",
  calls: [],
  overrides: [],
  subject: "",
  view: "",
  compareEager: false,
  disabledPasses: [],
};

export function overrideOf(setup: Setup, name: string): Override {
  return setup.overrides.find((override) => override.name === name) ?? { name };
}

export function withOverride(setup: Setup, change: Override): Setup {
  const others = setup.overrides.filter(({ name }) => name !== change.name);
  return { ...setup, overrides: [...others, { ...overrideOf(setup, change.name), ...change }] };
}

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const flag: Check = (value) => typeof value === "boolean";
const optional = (check: Check) => (value: unknown) => value === undefined || check(value);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const record = (checks: Record<string, Check>) => (value: unknown) =>
  value instanceof Object &&
  Object.entries(checks).every(([key, check]) => check(Reflect.get(value, key)));

const isSetup = record({
  code: text,
  calls: optional(listOf(record({ target: text, arguments: text }))),
  overrides: optional(
    listOf(record({ name: text, reduceRetracing: optional(flag), inputSignature: optional(text) })),
  ),
  subject: optional(text),
  view: optional(text),
  compareEager: optional(flag),
  disabledPasses: optional(listOf(text)),
} satisfies Record<keyof Setup, Check>);

/** Checks data from outside. All but the code may be left out. */
export function toSetup(data: unknown): Setup {
  if (!isSetup(data)) throw new TypeError("This is not a playground's saved state.");
  return { ...emptySetup, ...(data as Partial<Setup>) };
}
