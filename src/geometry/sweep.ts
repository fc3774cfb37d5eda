import { OrderedList } from './ordered-list.js';

const LEFT = 1;
const RIGHT = -1;

/** The corners above the sweep line that still lack triangles: a concave run down one side of a monotone piece. */
interface Chain {
  corners: number[];
  side: number;
}

/** A stretch of the sweep line inside the polygon. An edge has the number of the corner that it leaves. */
interface Span {
  leftEdge: number;
  rightEdge: number;
  /** One chain, or two from where spans have merged until the next corner below joins them. */
  left: Chain;
  right: Chain;
}

/**
 * Triangulates a counter-clockwise outline (xy per corner) in n log n time, by a line that sweeps down it and cuts
 * monotone pieces as it goes (de Berg et al., "Computational Geometry", chapter 3). An outline that crosses itself
 * gets some triangles just as fast.
 */
export function sweep(outline: Float64Array): number[] {
  const x = (corner: number) => outline[2 * corner];
  const y = (corner: number) => outline[2 * corner + 1];
  const turn = (a: number, b: number, c: number) =>
    (x(b) - x(a)) * (y(c) - y(a)) - (y(b) - y(a)) * (x(c) - x(a));
  const downward = (a: number, b: number) => y(b) - y(a) || x(a) - x(b);

  const count = outline.length / 2;
  const ring = [...Array(count).keys()].filter((corner) => downward(corner, (corner + 1) % count));
  const next = new Uint32Array(count);
  const previous = new Uint32Array(count);
  ring.forEach((corner, at) => (previous[(next[corner] = ring[(at + 1) % ring.length])] = corner));
  const isBelow = (a: number, b: number) => downward(a, b) > 0;
  const edgesBelow = (corner: number) => +isBelow(previous[corner], corner) + +isBelow(next[corner], corner);

  const triangles: number[] = [];
  const extend = (chain: Chain, corner: number, side: number) => {
    const { corners } = chain;
    const top = corners[corners.length - 1];
    while (corners.length > 1) {
      const [a, b] = corners.slice(-2);
      if (side === chain.side && side * turn(a, b, corner) <= 0) break;
      triangles.push(...(chain.side === LEFT ? [a, b] : [b, a]), corner);
      corners.pop();
    }
    if (side !== chain.side) corners[0] = top;
    corners.push(corner);
    chain.side = side;
  };
  const close = (chain: Chain, corner: number) => extend(chain, corner, -chain.side);
  const descend = (span: Span, corner: number, side: number) => {
    const [near, far] = side === LEFT ? [span.left, span.right] : [span.right, span.left];
    if (near !== far) close(near, corner);
    extend((span.left = span.right = far), corner, side);
  };

  const spans = new OrderedList<Span>();
  const spanOfEdge = new Array<Span>(count);
  const bound = (span: Span, leftEdge: number, rightEdge: number) => {
    spanOfEdge[(span.leftEdge = leftEdge)] = spanOfEdge[(span.rightEdge = rightEdge)] = span;
  };

  /** A corner with both edges below it starts a span, or splits the one that it lies in. */
  const open = (corner: number) => {
    const [before, after] = [previous[corner], next[corner]];
    const chain = { corners: [corner], side: LEFT };
    const span = { leftEdge: corner, rightEdge: before, left: chain, right: chain };
    // Where the outline touches itself, the corner's own edges tell the side.
    const sideOf = (edge: number) =>
      turn(edge, next[edge], corner) || turn(edge, next[edge], after) + turn(edge, next[edge], before);
    const outer = spans.insert(span, ({ leftEdge }) => sideOf(leftEdge) > 0);
    if (!outer || turn(before, corner, after) > 0 || sideOf(outer.rightEdge) < 0)
      return bound(span, corner, before);

    let { left, right } = outer;
    if (left === right) {
      const fresh = { corners: left.corners.slice(-1), side: LEFT };
      if (left.side === LEFT) left = fresh;
      else right = fresh;
    }
    extend((outer.left = outer.right = left), corner, RIGHT);
    extend((span.left = span.right = right), corner, LEFT);
    bound(span, corner, outer.rightEdge);
    bound(outer, outer.leftEdge, before);
  };

  /** A corner with both edges above it ends a span, or merges two. */
  const join = (onLeft: Span, onRight: Span, corner: number) => {
    spans.remove(onRight);
    if (onLeft === onRight)
      return new Set([onLeft.left, onLeft.right]).forEach((chain) => close(chain, corner));
    descend(onLeft, corner, RIGHT);
    descend(onRight, corner, LEFT);
    onLeft.right = onRight.right;
    bound(onLeft, onLeft.leftEdge, onRight.rightEdge);
  };

  for (const corner of ring.sort((a, b) => downward(a, b) || edgesBelow(a) - edgesBelow(b))) {
    const before = previous[corner];
    // The spans that lie to the corner's left and right, where one of its edges comes from above.
    const onLeft = isBelow(corner, next[corner]) ? spanOfEdge[corner] : undefined;
    const onRight = isBelow(corner, before) ? spanOfEdge[before] : undefined;
    if (onLeft && onRight) {
      join(onLeft, onRight, corner);
    } else if (onLeft) {
      descend(onLeft, corner, RIGHT);
      bound(onLeft, onLeft.leftEdge, before);
    } else if (onRight) {
      descend(onRight, corner, LEFT);
      bound(onRight, corner, onRight.rightEdge);
    } else {
      open(corner);
    }
  }
  return triangles;
}
