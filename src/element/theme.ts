import type { Color, Look } from '../scene/scene.js';

let swatch: CanvasRenderingContext2D | undefined;

/** Any CSS colour, in sRGB. One that is not valid is clear. */
export function cssColor(text: string): Color {
  swatch ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  swatch.fillStyle = '#0000';
  swatch.fillStyle = text;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillRect(0, 0, 1, 1);
  return Array.from(swatch.getImageData(0, 0, 1, 1).data, (byte) => byte / 255) as Color;
}

type Colors = Pick<Look, 'color' | 'ink' | 'font' | 'edgeColor' | 'lineWidth'>;

/**
 * Reads the page's CSS through a probe element, whose own properties take the values (see `styles.ts`).
 * Its transitions tell of a change, such as a switch to a dark theme, that no event would.
 */
export class Theme {
  #color?: string;
  #key = '';
  #colors?: Colors;

  constructor(
    readonly probe: HTMLElement,
    onChange: () => void,
  ) {
    this.probe.ontransitionrun = () => {
      const before = this.#colors;
      if (before && this.read(this.#color) !== before) onChange();
    };
  }

  /** `color` is the attribute. The result is the same object until something changes. */
  read(color: string | undefined): Colors {
    if (color !== this.#color) this.probe.style.backgroundColor = (this.#color = color) ?? '';
    const style = getComputedStyle(this.probe);
    // All are empty while the element is detached.
    const texts = [style.backgroundColor || color || '', style.color || '#000', style.borderTopColor];
    const lineWidth = parseFloat(style.marginLeft) || parseFloat(style.flexGrow) || 1;
    const font = style.fontFamily || 'sans-serif';
    const key = [texts, lineWidth, font, !color].join();
    if (key !== this.#key) {
      const [surface, ink, edge] = texts.map(cssColor);
      const edgeColor = edge[3] ? edge : undefined;
      this.#colors = {
        color: color || surface[3] ? surface : [1, 128 / 255, 0, 1],
        ink,
        edgeColor,
        lineWidth,
        font,
      };
      this.#key = key;
    }
    return this.#colors!;
  }
}
