export type Numbers = Float64Array | Float32Array | Uint32Array | Int32Array;

const BLOCK_BITS = 13;
const BLOCK = 1 << BLOCK_BITS;

/** A typed list of unknown length. It grows in blocks, so it copies nothing and leaves no garbage. */
export class NumberList<Data extends Numbers> {
  length = 0;
  private readonly blocks: Data[] = [];
  private last!: Data;

  constructor(private readonly Type: new (length: number) => Data) {}

  push(value: number): void {
    const place = this.length & (BLOCK - 1);
    if (place === 0) this.last = this.blocks[this.length >>> BLOCK_BITS] ??= new this.Type(BLOCK);
    this.last[place] = value;
    this.length++;
  }

  at(index: number): number {
    return this.blocks[index >>> BLOCK_BITS][index & (BLOCK - 1)];
  }

  /** Catches up with a list that began earlier. */
  padTo(length: number, value: number): void {
    while (this.length < length) this.push(value);
  }

  shortenTo(length: number): void {
    if (length >= this.length) return;
    this.length = length;
    this.last = this.blocks[length >>> BLOCK_BITS];
  }

  toArray(): Data {
    const array = new this.Type(this.length);
    for (let start = 0; start < this.length; start += BLOCK) {
      array.set(this.blocks[start / BLOCK].subarray(0, this.length - start), start);
    }
    return array;
  }
}
