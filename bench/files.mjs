import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { vertexNormals } from '../dist/lib/geometry/index.js';
import { write3mf } from '../test/formats/3mf/write-3mf.js';
import { withDraco, withMeshopt } from '../test/formats/gltf/compress.js';
import { GltfWriter } from '../test/formats/gltf/write-glb.js';
import { writeObj } from '../test/formats/write-obj.js';
import { writeOff } from '../test/formats/write-off.js';
import { writePly } from '../test/formats/write-ply.js';
import { writeStl } from '../test/formats/write-stl.js';
import { scan } from './pages/meshes.js';

const FOLDER = 'bench/node_modules/.cache';

/** As many as exporters write. */
const digits = 7;

/** With normals and a material, as exporters write it. */
function gltfOf(mesh) {
  const writer = new GltfWriter();
  const pbrMetallicRoughness = { baseColorFactor: [1, 0.22, 0, 1], metallicFactor: 0, roughnessFactor: 0.5 };
  const material = writer.add('materials', { pbrMetallicRoughness });
  return writer.show(writer.primitive({ ...mesh, normals: vertexNormals(mesh) }, { material }));
}

/** Each kind of file: how its name ends, and its writer. */
const KINDS = {
  'binary STL': ['binary.stl', writeStl],
  'text STL': ['text.stl', (mesh) => writeStl(mesh, { ascii: true, digits })],
  OBJ: ['text.obj', (mesh) => writeObj(mesh, { digits })],
  'binary PLY': ['binary.ply', writePly],
  'text PLY': ['text.ply', (mesh) => writePly(mesh, { encoding: 'ascii', digits })],
  OFF: ['text.off', (mesh) => writeOff(mesh, { digits })],
  GLB: ['plain.glb', (mesh) => gltfOf(mesh).glb()],
  'glTF in base64': ['base64.gltf', (mesh) => gltfOf(mesh).gltf()],
  'GLB with meshopt': ['meshopt.glb', (mesh) => withMeshopt(gltfOf(mesh).glb())],
  'GLB with Draco': ['draco.glb', (mesh) => withDraco(gltfOf(mesh).glb())],
  '3MF': ['zipped.3mf', write3mf],
};

export const FILE_KINDS = Object.keys(KINDS);

/** The path, from the project's root, of the scan as a file. It is written on first use. */
export async function scanFile(kind, triangles, seed = 0) {
  const [ending, write] = KINDS[kind];
  const path = `${FOLDER}/scan-${triangles}-${seed}-${ending}`;
  if (!existsSync(path)) {
    mkdirSync(FOLDER, { recursive: true });
    // An interrupted run must not leave half a file under the real name.
    writeFileSync(`${path}.part`, await write(scan(triangles, seed)));
    renameSync(`${path}.part`, path);
  }
  return path;
}
