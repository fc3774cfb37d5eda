/** 0, 1, 2 … up to `count` − 1. */
export function sequence(count: number): Uint32Array {
  const numbers = new Uint32Array(count);
  for (let at = 0; at < count; at++) numbers[at] = at;
  return numbers;
}
