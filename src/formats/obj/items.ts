import type { Attribute } from '../../geometry/mesh.js';
import { NumberList, type Numbers } from '../number-list.js';
import type { Scanner } from '../scanner.js';

const NONE = -1;
const UNSEEN = -2;

/** One of an OBJ file's three numbered lists, and the references that faces make to it. */
export class Items {
  count = 0;
  /** Whether `toAttribute` met a corner without an item. */
  hasGaps = false;
  /** How many corners, from the first, use the item of their own number. These take no memory. */
  #inStep = 0;
  /** The item of each corner after those, as far as the last corner that has one. */
  readonly #corners = new NumberList(Int32Array);
  // A face may come before its vertices, so the highest reference is judged at the end.
  #highest = 0;
  #highestAt = 0;

  constructor(
    private readonly noun: string,
    readonly values: NumberList<Numbers>,
    private readonly size: number,
  ) {}

  /** The item, from 0, that the number here refers to: negative ones count back. −1 for 0 or no number. */
  readReference(scanner: Scanner): number {
    const number = scanner.integer();
    if (number > this.#highest) {
      this.#highest = number;
      this.#highestAt = scanner.at;
    }
    if (number > 0) return number - 1;
    if (number < -this.count && (this.count || this.noun === 'vertex')) this.#refuse(scanner, number);
    return number < 0 && this.count ? this.count + number : NONE;
  }

  readCorner(scanner: Scanner, corner: number): void {
    const item = this.readReference(scanner);
    if (item === NONE) return;
    if (item === corner && corner === this.#inStep) this.#inStep++;
    else {
      this.#corners.padTo(corner - this.#inStep, NONE);
      this.#corners.push(item);
    }
  }

  /** Forgets the corners from this one on. */
  shortenTo(corner: number): void {
    this.#inStep = Math.min(this.#inStep, corner);
    this.#corners.shortenTo(corner - this.#inStep);
  }

  checkReferences(scanner: Scanner): void {
    if (this.#highest <= this.count) return;
    scanner.at = this.#highestAt;
    this.#refuse(scanner, this.#highest);
  }

  /** Per vertex where all of each vertex's corners agree, else per corner. Zeros where there is no item. */
  toAttribute(indices: Uint32Array, vertexCount: number): Attribute | undefined {
    const { values, size } = this;
    if (!indices.length && this.count === vertexCount)
      return { per: 'vertex', data: values.toArray() as Float32Array };
    if (!this.count || !(this.#inStep + this.#corners.length)) return undefined;

    this.#corners.padTo(indices.length - this.#inStep, NONE);
    const ofVertex = this.#itemOfEachVertex(indices, vertexCount);
    const count = ofVertex ? vertexCount : indices.length;
    const data = new Float32Array(size * count);
    for (let i = 0; i < count; i++) {
      const item = ofVertex ? ofVertex[i] : this.#itemOf(i);
      if (item === NONE) this.hasGaps = true;
      if (item >= 0) for (let k = 0; k < size; k++) data[size * i + k] = values.at(size * item + k);
    }
    return { per: ofVertex ? 'vertex' : 'corner', data };
  }

  #itemOf(corner: number): number {
    return corner < this.#inStep ? corner : this.#corners.at(corner - this.#inStep);
  }

  #itemOfEachVertex(indices: Uint32Array, vertexCount: number): Int32Array | undefined {
    const items = new Int32Array(vertexCount).fill(UNSEEN);
    for (let corner = 0; corner < indices.length; corner++) {
      const item = this.#itemOf(corner);
      const earlier = items[indices[corner]];
      if (earlier === UNSEEN) items[indices[corner]] = item;
      else if (earlier !== item && !this.#areEqual(earlier, item)) return undefined;
    }
    return items;
  }

  /** Some exporters write a normal again for every corner. */
  #areEqual(a: number, b: number): boolean {
    const { values, size } = this;
    if (a === NONE || b === NONE) return false;
    for (let k = 0; k < size; k++) if (values.at(size * a + k) !== values.at(size * b + k)) return false;
    return true;
  }

  #refuse(scanner: Scanner, number: number): never {
    scanner.fail(`face uses ${this.noun} ${number}, but there are ${this.count}`, 'invalid');
  }
}
