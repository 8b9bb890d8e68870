// A saved model in place of a program: the chosen signature, its inputs, and what it last gave.
import {
  type Failure,
  type Model,
  ModelError,
  type ModelOptions,
  type Program,
  ProgramError,
  type Signature,
  type Tensor,
  type TensorInfo,
} from "tracelab";
import { evaluateInput } from "../../bindings/js/model/expressions.js";
import { type GraphSource, PATIENCE_MS, Session } from "../session/session.js";
import { messageOf } from "../ui/text.js";

export interface Output {
  readonly key: string;
  readonly tensor: Tensor;
  /** As NumPy prints it. */
  readonly text: string;
}

export interface Outcome {
  readonly outputs: readonly Output[];
  /** By `tf.print`. */
  readonly printed: string;
  readonly failure?: Failure;
  /** The key of the input whose expression failed. */
  readonly faultyInput?: string;
}

type Load = (options: ModelOptions) => Promise<Model>;

/** Python for a tensor that fits. */
function exampleOf({ dtype, shape }: TensorInfo): string {
  const sizes = (shape ?? [1]).map((size) => (size < 0 ? 1 : size)).join(", ");
  const element =
    { string: '"text"', bool: "True" }[dtype] ?? (dtype.includes("int") ? "1" : "1.0");
  if (sizes === "") return element;
  return dtype === "string" ? `tf.fill([${sizes}], ${element})` : `np.ones([${sizes}])`;
}

const usualSignature = ({ signatures }: Model) =>
  "serving_default" in signatures ? "serving_default" : (Object.keys(signatures)[0] ?? "");

export class ModelSession extends Session {
  readonly name: string;
  readonly #load: Load;
  /** What the user has typed, by signature and key. */
  readonly #typed = new Map<string, string>();
  #model: Model;
  /** Those that the model was loaded with. */
  #itsBudgets = this.budgets;
  #signature: string;
  #outcome?: Outcome;
  #stopper?: AbortController;

  constructor(name: string, model: Model, load: Load) {
    super();
    this.name = name;
    this.#model = model;
    this.#load = load;
    this.#signature = usualSignature(model);
  }

  get model(): Model {
    return this.#model;
  }

  get signatureName(): string {
    return this.#signature;
  }

  get signature(): Signature | undefined {
    return this.#model.signatures[this.#signature];
  }

  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  override get graphSource(): GraphSource {
    const [model, signature] = [this.#model, this.#signature];
    return {
      owner: model,
      id: signature,
      name: signature,
      topic: [model.tags, signature].join(),
      graph: (options) => model.graph({ ...options, signature }),
      graphDef: (options) => model.graphDef({ ...options, signature }),
    };
  }

  expressionOf(key: string, info: TensorInfo): string {
    return this.#typed.get(JSON.stringify([this.#signature, key])) ?? exampleOf(info);
  }

  setExpression(key: string, expression: string): void {
    this.#typed.set(JSON.stringify([this.#signature, key]), expression);
  }

  chooseSignature(name: string): void {
    this.stop();
    this.#stopper = undefined;
    this.#signature = name;
    this.#outcome = undefined;
    this.update({ selection: {}, running: false, slow: false });
  }

  /** Loads it anew, so that its variables have their saved values. */
  async reload(tags = this.#model.tags): Promise<void> {
    try {
      await this.#replaceModel(tags);
      this.chooseSignature(this.signature ? this.#signature : usualSignature(this.#model));
    } catch (error) {
      this.update({ breakdown: messageOf(error) });
    }
  }

  override async run(): Promise<void> {
    if (!this.signature) return;
    this.stop();
    const stopper = new AbortController();
    const isLatest = () => this.#stopper === stopper;
    this.#stopper = stopper;
    this.update({ running: true, breakdown: undefined });
    const patience = setTimeout(() => isLatest() && this.update({ slow: true }), PATIENCE_MS);
    let python: Program | undefined;
    try {
      if (!this.#model.alive || this.#itsBudgets !== this.budgets)
        await this.#replaceModel(this.#model.tags);
      python = await (await this.engine()).createProgram({ budgets: this.budgets });
      const outcome = await this.#call(python, stopper.signal);
      if (isLatest()) this.#outcome = outcome;
    } catch (error) {
      if (isLatest()) this.update({ breakdown: messageOf(error) });
    }
    clearTimeout(patience);
    if (isLatest()) this.update({ running: false, slow: false });
    await python?.dispose();
  }

  override stop(): void {
    this.#stopper?.abort();
  }

  override dispose(): Promise<void> {
    this.stop();
    return this.#model.dispose();
  }

  async #replaceModel(tags: readonly string[]): Promise<void> {
    const replaced = this.#model;
    this.#model = await this.#load({ tags, budgets: this.budgets });
    this.#itsBudgets = this.budgets;
    await replaced.dispose();
  }

  /** `python` evaluates the inputs, and prints the outputs. */
  async #call(python: Program, signal: AbortSignal): Promise<Outcome> {
    const signature = this.#signature;
    let printed = "";
    let faultyInput: string | undefined;
    try {
      const inputs = new Map<string, Tensor>();
      for (const [key, info] of Object.entries(this.signature?.inputs ?? {})) {
        const expression = this.expressionOf(key, info).trim();
        faultyInput = key;
        if (expression)
          inputs.set(key, await evaluateInput(python, expression, info.dtype, { signal }));
      }
      faultyInput = undefined;
      const onOutput = ({ text }: { text: string }) => {
        printed += text;
      };
      const results = await this.#model.run(Object.fromEntries(inputs), {
        signature,
        signal,
        onOutput,
      });
      const outputs: Output[] = [];
      for (const [key, tensor] of Object.entries(results)) {
        const text = await python.call<string>("lambda tensor: str(tensor.numpy())", [tensor], {
          signal,
        });
        outputs.push({ key, tensor, text });
      }
      return { outputs, printed };
    } catch (error) {
      if (!(error instanceof ModelError || error instanceof ProgramError)) throw error;
      const { kind, type, message, fix } = error instanceof ProgramError ? error.failure : error;
      return {
        outputs: [],
        printed,
        faultyInput,
        failure: { kind, type, message, fix, frames: [] },
      };
    }
  }
}
