export { createMesh, type MeshInput } from './create-mesh.js';
export { measure, type MeshStats } from './measure.js';
export { MeshError, type MeshErrorCode } from './mesh-error.js';
export type { Attribute, Mesh, Part, Point, Texture, Unit, Wrap } from './mesh.js';
export { cornerNormals, faceNormals, vertexNormals, type NormalOptions, type Weighting } from './normals.js';
export { createShape, type ShapeName, type ShapeOptions } from './shapes/create-shape.js';
export { triangulate } from './triangulate.js';
export { weld } from './weld-mesh.js';
