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

/** A polygon's angle at `positions[at]`: up to a full turn about its normal, and a right angle beside a doubled vertex. */
export function innerAngle(
  positions: Float32Array,
  before: number,
  at: number,
  after: number,
  nx: number,
  ny: number,
  nz: number,
): number {
  const ux = positions[after] - positions[at];
  const uy = positions[after + 1] - positions[at + 1];
  const uz = positions[after + 2] - positions[at + 2];
  const vx = positions[before] - positions[at];
  const vy = positions[before + 1] - positions[at + 1];
  const vz = positions[before + 2] - positions[at + 2];
  const x = uy * vz - uz * vy;
  const y = uz * vx - ux * vz;
  const z = ux * vy - uy * vx;
  const angle = angleOf(Math.sqrt(x * x + y * y + z * z) + 1e-300, ux * vx + uy * vy + uz * vz);
  // Never quite 0, so that the tip of a spike still gets its face's normal.
  return nx * x + ny * y + nz * z < 0 ? 2 * Math.PI - angle : angle + 1e-9;
}
