import { BufferAttribute, BufferGeometry, TorusGeometry, WireframeGeometry } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { ThreeMFLoader } from 'three/addons/loaders/3MFLoader.js';
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { mergeVertices, toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { readMesh } from '../../dist/lib/formats/index.js';
import * as geometry from '../../dist/lib/geometry/index.js';
import { quads, scan } from './meshes.js';
import { time } from './stopwatch.js';

function toGeometry({ positions, indices }) {
  const position = new BufferAttribute(positions, 3);
  return new BufferGeometry().setAttribute('position', position).setIndex(new BufferAttribute(indices, 1));
}

/** Work on the scan. three.js has no quads, so it always gets the triangles. */
const onScan =
  (ours, three, makeMesh = scan) =>
  (triangles) => {
    const [mesh, theirs] = [makeMesh(triangles), toGeometry(scan(triangles))];
    return { ours: () => ours(mesh), three: () => three(theirs) };
  };
const computeNormals = (theirs) => theirs.deleteAttribute('normal').computeVertexNormals();
const byArea = (mesh) => geometry.vertexNormals(mesh, { weighting: 'area' });

const GEOMETRY = {
  torus(triangles) {
    const [rows, columns] = [Math.sqrt(triangles / 4), Math.sqrt(triangles)];
    return {
      ours: () => geometry.createShape('torus', { rows, columns }),
      three: () => new TorusGeometry(1, 0.4, rows, columns),
    };
  },
  'vertex normals by area': onScan(byArea, computeNormals),
  'vertex normals by angle': onScan(geometry.vertexNormals, computeNormals),
  'vertex normals by angle, quads': onScan(geometry.vertexNormals, computeNormals, quads),
  'creased normals': onScan(geometry.cornerNormals, (theirs) =>
    toCreasedNormals(theirs, (40 * Math.PI) / 180),
  ),
  weld(triangles) {
    const loose = toGeometry(scan(triangles)).toNonIndexed();
    const mesh = geometry.createMesh({ positions: loose.attributes.position.array });
    return { ours: () => geometry.weld(mesh), three: () => mergeVertices(loose) };
  },
  edges: onScan(geometry.edges, (theirs) => new WireframeGeometry(theirs)),
};

const draco = new DRACOLoader().setDecoderPath('/bench/node_modules/three/examples/jsm/libs/draco/gltf/');
const gltf = (buffer) =>
  new GLTFLoader().setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder).parseAsync(buffer, '');

/** From a file's bytes, by how its name ends. Facet normals would keep three.js's weld from joining anything. */
const LOADERS = {
  stl: (buffer) => mergeVertices(new STLLoader().parse(buffer).deleteAttribute('normal')),
  obj: (buffer) => new OBJLoader().parse(new TextDecoder().decode(buffer)),
  ply: (buffer) => new PLYLoader().parse(buffer),
  glb: gltf,
  gltf,
  '3mf': (buffer) => new ThreeMFLoader().parse(buffer),
};

async function reading(path, triangles) {
  const buffer = await (await fetch(`/${path}`)).arrayBuffer();
  const load = LOADERS[path.split('.').at(-1)];
  const { indices } = await readMesh(buffer);
  if (indices.length !== 3 * triangles) throw new Error(`${path} gave ${indices.length / 3} triangles`);
  return { ours: () => readMesh(buffer), three: load && (() => load(buffer)) };
}

let pair;
window.work = {
  geometry: Object.keys(GEOMETRY),
  /** Makes the input, or fetches it from `path`. False where three.js has no such function. */
  async prepare({ name, triangles, path }) {
    pair = path ? await reading(path, triangles) : GEOMETRY[name](triangles);
    return !!pair.three;
  },
  time: (side) => time(pair[side]),
};
