import { orderByDepth } from '../../scene/depth-order.js';
import { materialOf } from '../../scene/material.js';
import type { Raster } from './raster.js';

/** Depths closer than this are one surface, and need no order. */
const TIE = 1e-5;

/**
 * The faces in sight, in an order to paint them. Sorting by depth alone fails on long thin faces, so
 * the depth buffer says which faces cover which, and depth decides only the rest.
 */
export function paintingOrder(raster: Raster, faceOf: Uint32Array): number[] {
  const { scene, items, depths } = raster;
  const faces = (faceOf.at(-1) ?? -1) + 1;
  const seeThrough = new Uint8Array(raster.count);
  for (const run of raster.radius ? [] : scene.surface.runs) {
    if (materialOf(scene, run).translucent) seeThrough.fill(1, run.first, run.first + run.count);
    else raster.fill(run.first, run.count);
  }
  if (raster.radius) raster.fill();

  const sums = new Float64Array(faces);
  const samples = new Uint32Array(faces);
  const see = (item: number, depth: number) => {
    sums[faceOf[item]] += depth;
    samples[faceOf[item]]++;
  };
  for (let sample = 0; sample < items.length; sample++)
    if (items[sample] >= 0) see(items[sample], depths[sample]);

  const beneath = new Map<number, Set<number>>();
  const cover = (upper: number, lower: number) => {
    if (upper !== lower) beneath.set(upper, (beneath.get(upper) ?? new Set<number>()).add(lower));
  };
  let lastFront = -1;
  const compare = (item: number, sample: number, depth: number) => {
    const front = items[sample];
    const gap = depth - depths[sample];
    if (gap < 0 && seeThrough[item]) see(item, depth);
    if (front < 0 || front === lastFront || Math.abs(gap) < TIE) return;
    lastFront = front;
    if (gap < 0) cover(faceOf[item], faceOf[front]);
    else cover(faceOf[front], faceOf[item]);
  };
  // A cloud's points are flat to the screen, so depth alone orders them.
  for (let item = 0; item < raster.count && !raster.radius; item++) {
    lastFront = -1;
    if (samples[faceOf[item]] || seeThrough[item]) raster.scan(item, compare);
  }

  const seen = new Uint32Array(faces).map((_, face) => face).filter((face) => samples[face]);
  const farthestFirst = orderByDepth(Float32Array.from(seen, (face) => -sums[face] / samples[face]));
  return afterThoseBeneath(
    farthestFirst.map((i) => seen[i]),
    beneath,
    samples,
  );
}

/** A depth-first topological sort, which leaves a cycle where it finds it. It spends `waiting`. */
function afterThoseBeneath(
  faces: Uint32Array,
  beneath: Map<number, Set<number>>,
  waiting: Uint32Array,
): number[] {
  const order: number[] = [];
  const stack = Array.from(faces).reverse();
  for (let face = stack.pop(); face !== undefined; face = stack.pop()) {
    if (face < 0) order.push(~face);
    else if (waiting[face]) {
      waiting[face] = 0;
      stack.push(~face);
      for (const lower of beneath.get(face) ?? []) stack.push(lower);
    }
  }
  return order;
}
