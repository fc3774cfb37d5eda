// Union–find on an array of parents. In `sequence(count)` each item is a set of its own.

/** The lowest item of the set that holds `item`. */
export function findSet(parents: Uint32Array, item: number): number {
  while (parents[item] !== item) item = parents[item] = parents[parents[item]];
  return item;
}

/** Merges the sets of two items; false if they were one already. */
export function joinSets(parents: Uint32Array, a: number, b: number): boolean {
  a = findSet(parents, a);
  b = findSet(parents, b);
  if (a < b) parents[b] = a;
  else parents[a] = b;
  return a !== b;
}
