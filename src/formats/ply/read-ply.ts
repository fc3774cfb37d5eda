import { MeshError } from '../../geometry/mesh-error.js';
import { faceCount, type Attribute, type Mesh } from '../../geometry/mesh.js';
import { toNamedFiles } from '../named-files.js';
import { toParts, type PartStart } from '../parts.js';
import { toPositions } from '../positions.js';
import type { SideFiles } from '../reader.js';
import { fitsFloat, Scanner } from '../scanner.js';
import { takeAttributes, toFields } from './ply-attributes.js';
import { readPlyBody } from './ply-body.js';
import { cornerUvs, toFaces } from './ply-faces.js';
import { readPlyHeader } from './ply-header.js';
import { allFitFloats, AXES, keepRows, takeColumns, type Column, type Table } from './ply-table.js';

/** Stanford's Polygon File Format. */
export async function readPly(bytes: Uint8Array, sideFiles: SideFiles): Promise<Mesh> {
  const scanner = new Scanner(bytes);
  const header = readPlyHeader(scanner);
  const tables = readPlyBody(scanner, header);
  const vertices = tables.get('vertex');
  if (!vertices) throw new MeshError('empty', 'the model is empty: it has no vertices');

  const polygons = tables.get('face');
  const faces = toFaces(polygons, tables.get('tristrips'));
  const mesh: Mesh = { ...takePositions(vertices, !faces.indices.length), ...faces };
  Object.assign(mesh, takeAttributes(vertices, 'vertex'));
  const fields = new Map<string, Attribute>(toFields(vertices, 'vertex'));

  let textureNumbers: Column | undefined;
  // Strips add faces that the columns say nothing of.
  if (polygons?.count && polygons.count === faceCount(mesh)) {
    const uvs = cornerUvs(polygons, mesh.indices.length);
    const ofFaces = takeAttributes(polygons, 'face');
    // MeshLab writes white faces beside coloured vertices, and the other way round.
    if (mesh.colors && ofFaces.colors && isUniform(ofFaces.colors.data)) delete ofFaces.colors;
    Object.assign(mesh, ofFaces, mesh.normals && { normals: mesh.normals }, uvs && { uvs });
    textureNumbers = takeColumns(polygons, ['texnumber'])?.[0];
    for (const [name, field] of toFields(polygons, 'face'))
      fields.set(fields.has(name) ? `face_${name}` : name, field);
  }
  if (fields.size) mesh.fields = Object.fromEntries(fields);
  if (!mesh.uvs) return mesh;
  const starts = await texturedRuns(header.textureFiles, textureNumbers, sideFiles);
  return { ...mesh, ...toParts(starts, faceCount(mesh)) };
}

function takePositions(vertices: Table, isCloud: boolean): Pick<Mesh, 'positions' | 'origin'> {
  if (vertices.positions) return { positions: vertices.positions };
  const whole = { ...vertices };
  const axes = takeColumns(vertices, AXES) ?? takeColumns(vertices, ['x', 'y']);
  if (!axes) throw new MeshError('invalid', 'its vertices have no properties named "x" and "y"');
  const [x, y, z = new Float32Array(vertices.count)] = axes.map(({ data }) => data);

  if (![x, y, z].every(allFitFloats)) {
    const isFinite = (row: number) => fitsFloat(x[row]) && fitsFloat(y[row]) && fitsFloat(z[row]);
    if (!isCloud) {
      const vertex = x.findIndex((_, row) => !isFinite(row));
      throw new MeshError('invalid', `vertex ${vertex} has a coordinate that is not a finite number`);
    }
    // A depth camera writes NaN where it saw nothing.
    keepRows(whole, isFinite);
    return takePositions(Object.assign(vertices, whole), isCloud);
  }
  const coordinates = [x, y, z];
  return toPositions(vertices.count, (vertex, axis) => coordinates[axis][vertex]);
}

/** A face's `texnumber` picks one of the `TextureFile` comments. */
async function texturedRuns(
  files: string[],
  numbers: Column | undefined,
  sideFiles: SideFiles,
): Promise<PartStart[]> {
  const open = toNamedFiles(sideFiles);
  const textures = await Promise.all(files.map((file) => open(file)));
  const starts: PartStart[] = [];
  (numbers?.data ?? [0]).forEach((number: number, firstFace: number) => {
    const texture = textures[number];
    if (!firstFace || texture !== starts[starts.length - 1].texture)
      starts.push({ firstFace, ...(texture && { texture }) });
  });
  return starts;
}

function isUniform(colors: Uint8Array): boolean {
  return colors.every((value, i) => value === colors[i % 4]);
}
