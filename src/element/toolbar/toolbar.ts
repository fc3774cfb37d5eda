import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { isDark } from '../../scene/overlays/stroke.js';
import type { Scene } from '../../scene/scene.js';
import type { MeshView } from '../mesh-view.js';
import type { Viewer } from '../viewer.js';
import { moveFocus } from './arrow-keys.js';
import { icon } from './icons.js';
import { Ruler } from './ruler.js';
import { adoptStyles } from './styles.js';
import { createTools, type Tool } from './tools.js';

/** The bar of `controls`, and the one panel that is open above it. Its tools set the element's properties. */
export class Toolbar implements ReactiveController {
  readonly #host: MeshView;
  readonly #ruler: Ruler;
  readonly #tools: () => Record<string, Tool>;
  /** The tool whose panel is open. */
  #open?: string;
  /** The tool that Tab stops at. Arrow keys reach the others. */
  #tabStop?: string;
  #onDark = false;
  #listening?: AbortController;

  constructor(readonly viewer: Viewer) {
    this.#host = viewer.host as MeshView;
    this.#ruler = new Ruler(this.#host);
    this.#tools = createTools(this.#host, viewer, this.#ruler);
    this.#host.addController(this);
  }

  hostUpdate(): void {
    const host = this.#host;
    if (!host.controls || !host.isConnected) return this.hostDisconnected();
    if (this.#listening) return;
    const { signal } = (this.#listening = new AbortController());
    host.addEventListener('pick', ({ hit }) => hit && this.#open === 'ruler' && this.#ruler.add(hit.point), {
      signal,
    });
    host.addEventListener('keydown', (event) => this.#closeOnEscape(event), { signal });
    host.addEventListener('fullscreenchange', () => host.requestUpdate(), { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#listening = this.#open = undefined;
    if (this.#ruler.isInUse) this.#ruler.clear();
    this.#ruler.drawn(undefined);
  }

  /** Called on each update of the element while `controls` is on. */
  render(): unknown {
    if (!this.viewer.loading.shown) return nothing;
    adoptStyles(this.#host.shadowRoot!);
    const tools = Object.entries(this.#tools());
    const present = tools.filter(([, tool]) => !tool.absent);
    const find = (wanted?: string) => present.find(([name]) => name === wanted);
    const [tabStop] = find(this.#tabStop) ?? present[0];
    const [open, { label = '', panel = undefined } = {}] = find(this.#open) ?? [];
    return html`
      <div id="controls" class=${this.#onDark ? 'dark' : nothing}>
        ${this.#ruler.marks}
        <div class="aim" ?hidden=${open !== 'ruler'}></div>
        <div part="toolbar" @input=${(event: Event) => event.stopPropagation()}>
          <div role="toolbar" aria-label="3D model" @keydown=${moveFocus}>
            ${tools.map(([name, tool]) => (tool.absent ? nothing : this.#button(name, tool, name === tabStop)))}
          </div>
          <div
            id="panel"
            role="group"
            aria-label=${label}
            tabindex=${open === 'facts' ? 0 : -1}
            ?hidden=${!panel}
            @keydown=${moveFocus}
          >
            ${panel?.()}
          </div>
        </div>
      </div>
    `;
  }

  /** Called after each picture. */
  drawn(scene: Scene | undefined): void {
    this.#ruler.drawn(scene);
    if (!scene) return;
    // Light text means a dark page, whatever the system prefers.
    const onDark = !isDark(scene.look.ink);
    if (onDark !== this.#onDark) this.#host.requestUpdate();
    this.#onDark = onDark;
  }

  #button(name: string, tool: Tool, isTabStop: boolean): TemplateResult {
    const focused = () => {
      this.#tabStop = name;
      this.#host.requestUpdate();
    };
    return html`<button
      id=${name}
      class=${tool.inUse ? 'in-use' : nothing}
      title=${tool.label}
      aria-label=${tool.label}
      aria-expanded=${tool.panel ? name === this.#open : nothing}
      tabindex=${isTabStop ? 0 : -1}
      @focus=${focused}
      @click=${tool.press ?? (() => this.#toggle(name))}
    >
      ${icon(tool.icon)}
    </button>`;
  }

  /** A measurement outlives a visit to another panel, but not the closing of its own. */
  #toggle(name: string): void {
    this.#open = name === this.#open ? undefined : name;
    if (name === 'ruler' && !this.#open) this.#ruler.clear();
    this.#host.requestUpdate();
  }

  #closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.#open) return;
    // A dialog around the element stays open.
    event.preventDefault();
    event.stopPropagation();
    this.#host.shadowRoot!.getElementById(this.#open)?.focus();
    this.#toggle(this.#open);
  }
}
