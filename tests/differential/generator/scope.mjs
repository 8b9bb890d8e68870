// What the code at one place in a program can use.
import { fixedType, Type } from "./types.mjs";

/** @import { Random } from "./random.mjs" */

/**
 * @typedef {object} Value an expression that gives a tensor
 * @property {string} code
 * @property {Type} type
 * @property {number} bound on its magnitude
 * @property {boolean} [hidesShape] whether its static shape can be vaguer than its type
 */

/** @typedef {{ name: string, parameters: Type[], result: Type }} Helper */

/** What all the scopes of a program share. */
export class Draft {
  #names = 0;
  /** False once the program does something that only eager code may, or only a graph. */
  runsEagerlyToo = true;
  /** Whether values pass through a dataset or through Python, where a graph's gradient is lost. */
  leavesGraph = false;
  hasGradient = false;

  /** @param {Random} random */
  constructor(random) {
    this.random = random;
  }

  /** @param {string} stem */
  name(stem) {
    return `${stem}${++this.#names}`;
  }
}

export class Scope {
  /** @type {Value[]} */
  tensors = [];
  /** @type {Value[]} those of the tensors that may be assigned again */
  locals = [];
  /** @type {Value[]} each a tf.Variable */
  variables = [];
  /** @type {string[]} numbers from 0 to 4, each an int or an int32 tensor */
  counts = [];
  /** @type {string[]} conditions that Python decides */
  flags = [];
  /** @type {Helper[]} */
  helpers = [];
  /** @type {((scope: Scope) => string) | undefined} writes what a `return` here would give */
  result;
  /** @type {"graph" | "python" | undefined} the innermost loop; "python" if it can be either */
  loop;
  /** Whether a tensor can decide, within that loop, if this place is reached. */
  isGuarded = false;
  isOnTape = false;
  depth = 0;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.random = draft.random;
  }

  /**
   * The scope of a block inside this one.
   * @param {Partial<Scope>} [changes]
   * @returns {Scope}
   */
  inner(changes) {
    return Object.assign(new Scope(this.draft), this, { depth: this.depth + 1 }, changes);
  }

  /** The scope of a function inside this one. */
  closure() {
    return this.inner({ locals: [], result: undefined, loop: undefined, isGuarded: false });
  }

  /** @param {Value} value */
  add(value) {
    this.tensors = [...this.tensors, value];
    return value;
  }

  /** @param {Value} value */
  addLocal(value) {
    this.locals = [...this.locals, this.add(value)];
    return value;
  }

  /** Mostly one that is here already, so that values feed each other. */
  someType() {
    const { random } = this;
    const known = this.tensors.length > 0 && random.chance(0.7);
    const { dtype, shape } = known ? random.pick(this.tensors).type : fixedType(random);
    return new Type(dtype, shape, random.chance(0.4));
  }
}
