import { mat4, vec3 } from 'gl-matrix';
import type { Point } from '../geometry/mesh.js';
import { RADIANS, type Frame, type Pose } from '../scene/camera.js';
import { toSource } from '../scene/model.js';
import type { Figure } from '../scene/scene.js';
import type { Range } from '../scene/values.js';

/** The time in which a flick loses all but 1/e of its speed. */
const GLIDE_MS = 200;
/** In degrees a millisecond. */
const SLOWEST = 0.004;

export interface Member {
  figure(): Figure | undefined;
  /** Absent while it has no size. */
  aspect(): number | undefined;
  /** Something that its picture depends on has changed. */
  changed(moved: boolean): void;
  /** Draws any such change now. */
  flush(): void;
}

const named = new Map<string, Rig>();

/** One camera, its motion, and the elements that look through it: one, or all with the same `sync`. */
export class Rig {
  readonly members = new Set<Member>();
  /** How far the meshes have spun. Shared, so that they stay in step. */
  turn?: mat4;
  /** Azimuth and polar angle, in degrees a millisecond. */
  velocity = [0, 0];
  paused = false;
  dragging = false;
  /** Whether a visitor has moved it. */
  touched = false;
  #glidedAt = 0;
  #spunAt = 0;

  static join(member: Member, name: string | undefined, pose: Pose): Rig {
    const rig = named.get(name!) ?? new Rig(name, pose);
    if (name) named.set(name, rig);
    rig.members.add(member);
    return rig;
  }

  private constructor(
    readonly name: string | undefined,
    public pose: Pose,
  ) {}

  leave(member: Member): void {
    this.members.delete(member);
    if (!this.members.size) named.delete(this.name!);
    this.notify(false);
  }

  notify(moved: boolean): void {
    for (const member of this.members) member.changed(moved);
  }

  move(change: Partial<Pose>): void {
    const before = JSON.stringify(this.pose);
    this.pose = { ...this.pose, ...change };
    if (JSON.stringify(this.pose) !== before) this.notify(true);
  }

  orbit(azimuth: number, polar: number): void {
    this.move({
      azimuth: this.pose.azimuth + azimuth,
      polar: Math.min(Math.max(this.pose.polar + polar, 0), 180),
    });
  }

  flick(velocity: number[]): void {
    this.velocity = velocity;
    this.#glidedAt = performance.now();
    this.notify(false);
  }

  /** Carries a flick on to `time`. False once it has died down. */
  glide(time: number): boolean {
    if (Math.hypot(...this.velocity) < SLOWEST) return false;
    const left = Math.exp(Math.min(this.#glidedAt - time, 0) / GLIDE_MS);
    const [azimuth, polar] = this.velocity.map((speed) => speed * GLIDE_MS * (1 - left));
    this.velocity = this.velocity.map((speed) => speed * left);
    this.#glidedAt = Math.max(time, this.#glidedAt);
    this.orbit(azimuth, polar);
    return true;
  }

  /** Turns by an angular velocity, in degrees a second, from the frame at `since` to the one at `time`. */
  spin(rates: Point, since: number, time: number): void {
    const seconds = Math.min(time - Math.max(since, this.#spunAt), 1000) / 1000;
    // In doubles, which hours of small steps do not bend out of shape.
    const step =
      mat4.rotate([], mat4.create(), Math.hypot(...rates) * seconds * RADIANS, rates) ?? mat4.create();
    this.turn = this.turn ? mat4.multiply(step, step, this.turn) : step;
    this.#spunAt = time;
  }

  /** A sphere around every member's figure. */
  frame(own: Figure): Frame {
    const figures = [own, ...this.#figures()];
    const center = [0, 1, 2].map((axis) => {
      const ends = figures.flatMap(({ model: { stats } }) => [stats.min[axis], stats.max[axis]]);
      return (Math.min(...ends) + Math.max(...ends)) / 2;
    }) as Point;
    const radii = figures.map(
      ({ model, reach }) => vec3.distance(toSource(model, [0, 0, 0]), center) + reach * model.radius,
    );
    return { center, radius: Math.max(...radii) };
  }

  /** The narrowest member's, where there are several. */
  aspect(): number | undefined {
    const aspects = this.members.size > 1 ? [...this.members].flatMap((member) => member.aspect() ?? []) : [];
    return aspects.length ? Math.min(...aspects) : undefined;
  }

  /** The range of every member's values. */
  range(): Range | undefined {
    const ends = this.#figures().flatMap(({ surface }) => surface.field?.range ?? []);
    return ends.length ? [Math.min(...ends), Math.max(...ends)] : undefined;
  }

  #figures(): Figure[] {
    return [...this.members].flatMap((member) => member.figure() ?? []);
  }
}
