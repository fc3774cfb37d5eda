import type { Inspection } from '../geometry/inspect.js';
import type { RayTree } from '../geometry/ray-tree.js';
import type { OnProgress } from '../jobs/download.js';
import { HEAVY } from '../jobs/jobs.js';
import { run } from '../jobs/run.js';
import { loadPainter } from '../render/painters.js';
import type { Model } from '../scene/model.js';
import type { Overlay } from '../scene/overlays/overlay.js';
import type { Figure, Picture } from '../scene/scene.js';
import type { Surface, SurfaceOptions } from '../scene/surface.js';
import type { Settings } from './attributes.js';
import type { Content } from './content.js';
import { warn } from './settings.js';
import { Step } from './step.js';

/** The options, and the keys that tell when they have changed. */
function surfaceOptions({
  shading,
  crease,
  weighting,
  color,
  texture,
  values,
}: Settings): [SurfaceOptions, unknown[]] {
  const normals = shading === 'smooth' || shading === 'flat' ? shading : 'auto';
  const options = { normals, crease, weighting, rainbow: color === 'rainbow', textured: !!texture } as const;
  return [{ ...options, values: values?.[0] }, [...Object.values(options), values]];
}

/** Builds figures of one model, and keeps each piece until a setting that it depends on changes. */
export class Figures {
  readonly #surface = new Step<Surface>();
  readonly #overlays = new Step<Overlay[]>();
  readonly #pictures = new Step<(Picture | undefined)[]>();
  readonly levels = new Step<Figure['levels']>();
  readonly #rays = new Step<RayTree>();
  readonly #inspection = new Step<Inspection>();
  readonly #heavy: boolean;
  #warnedOf?: Surface;

  static async load(
    content: Content,
    settings: Settings,
    signal: AbortSignal,
    onProgress: OnProgress,
  ): Promise<Figures> {
    const { source, heavy, name } = await content.open(signal, onProgress);
    const [options, keys] = surfaceOptions(settings);
    if (source.file && !heavy) source.file.signal = signal;
    const arrays = [source.file?.data, source.mesh?.positions, source.mesh?.indices];
    const transfer = arrays.flatMap((array) =>
      ArrayBuffer.isView(array) ? [array.buffer as ArrayBuffer] : [],
    );
    const loaded = await run('load', [source, options], { heavy, signal, transfer });
    const figures = new Figures(loaded.model, name);
    void figures.#surface.run(keys, () => Promise.resolve(loaded.surface));
    return figures;
  }

  private constructor(
    readonly model: Model,
    readonly name: string | undefined,
  ) {
    this.#heavy = Math.max(model.stats.triangles, model.stats.vertices) > HEAVY;
  }

  /** `signal` ends only this call: the pieces that it began may serve the next. */
  async build(settings: Settings, signal: AbortSignal): Promise<Figure> {
    const { model } = this;
    const { parts, unit = settings.unit } = model.mesh;
    const heavy = this.#heavy;
    const [options, keys] = surfaceOptions(settings);
    const surface = await this.#surface.run(keys, (signal) =>
      run('surface', [model, options], { heavy, signal }),
    );
    signal.throwIfAborted();
    if (surface !== this.#warnedOf) {
      this.#warnedOf = surface;
      if (surface.warning) warn(surface.warning);
      if (options.textured && !surface.layout.uv) warn('the mesh has no UVs, so its texture is not drawn');
    }

    const names = settings.shading === 'wireframe' ? [...settings.show, 'edges' as const] : settings.show;
    const subject = { model, surface, unit, up: settings.up ?? model.mesh.up ?? 'y' };
    const [overlays = [], pictures, inspection] = await Promise.all([
      names.length
        ? this.#overlays.run(
            [names.includes('vertex-normals') && surface, unit, subject.up, ...names],
            (signal) => run('overlays', [subject, names], { heavy, signal }),
          )
        : this.#overlays.clear(),
      parts?.some((part) => part.texture)
        ? this.#pictures.run([], async () => (await import('./pictures.js')).decodeParts(parts))
        : undefined,
      settings.section && this.inspect(),
      settings.section && loadPainter('cap'),
      names.length && loadPainter('lines'),
    ]);
    const reach = Math.max(1, ...overlays.map((overlay) => overlay.reach ?? 1));
    const labelled = overlays.some((overlay) => overlay.labels);
    const [rays] = labelled ? await Promise.all([this.rays(), loadPainter('labels')]) : [];
    return { model, surface, overlays, reach, pictures, inspection, rays };
  }

  rays(): Promise<RayTree> {
    const heavy = this.model.stats.triangles > HEAVY;
    return this.#rays.run([], (signal) => run('rays', [this.#bare(), this.model.corners], { heavy, signal }));
  }

  inspect(): Promise<Inspection> {
    return this.#inspection.run([], (signal) =>
      run('inspect', [this.#bare()], { heavy: this.#heavy, signal }),
    );
  }

  /** Aborts all work that still runs. */
  stop(): void {
    for (const step of [this.#surface, this.#overlays, this.levels, this.#rays, this.#inspection])
      step.stop();
  }

  /** The mesh without what topology has no use for, and a worker would have to copy. */
  #bare(): Model['mesh'] {
    const { positions, indices, offsets } = this.model.mesh;
    return { positions, indices, offsets };
  }
}
