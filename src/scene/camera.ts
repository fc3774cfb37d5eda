import { mat4, type ReadonlyMat4 } from 'gl-matrix';
import type { Point } from '../geometry/mesh.js';
import { toSource, type Model } from './model.js';

export const RADIANS = Math.PI / 180;

/** Room around the bounding sphere, as a factor of its radius. */
const MARGIN = 1.025;

/** Where the camera stands. Angles are in degrees, lengths in the source's units. */
export interface Orbit {
  azimuth: number;
  polar: number;
  /** Absent: the distance at which the frame just fits. */
  distance?: number;
  /** Multiplies the distance. */
  zoom: number;
}

export interface Pose extends Orbit {
  /** An absent coordinate is the frame's. */
  target: (number | undefined)[];
  fieldOfView: number;
}

/** The sphere that the camera fits into view, in the source's coordinates. */
export interface Frame {
  center: Point;
  radius: number;
}

export interface Camera {
  pose: Pose;
  frame: Frame;
  /** A width over height that the frame must fit, besides the view's own. */
  aspect?: number;
  up: 'y' | 'z';
  orthographic: boolean;
  transform?: ReadonlyMat4;
  /** How far the mesh has spun. */
  turn?: ReadonlyMat4;
}

/** A camera applied to one model and one picture, whose size is in CSS pixels. */
export interface View {
  width: number;
  height: number;
  /** From unit space to the eye's. */
  modelView: mat4;
  projection: mat4;
  /** Whether the whole model lies beyond the near plane. */
  whole: boolean;
}

/** The camera's target and distance, with every `auto` worked out. */
export function resolvePose(
  { pose, frame, orthographic, aspect }: Camera,
  ownAspect: number,
): [Point, number] {
  const slope = Math.tan((pose.fieldOfView * RADIANS) / 2) * Math.min(aspect ?? 1, ownAspect, 1);
  const fit = (MARGIN * frame.radius * (orthographic ? 1 : Math.hypot(1, slope))) / slope;
  const target = frame.center.map((middle, axis) => pose.target[axis] ?? middle) as Point;
  return [target, (pose.distance ?? fit) * pose.zoom];
}

export function upAxis(up: 'y' | 'z', length = 1): Point {
  return up === 'y' ? [0, length, 0] : [0, 0, length];
}

/** The rotation from the mesh's axes to the eye's. */
export function orientation({ pose, up }: Camera): mat4 {
  const matrix = mat4.create();
  mat4.rotate(matrix, matrix, ((up === 'y' ? 90 : 0) - pose.polar) * RADIANS, [1, 0, 0]);
  return mat4.rotate(matrix, matrix, -pose.azimuth * RADIANS, upAxis(up));
}

/** `reach` is the radius, in unit space, of all that is drawn. */
export function viewOf(model: Model, reach: number, camera: Camera, width: number, height: number): View {
  const { pose, turn, transform, orthographic } = camera;
  const aspect = width / height;
  const [target, sourceDistance] = resolvePose(camera, aspect);
  const distance = sourceDistance / model.radius;

  const modelView = orientation(camera);
  const offset = toSource(model, [0, 0, 0]).map((middle, axis) => (middle - target[axis]) / model.radius);
  mat4.multiply(modelView, modelView, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, ...offset, 1]);
  modelView[14] -= distance;
  if (turn) mat4.multiply(modelView, modelView, turn);
  if (transform) {
    const inUnitSpace = Array.from(transform);
    for (let axis = 0; axis < 3; axis++) {
      inUnitSpace[12 + axis] /= model.radius;
      inUnitSpace[4 * axis + 3] *= model.radius;
    }
    mat4.multiply(modelView, modelView, inUnitSpace);
  }

  // The depth range hugs the model, with room for the lines that are lifted off it.
  const depth = 1.5 * reach * Math.hypot(modelView[2], modelView[6], modelView[10]) + distance / 50;
  const far = Math.max(depth - modelView[14], distance / 50);
  const near = -modelView[14] - depth;
  const angle = pose.fieldOfView * RADIANS;
  const top = distance * Math.tan(angle / 2);
  const projection = orthographic
    ? mat4.ortho(mat4.create(), -top * aspect, top * aspect, -top, top, near, far)
    : mat4.perspective(mat4.create(), angle, aspect, Math.max(near, distance / 200), far);
  return { width, height, modelView, projection, whole: orthographic || near > distance / 200 };
}

/** CSS pixels to a length of 1 in unit space, at the model's centre or `nearer` in front of it. */
export function pixelsPerUnit({ modelView: m, projection, height }: View, nearer = 0): number {
  const scale = Math.max(...[0, 4, 8].map((i) => Math.hypot(m[i], m[i + 1], m[i + 2])));
  const w = projection[15] || Math.max(-m[14] - nearer * scale, 0.01);
  return (scale * projection[5] * height) / (2 * w);
}
