export type Point = [x: number, y: number, z: number];
export type Unit = 'um' | 'mm' | 'cm' | 'm' | 'in' | 'ft';

/** A quantity on a mesh: one item for each vertex, face or corner. A corner is a place in `indices`. */
export interface Attribute<Data = Float32Array> {
  per: 'vertex' | 'face' | 'corner';
  data: Data;
}

export type Wrap = 'repeat' | 'clamp' | 'mirror';

/** An image, still encoded. Parts that use one image share one object. */
export interface Texture {
  bytes: Uint8Array;
  /** The file's name, for messages. */
  name?: string;
  /** Along U and V. Absent: repeat. */
  wrap?: [Wrap, Wrap];
  /** Magnify without smoothing. */
  nearest?: boolean;
}

/** A run of faces with one material. Its colour, its texture and the mesh's `colors` multiply. */
export interface Part {
  name?: string;
  firstFace: number;
  faceCount: number;
  /** sRGB and alpha, from 0 to 1. */
  color?: [number, number, number, number];
  texture?: Texture;
  /** `opaque` ignores every alpha; a number cuts out what lies below it. Absent: alpha blends. */
  alpha?: 'opaque' | number;
}

/** Plain data, so that it crosses to a worker as it is. */
export interface Mesh {
  /** xyz per vertex, relative to `origin`. */
  positions: Float32Array;
  /** Every face's corners, from 0, counter-clockwise. Empty in a point cloud. */
  indices: Uint32Array;
  /** Face f is `indices[offsets[f] .. offsets[f + 1])`. Absent where all faces are triangles. */
  offsets?: Uint32Array;
  /** In doubles, so that survey coordinates keep their millimetres. */
  origin?: Point;
  /** xyz. (0,0,0) stands for a missing normal, which shading computes. */
  normals?: Attribute;
  /** (0,0) is the image's top left. */
  uvs?: Attribute;
  /** sRGB RGBA. (0,0,0,0) stands for no colour: the part's or the default shows. */
  colors?: Attribute<Uint8Array>;
  /** Named scalars. */
  fields?: Record<string, Attribute>;
  /** In order of their faces, without overlap. */
  parts?: Part[];
  unit?: Unit;
  up?: 'y' | 'z';
  /** What labels count from. */
  firstNumber?: 0 | 1;
}

export function faceCount({ indices, offsets }: Mesh): number {
  return offsets ? offsets.length - 1 : indices.length / 3;
}

/** A face of n corners counts n − 2. */
export function triangleCount(mesh: Mesh): number {
  return mesh.indices.length - 2 * faceCount(mesh);
}

/** The first corner of a face, which is also the end of the face before it. */
export function firstCorner(offsets: Uint32Array | undefined, face: number): number {
  return offsets ? offsets[face] : 3 * face;
}

/** Which item of an attribute holds for a corner. */
export function itemAt(per: Attribute['per'], vertex: number, face: number, corner: number): number {
  return per === 'vertex' ? vertex : per === 'face' ? face : corner;
}
