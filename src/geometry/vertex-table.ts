/** Numbers distinct positions in order of arrival: an open-addressed hash on their single-precision bits. */
export class VertexTable {
  /** How many distinct positions there are. */
  count = 0;
  private xyz!: Float32Array;
  private bits!: Int32Array;
  /** A vertex's number plus one; 0 is free. At most half are taken. */
  private slots!: Int32Array;
  private shift = 0;

  /** The table grows past `expected` vertices, at the cost of a rehash. */
  constructor(expected: number) {
    this.reserve(expected + 1);
  }

  /** The number of the vertex at this position, which is the old `count` if it is new. */
  add(x: number, y: number, z: number): number {
    const { xyz, bits, slots, count } = this;
    const at = 3 * count;
    // Adding 0 turns −0 into 0.
    xyz[at] = Math.fround(x) + 0;
    xyz[at + 1] = Math.fround(y) + 0;
    xyz[at + 2] = Math.fround(z) + 0;
    const a = bits[at];
    const b = bits[at + 1];
    const c = bits[at + 2];
    let slot = scramble(scramble(scramble(a) ^ b) ^ c) >>> this.shift;
    for (; slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
      const vertex = slots[slot] - 1;
      if (bits[3 * vertex] === a && bits[3 * vertex + 1] === b && bits[3 * vertex + 2] === c) return vertex;
    }
    slots[slot] = ++this.count;
    if (at + 3 === xyz.length) this.reserve(2 * this.count);
    return count;
  }

  /** A copy of the distinct positions, xyz per vertex. */
  positions(): Float32Array {
    return this.xyz.slice(0, 3 * this.count);
  }

  private reserve(capacity: number): void {
    const { xyz, count } = this;
    this.xyz = new Float32Array(3 * capacity);
    this.bits = new Int32Array(this.xyz.buffer);
    this.shift = Math.clz32(capacity) - 1;
    this.slots = new Int32Array(2 ** (32 - this.shift));
    this.count = 0;
    for (let at = 0; at < 3 * count; at += 3) this.add(xyz[at], xyz[at + 1], xyz[at + 2]);
  }
}

/** Fibonacci hashing, after folding the high bits down: round numbers have no others. */
function scramble(bits: number): number {
  return Math.imul(bits ^ (bits >>> 15), 0x9e3779b1);
}
