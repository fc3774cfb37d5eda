import { triangleCount, type Mesh } from './mesh.js';

const LEAF_SIZE = 8;

/** A bounding volume hierarchy, as plain arrays that cross to a worker. Node 0 is the root. */
export interface RayTree {
  /** Per node: min xyz, then max xyz. */
  boxes: Float32Array;
  /**
   * Two per node. A leaf: its first place in `triangles`, and 4 × how many it has. An inner node: its upper child,
   * and the axis that parts the two. Its lower child is the next node.
   */
  links: Uint32Array;
  /** Triangle numbers, in the order of the leaves. */
  triangles: Uint32Array;
}

/** Where in `positions` the vertex at place `at` of the triangle list lies. */
export function positionAt(indices: Uint32Array, corners: Uint32Array | undefined, at: number): number {
  return 3 * indices[corners ? corners[at] : at];
}

/** Halves the triangles' centres along their longest side, again and again. `corners` is from `fanFaces`. */
export function buildRayTree(mesh: Mesh, corners: Uint32Array | undefined): RayTree {
  const triangles = new Uint32Array(triangleCount(mesh));
  const centres = new Float32Array(3 * triangles.length);
  const box = new Float32Array(6);
  for (let triangle = 0; triangle < triangles.length; triangle++) {
    triangles[triangle] = triangle;
    fitLeaf(box, 0, mesh, corners, triangles, triangle, triangle + 1);
    for (let axis = 0; axis < 3; axis++) centres[3 * triangle + axis] = (box[axis] + box[axis + 3]) / 2;
  }

  const nodes: number[] = [];
  const divide = (start: number, end: number) => {
    const at = nodes.push(start, 4 * (end - start)) - 2;
    if (end - start <= LEAF_SIZE) return;
    const axis = longestSide(centres, start, end, box);
    const split = partition(centres, triangles, start, end, axis, (box[axis] + box[axis + 3]) / 2);
    // Triangles with one centre are parted anywhere.
    const middle = split > start && split < end ? split : (start + end) >>> 1;
    divide(start, middle);
    nodes[at] = nodes.length / 2;
    nodes[at + 1] = axis;
    divide(middle, end);
  };
  if (triangles.length) divide(0, triangles.length);

  const links = new Uint32Array(nodes);
  const boxes = new Float32Array(3 * links.length);
  for (let node = links.length / 2 - 1; node >= 0; node--) {
    const link = links[2 * node];
    const count = links[2 * node + 1] >> 2;
    if (count) fitLeaf(boxes, 6 * node, mesh, corners, triangles, link, link + count);
    for (let k = 0; k < 3 && !count; k++) {
      boxes[6 * node + k] = Math.min(boxes[6 * node + 6 + k], boxes[6 * link + k]);
      boxes[6 * node + 3 + k] = Math.max(boxes[6 * node + 9 + k], boxes[6 * link + 3 + k]);
    }
  }
  return { boxes, links, triangles };
}

function fitLeaf(
  boxes: Float32Array,
  to: number,
  { positions, indices }: Mesh,
  corners: Uint32Array | undefined,
  triangles: Uint32Array,
  start: number,
  end: number,
): void {
  for (let place = start; place < end; place++) {
    const a = positionAt(indices, corners, 3 * triangles[place]);
    const b = positionAt(indices, corners, 3 * triangles[place] + 1);
    const c = positionAt(indices, corners, 3 * triangles[place] + 2);
    for (let axis = 0; axis < 3; axis++) {
      const low = Math.min(positions[a + axis], positions[b + axis], positions[c + axis]);
      const high = Math.max(positions[a + axis], positions[b + axis], positions[c + axis]);
      if (place === start || low < boxes[to + axis]) boxes[to + axis] = low;
      if (place === start || high > boxes[to + 3 + axis]) boxes[to + 3 + axis] = high;
    }
  }
}

/** The axis along which some centres spread most. It leaves their extent in `box`. */
function longestSide(centres: Float32Array, start: number, end: number, box: Float32Array): number {
  // A sample of a long run places the plane nearly as well.
  const step = 3 * (1 + ((end - start) >> 6));
  let longest = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let at = 3 * start + axis; at < 3 * end; at += step) {
      if (centres[at] < low) low = centres[at];
      if (centres[at] > high) high = centres[at];
    }
    box[axis] = low;
    box[axis + 3] = high;
    if (high - low > box[longest + 3] - box[longest]) longest = axis;
  }
  return longest;
}

/** Moves the triangles whose centres lie below `plane` to the front, and returns where the others begin. */
function partition(
  centres: Float32Array,
  triangles: Uint32Array,
  start: number,
  end: number,
  axis: number,
  plane: number,
): number {
  for (;;) {
    while (start < end && centres[3 * start + axis] < plane) start++;
    while (start < end && !(centres[3 * end - 3 + axis] < plane)) end--;
    if (start === end) return start;
    const triangle = triangles[start];
    triangles[start] = triangles[--end];
    triangles[end] = triangle;
    for (let k = 0; k < 3; k++) {
      const x = centres[3 * start + k];
      centres[3 * start + k] = centres[3 * end + k];
      centres[3 * end + k] = x;
    }
    start++;
  }
}
