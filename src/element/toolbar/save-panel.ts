import { html, type TemplateResult } from 'lit';
import type { MeshView } from '../mesh-view.js';
import { chip } from './chip.js';

/** A saved PNG has at least this many pixels to each of the element's. */
const DENSITY = 2;
/** Safari reads a download's URL some time after the click. */
const REVOKE_MS = 1000;

const PICTURES = {
  png: (host: MeshView) => host.toBlob({ width: host.clientWidth * Math.max(devicePixelRatio, DENSITY) }),
  svg: async (host: MeshView) => new Blob([await host.toSVG()], { type: 'image/svg+xml' }),
};

export class SavePanel {
  #status = '';

  constructor(readonly host: MeshView) {}

  /** `name` is the model's, which the picture takes. */
  render(name = 'mesh'): TemplateResult {
    const stem = name.replace(/\.\w+$/, '');
    return html`
      ${chip('Save as PNG', () => this.#save(stem, 'png'))}
      ${chip('Save as SVG', () => this.#save(stem, 'svg'))}
      <p role="status">${this.#status}</p>
    `;
  }

  async #save(stem: string, extension: keyof typeof PICTURES): Promise<void> {
    this.#say('Saving…');
    try {
      const href = URL.createObjectURL(await PICTURES[extension](this.host));
      const link = this.host.ownerDocument.createElement('a');
      Object.assign(link, { href, download: `${stem}.${extension}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
      this.#say('');
    } catch (error) {
      this.#say(`Not saved: ${(error as Error).message}`);
    }
  }

  #say(status: string): void {
    this.#status = status;
    this.host.requestUpdate();
  }
}
