/** An element with attributes and children. `innerHTML` would be shorter, but Trusted Types forbid it. */
export function create(tag: string, attributes: Attributes = {}, ...children: Node[]): HTMLElement {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

type Attributes = Record<string, string | number | boolean | undefined>;

/** `false` and `undefined` remove an attribute. */
function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

export interface ShadowState {
  label: string;
  locked: boolean;
  spins: boolean;
  showsPoster: boolean;
  message?: string;
  /** From 0 to 1, while a file is on its way. */
  progress?: number;
}

const KEY_HINT = 'Arrow keys turn it, or with Shift move it. Plus and minus zoom. Home resets the view. ';

/**
 * The nodes of the shadow root. They are few and fixed, so they are made directly: Lit's templates
 * would be a ninth of the size budget, and come with the legend and the toolbar instead.
 */
export class Shadow {
  readonly canvases = create('div');
  /** Takes the focus and the pointers. */
  readonly stage = create('div', { id: 'stage' }, this.canvases);
  readonly legends = create('div');
  readonly toolbar = create('div');
  /** For `Theme`. */
  readonly probe = create('i');
  readonly #poster = create('div', { id: 'poster' }, create('slot', { name: 'poster' }));
  readonly #error = create('slot', { name: 'error' });
  readonly #progress = create('progress', { part: 'progress', 'aria-label': 'Loading' });

  attach(root: ParentNode): void {
    const alert = create('div', { id: 'error', role: 'alert' }, this.#error);
    root.append(this.stage, this.legends, this.probe, this.#poster, alert, this.#progress, this.toolbar);
  }

  update({ label, locked, spins, showsPoster, message = '', progress }: ShadowState): void {
    const takesKeys = !locked || spins;
    setAttributes(this.stage, {
      class: !locked && 'free',
      // Screen readers pass the arrow keys on to an application.
      role: takesKeys ? 'application' : 'img',
      tabindex: takesKeys && 0,
      'aria-label': label,
      'aria-description': takesKeys && (locked ? '' : KEY_HINT) + (spins ? 'Space pauses it.' : ''),
    });
    setAttributes(this.#progress, { hidden: progress === undefined, value: progress });
    this.#poster.hidden = !showsPoster;
    this.#error.hidden = !message;
    // An alert is read out on every write.
    if (this.#error.textContent !== message) this.#error.textContent = message;
  }
}
