import earcut from 'earcut';

/** Segments in a full circle. */
const SIDES = 48;

/** Points on a circle about (0, y), from one step of it to another. */
function arc(y, radius, first, last) {
  return Array.from({ length: last - first + 1 }, (_, i) => {
    const angle = (2 * Math.PI * (first + i)) / SIDES;
    return [radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** The walls between two copies of some loops. Loop vertex i is vertex i in front, and i + count behind. */
function walls(loops, count) {
  let start = 0;
  return loops.flatMap(({ length }) => {
    const first = (start += length) - length;
    return Array.from({ length }, (_, i) => {
      const [a, b] = [first + i, first + ((i + 1) % length)];
      return [a, a + count, b + count, b];
    });
  });
}

/** In millimetres, Z up: a 60 × 20 × 8 foot under an arch of radius 18, with a bore of radius 10 at height 22. */
export function bearingBlock() {
  const foot = (side) => [
    [18 * side, 8],
    [30 * side, 8],
    [30 * side, 0],
  ];
  const outline = [...arc(22, 18, 0, SIDES / 2), ...foot(-1), ...foot(1).reverse()];
  const bore = arc(22, 10, 1, SIDES).reverse();
  const points = [...outline, ...bore];
  const corners = earcut(points.flat(), [outline.length]);
  const front = Array.from({ length: corners.length / 3 }, (_, i) => corners.slice(3 * i, 3 * i + 3));
  return {
    positions: [-10, 10].flatMap((y) => points.map(([x, z]) => [x, y, z])),
    triangles: [
      ...front,
      ...front.map((triangle) => triangle.map((vertex) => vertex + points.length).reverse()),
      ...walls([outline, bore], points.length).flatMap(([a, b, c, d]) => [
        [a, b, c],
        [a, c, d],
      ]),
    ],
  };
}

/** A letter that looks different after any turn, centred on the origin, with its arms along +X. */
export function letterF() {
  const xs = [-3, -1, -1, 2, 2, -1, -1, 3, 3, -3];
  const ys = [-5, -5, -1, -1, 1, 1, 3, 3, 5, 5];
  const front = [...xs.keys()];
  return {
    positions: [1, -1].flatMap((z) => xs.map((x, i) => [x, ys[i], z])),
    faces: [front, front.map((vertex) => vertex + xs.length).reverse(), ...walls([xs], xs.length)],
  };
}
