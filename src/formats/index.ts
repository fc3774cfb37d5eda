export { MeshError, type MeshErrorCode } from '../geometry/mesh-error.js';
export type { Attribute, Mesh, Part, Texture, Unit } from '../geometry/mesh.js';
export { readMesh, type Format, type ReadOptions } from './read-mesh.js';
export type { OpenFile } from './reader.js';
