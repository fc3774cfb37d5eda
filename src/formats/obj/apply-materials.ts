import type { Mesh } from '../../geometry/mesh.js';
import { toParts, type PartStart } from '../parts.js';
import type { SideFiles } from '../reader.js';
import type { ObjStatements } from './obj-statements.js';
import { readMtl } from './read-mtl.js';

/** The mesh with a part for each of the file's runs, in the look of its material where that is found. */
export async function applyMaterials(
  mesh: Mesh,
  starts: PartStart[],
  { runs, libraries, faces }: ObjStatements,
  sideFiles: SideFiles,
): Promise<Mesh> {
  const byName = await readMtl(libraries, new Set(runs.map((run) => run.material)), sideFiles);
  const materials = runs.map((run) => byName.get(run.material));
  const painted = {
    ...mesh,
    ...toParts(
      starts.map((start, i) => ({ ...start, ...materials[i]?.look })),
      faces.count,
    ),
  };

  const mapOptions = materials.map((material) => material?.mapOptions ?? '');
  if (mapOptions.some(Boolean)) (await import('./map-options.js')).applyMapOptions(painted, mapOptions);
  return painted;
}
