// A seeded source of choices, the same on every platform.

export class Random {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = Math.imul(seed, 0x2c1b3c6d);
  }

  /** In [0, 1): a counter, with its bits mixed. */
  #fraction() {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = this.#state;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** @param {number} probability */
  chance(probability) {
    return this.#fraction() < probability;
  }

  /**
   * A whole number, which may be either end.
   * @param {number} low
   * @param {number} high
   */
  between(low, high) {
    return low + Math.floor(this.#fraction() * (high - low + 1));
  }

  /**
   * @template const T
   * @param {readonly T[]} items at least one
   */
  pick(items) {
    return /** @type {T} */ (items[this.between(0, items.length - 1)]);
  }

  /** @param {string} words separated by spaces */
  word(words) {
    return this.pick(words.split(" "));
  }

  /**
   * @template T
   * @param {ReadonlyArray<readonly [weight: number, item: T]>} entries with whole weights
   */
  weighted(entries) {
    return this.pick(
      entries.flatMap(([weight, item]) => Array.from({ length: weight }, () => item)),
    );
  }

  /**
   * @template T
   * @param {number} low
   * @param {number} high
   * @param {(index: number) => T} make
   */
  several(low, high, make) {
    return Array.from({ length: this.between(low, high) }, (_, index) => make(index));
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  shuffled(items) {
    const keyed = items.map((item) => ({ item, key: this.#fraction() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}
