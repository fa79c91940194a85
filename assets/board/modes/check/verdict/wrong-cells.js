// The wrong cells of a verdict: what was printed in each, and the way from one to the next.

import { bitAt, countSet } from "../../../core/bits.js";

const BLOCK = 64; // bytes of bits between running counts

export class WrongCells {
  /** @param {Protocol.WrongCells} data */
  constructor(data) {
    this.data = data;
    this.bits = data.bits;
    this.count = data.count;
    this.before = new Int32Array(Math.ceil(this.bits.length / BLOCK) + 1);
    for (let block = 1; block < this.before.length; block++) {
      const bytes = this.bits.subarray((block - 1) * BLOCK, block * BLOCK);
      this.before[block] = this.before[block - 1] + countSet(bytes);
    }
  }

  /** @param {number} index of a cell, in reading order */
  has(index) {
    return index >= 0 && bitAt(this.bits, index) === 1;
  }

  /** How many wrong cells come before this cell. @param {number} index */
  rank(index) {
    const block = Math.floor(index / (8 * BLOCK));
    let count = this.before[block] + countSet(this.bits.subarray(block * BLOCK, index >> 3));
    for (let at = index & ~7; at < index; at++) count += bitAt(this.bits, at);
    return count;
  }

  /** The index of the wrong cell with that rank. @param {number} rank */
  at(rank) {
    const block = this.before.findIndex((count) => count > rank) - 1;
    let index = block * 8 * BLOCK - 1;
    for (let count = this.before[block]; count <= rank; count += bitAt(this.bits, index)) index++;
    return index;
  }

  /** The next wrong cell, or the one before, going round. @param {number | null} from @param {1 | -1} way */
  step(from, way) {
    if (from === null) return this.at(way > 0 ? 0 : this.count - 1);
    const rank = this.rank(from) + (way < 0 ? -1 : Number(this.has(from)));
    return this.at((rank + this.count) % this.count);
  }

  /**
   * What is wrong in a wrong cell. Of very many, the later ones are only known to be `other`.
   * @param {number} index
   * @returns {{ fault: "value" | "missing" | "runs_over" | "other", theirs: number, answer: number }}
   */
  fault(index) {
    const { theirs: printed, answers, missing, runsOver } = this.data;
    const rank = this.rank(index);
    const [theirs, answer] = [printed[rank], answers[rank]];
    if (rank >= printed.length) return { fault: "other", theirs, answer };
    const fault = theirs === missing ? "missing" : theirs === runsOver ? "runs_over" : "value";
    return { fault, theirs, answer };
  }
}
