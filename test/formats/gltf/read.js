import { readGltf } from '../../../src/formats/gltf/read-gltf.js';
import { toSideFiles } from '../../../src/formats/side-files.js';
import { assertValidMesh } from '../valid-mesh.js';
import { GltfWriter } from './write-glb.js';

/** Reads glTF with the given side files, and checks that the mesh is sound. */
export async function read(bytes, files = {}) {
  const mesh = await readGltf(
    bytes,
    toSideFiles(async (path) => files[path]),
  );
  assertValidMesh(mesh, bytes);
  return mesh;
}

/** Reads the GLB that `fill` writes. */
export function readWritten(fill, files) {
  const writer = new GltfWriter();
  fill(writer);
  return read(writer.glb(), files);
}
