import { checkLimit, LIMITS } from '../geometry/limits.js';
import type { Mesh } from '../geometry/mesh.js';
import { NumberList } from './number-list.js';

/** Collects polygons corner by corner. Offsets cost nothing until a face is not a triangle. */
export class FaceList {
  count = 0;
  readonly corners = new NumberList(Uint32Array);
  private readonly offsets = new NumberList(Uint32Array);

  addCorner(vertex: number): void {
    this.corners.push(vertex);
    // Counted here, so that one endless face is refused too.
    const triangles = this.corners.length - 2 * this.count - 2;
    if (triangles > LIMITS.triangles) checkLimit('triangles', triangles);
  }

  /** Closes a face on the last `size` corners, three or more. */
  endFace(size: number): void {
    const { corners, offsets } = this;
    if (size !== 3 || offsets.length) {
      while (offsets.length <= this.count) offsets.push(3 * offsets.length);
      offsets.push(corners.length);
    }
    this.count++;
  }

  finish(): Pick<Mesh, 'indices' | 'offsets'> {
    const indices = this.corners.toArray();
    return this.offsets.length ? { indices, offsets: this.offsets.toArray() } : { indices };
  }
}
