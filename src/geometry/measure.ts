import { dot, faceVector, triangleVector } from './area-vector.js';
import { bounds } from './bounds.js';
import { fanFaces, type Fan } from './fan.js';
import { faceCount, firstCorner, triangleCount, type Mesh, type Point, type Unit } from './mesh.js';

export interface MeshStats {
  vertices: number;
  faces: number;
  /** A face of n corners counts n − 2. */
  triangles: number;
  /** With `origin` added in. */
  min: Point;
  max: Point;
  size: Point;
  area: number;
  unit: Unit | undefined;
}

/** Counts, bounds and area, in the mesh's own coordinates. */
export function measure(mesh: Mesh): MeshStats {
  return measureFanned(mesh, fanFaces(mesh));
}

/** The same, for a caller that already has the mesh's fan. */
export function measureFanned(mesh: Mesh, fan: Fan): MeshStats {
  const { min, max, size } = bounds(mesh.positions);
  const placed = (point: Point) => point.map((x, axis) => x + (mesh.origin?.[axis] ?? 0)) as Point;
  return {
    vertices: mesh.positions.length / 3,
    faces: faceCount(mesh),
    triangles: triangleCount(mesh),
    min: placed(min),
    max: placed(max),
    size,
    area: surfaceArea(mesh, fan),
    unit: mesh.unit,
  };
}

/** A warped polygon has the area of the triangles that are drawn for it. */
function surfaceArea({ positions, indices, offsets }: Mesh, { corners, concave }: Fan): number {
  const vertexAt = (at: number) => indices[corners ? corners[at] : at];
  const vector = new Float64Array(3);
  let doubled = 0;
  for (let face = 0, start = 0, end, nextConcave = 0; start < indices.length; face++, start = end) {
    end = firstCorner(offsets, face + 1);
    if (nextConcave < concave.length && concave[nextConcave] === face) {
      nextConcave++;
      faceVector(positions, indices, start, end, vector);
      doubled += Math.sqrt(dot(vector, 0, vector, 0));
      continue;
    }
    for (let at = 3 * (start - 2 * face); at < 3 * (end - 2 * face - 2); at += 3) {
      triangleVector(positions, vertexAt(at), vertexAt(at + 1), vertexAt(at + 2), vector);
      doubled += Math.sqrt(dot(vector, 0, vector, 0));
    }
  }
  return doubled / 2;
}
