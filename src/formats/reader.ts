import type { Mesh } from '../geometry/mesh.js';

/**
 * Resolves to the bytes of a side file. The path is relative to the model's folder, with forward
 * slashes and without URL escapes. `data:` URLs never come here.
 */
export type OpenFile = (path: string) => Promise<Uint8Array | ArrayBuffer | undefined>;

/** Resolves to a side file's bytes, or to `undefined` where it cannot be had. It never rejects. */
export type SideFiles = (path: string) => Promise<Uint8Array | undefined>;

/**
 * One format's reader. It throws `MeshError`s whose messages leave out the file's name, which
 * `readMesh` puts in front: `line 9: face uses vertex 99, but there are 8`.
 */
export type Reader = (bytes: Uint8Array, sideFiles: SideFiles) => Mesh | Promise<Mesh>;
