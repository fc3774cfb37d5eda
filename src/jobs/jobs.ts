import type { Inspection } from '../geometry/inspect.js';
import type { Mesh } from '../geometry/mesh.js';
import type { RayTree } from '../geometry/ray-tree.js';
import type { Level } from '../scene/levels.js';
import { buildModel, type Model, type Shape } from '../scene/model.js';
import type { OverlayName } from '../scene/overlays/index.js';
import type { Overlay, Subject } from '../scene/overlays/overlay.js';
import { buildSurface, type Surface, type SurfaceOptions } from '../scene/surface.js';
import type { FileSource } from './read-file.js';

/** From this many triangles or points on, work would hold the page up for more than a frame. */
export const HEAVY = 40_000;

export interface Source {
  shape?: Shape;
  mesh?: Mesh;
  file?: FileSource;
}

export interface Loaded {
  model: Model;
  surface: Surface;
}

async function meshOf({ shape, mesh, file }: Source): Promise<Mesh> {
  if (shape)
    return (await import('../geometry/shapes/create-shape.js')).createShape(shape.name, shape.options);
  return mesh ?? (await import('./read-file.js')).readFile(file!);
}

/** The work that grows with the mesh. It takes and gives plain data, so it runs the same in place and in a worker. */
export const JOBS = {
  async load(source: Source, options: SurfaceOptions): Promise<Loaded> {
    const model = await buildModel(await meshOf(source), source.shape);
    if (model.stats.triangles > HEAVY)
      model.solid = (await import('../geometry/solid.js')).isSolid(model.mesh);
    return { model, surface: await buildSurface(model, options) };
  },
  surface: buildSurface,
  overlays: async (subject: Subject, names: OverlayName[]): Promise<Overlay[]> =>
    (await import('../scene/overlays/index.js')).buildOverlays(subject, names),
  inspect: async (mesh: Mesh): Promise<Inspection> => (await import('../geometry/inspect.js')).inspect(mesh),
  rays: async (mesh: Mesh, corners?: Uint32Array): Promise<RayTree> =>
    (await import('../geometry/ray-tree.js')).buildRayTree(mesh, corners),
  levels: async (surface: Surface): Promise<Level[]> =>
    (await import('../scene/levels.js')).buildLevels(surface),
};

export type JobName = keyof typeof JOBS;

export function perform(name: JobName, inputs: unknown[]): Promise<unknown> {
  return (JOBS[name] as (...inputs: unknown[]) => Promise<unknown>)(...inputs);
}
