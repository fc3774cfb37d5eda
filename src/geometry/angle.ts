const STEPS = 2048;

/** The angle of each point along the upper half of the diamond |x| + |y| = 1, from x = −1 to 1. */
const ANGLES = /* @__PURE__ */ new Float64Array(2 * STEPS + 2).map((_, step) =>
  Math.atan2(STEPS - Math.abs(step - STEPS), step - STEPS),
);

/** `Math.atan2(y, x)` for y ≥ 0, within 1e-7 and several times as fast. The vector must not be zero. */
export function angleOf(y: number, x: number): number {
  const place = STEPS + STEPS * (x / (Math.abs(x) + y));
  const step = place | 0;
  return ANGLES[step] + (place - step) * (ANGLES[step + 1] - ANGLES[step]);
}
