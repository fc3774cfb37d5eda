import { loadPainter } from '../render/painters.js';
import type { Figure, Picture } from '../scene/scene.js';
import type { Settings } from './attributes.js';
import type { Figures } from './figures.js';
import { Step } from './step.js';

export interface Needs {
  /** Whether WebGL is there to draw it. */
  webgl: boolean;
  /** Whether the plain colour has alpha. */
  translucent: boolean;
}

/** Completes a figure with what outlasts a change of model: the texture, the colour map and the code to draw them. */
export class Dresser {
  readonly #texture = new Step<Picture | undefined>();
  readonly #colormap = new Step<Uint8Array>();

  /** Present once a figure has needed it. */
  legends?: typeof import('./legend.js');

  /** It starts on the texture at once, while the model is still on its way. */
  texture({ texture, crossOrigin }: Settings): Promise<Picture | undefined> | undefined {
    if (!texture) return this.#texture.clear();
    return this.#texture.run([texture, crossOrigin], async () =>
      (await import('./texture-attribute.js')).loadPicture(texture, crossOrigin),
    );
  }

  async dress(figures: Figures, settings: Settings, needs: Needs, signal: AbortSignal): Promise<Figure> {
    const [figure, texture] = await Promise.all([figures.build(settings, signal), this.texture(settings)]);
    signal.throwIfAborted();
    const { surface, overlays, pictures } = figure;
    const blends =
      needs.translucent || [texture, ...(pictures ?? []), ...surface.runs].some((one) => one?.translucent);
    const [legends, rays] = await Promise.all([
      surface.field || overlays.some((overlay) => overlay.key) ? import('./legend.js') : this.legends,
      !needs.webgl && overlays.length ? figures.rays() : figure.rays,
      !needs.webgl && loadPainter('vector'),
      (texture || pictures || surface.field) && loadPainter('images'),
      blends && loadPainter('blend'),
    ]);
    signal.throwIfAborted();
    this.legends = legends;
    const words = settings.colormap;
    const colormap =
      surface.field && (await this.#colormap.run(words, () => Promise.resolve(legends!.colormapOf(words))));
    return { ...figure, texture, colormap, rays };
  }
}
