// The meshes that are timed, as plain arrays. Node writes them to files, and pages make them in place.

/** A closed, bumpy ring of quads, smooth like a scan. Each `seed` gives other bumps. */
export function quads(triangleCount, seed = 0) {
  const rows = Math.round(Math.sqrt(triangleCount / 4));
  const columns = Math.round(triangleCount / 2 / rows);
  const positions = new Float32Array(3 * rows * columns);
  const indices = new Uint32Array(4 * rows * columns);
  const vertex = (row, column) => (row % rows) * columns + (column % columns);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at++) {
      const u = (2 * Math.PI * column) / columns;
      const v = (2 * Math.PI * row) / rows;
      const tube = 0.45 + 0.04 * Math.sin(7 * u + seed) * Math.sin(3 * v) + 0.01 * Math.sin(19 * u + 8 * v);
      const reach = 1 + tube * Math.cos(v);
      positions.set([reach * Math.sin(u), tube * Math.sin(v), reach * Math.cos(u)], 3 * at);
      indices.set(
        [at, vertex(row, column + 1), vertex(row + 1, column + 1), vertex(row + 1, column)],
        4 * at,
      );
    }
  }
  return { positions, indices, offsets: new Uint32Array(rows * columns + 1).map((_, face) => 4 * face) };
}

/** The same ring in triangles. */
export function scan(triangleCount, seed) {
  const { positions, indices } = quads(triangleCount, seed);
  const fan = [0, 1, 2, 0, 2, 3];
  const corner = (_, at) => indices[4 * Math.floor(at / 6) + fan[at % 6]];
  return { positions, indices: new Uint32Array(1.5 * indices.length).map(corner) };
}

/** The numbers below `count`, in the same random order on every run. */
function permutation(count) {
  const order = new Uint32Array(count);
  for (let i = 0, state = 1; i < count; i++) {
    state = (state * 48271) % 2147483647;
    const other = state % (i + 1);
    order[i] = order[other];
    order[other] = i;
  }
  return order;
}

/** The scan with its vertices and its faces in random order, which defeats every cache. */
export function shuffled(triangleCount) {
  const { positions, indices } = scan(triangleCount);
  const places = permutation(positions.length / 3);
  const faces = permutation(indices.length / 3);
  const moved = new Float32Array(positions.length);
  places.forEach((place, vertex) => moved.set(positions.subarray(3 * vertex, 3 * vertex + 3), 3 * place));
  return {
    positions: moved,
    indices: indices.map((_, at) => places[indices[3 * faces[Math.floor(at / 3)] + (at % 3)]]),
  };
}

/** An open cone whose every face meets at the tip, the last vertex. */
export function coneTip(faces) {
  const positions = new Float32Array(3 * faces + 3);
  const indices = new Uint32Array(3 * faces);
  for (let face = 0; face < faces; face++) {
    const angle = (2 * Math.PI * face) / faces;
    positions.set([Math.sin(angle), -1, Math.cos(angle)], 3 * face);
    indices.set([face, (face + 1) % faces, faces], 3 * face);
  }
  positions[3 * faces + 1] = 1;
  return { positions, indices };
}

/** Separate rings of 40 triangles in a block, each a part with a colour of its own. */
export function manyParts(triangleCount) {
  const ring = scan(40);
  const count = triangleCount / 40;
  const side = Math.ceil(Math.cbrt(count));
  const positions = new Float32Array(count * ring.positions.length);
  const indices = new Uint32Array(count * ring.indices.length);
  const faceCount = ring.indices.length / 3;
  const parts = Array.from({ length: count }, (_, part) => {
    const cell = [1, side, side * side].map((step) => Math.floor(part / step) % side);
    const placed = ring.positions.map((x, at) => x + 3.5 * cell[at % 3]);
    const renumbered = ring.indices.map((vertex) => vertex + (part * placed.length) / 3);
    positions.set(placed, part * placed.length);
    indices.set(renumbered, part * renumbered.length);
    return { firstFace: part * faceCount, faceCount, color: [...cell.map((step) => step / side), 1] };
  });
  return { positions, indices, parts };
}

export function pointCloud(points) {
  return { positions: quads(2 * points).positions, indices: new Uint32Array(0) };
}

/** Meshes unlike the scan, by their size in triangles or points. */
export const UNUSUAL = { quads, shuffled, 'cone tip': coneTip, parts: manyParts, points: pointCloud };
