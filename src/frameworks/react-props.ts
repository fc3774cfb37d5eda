import { attributeName, RULES, type Properties } from '../element/attributes.js';
import type { MeshViewEvents } from '../element/tag.js';
import '../index.js';
import type { MeshView } from '../index.js';

const LISTENERS = {
  load: 'onLoad',
  error: 'onError',
  progress: 'onProgress',
  'camera-change': 'onCameraChange',
  pick: 'onPick',
} as const satisfies Record<keyof MeshViewEvents, string>;

type Listeners = {
  [Type in keyof MeshViewEvents as (typeof LISTENERS)[Type]]?: (
    event: MeshViewEvents[Type] & { currentTarget: MeshView },
  ) => unknown;
};

export interface OwnProps extends Properties, Listeners {}

/** The props whose objects no attribute can spell. Any other array, such as a `range`, goes as text. */
const DATA_PROPS = ['mesh', 'src', 'values'] as const;

function isData(name: string, value: unknown): value is object {
  const isObject = value !== null && typeof value === 'object' && !(value instanceof URL);
  return isObject && DATA_PROPS.some((prop) => prop === name);
}

/** What React renders: the part of the props that a server can write, and that React compares itself. */
export function toAttributes(props: object): Record<string, unknown> {
  const attributes: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(props) as [string, string | boolean | null | undefined][]) {
    if (Object.values<string>(LISTENERS).includes(name) || isData(name, value)) continue;
    // On a custom element, React 18 writes `className` and `hidden="false"` just as they are.
    if (name === 'className') attributes.class = value;
    else if (name === 'hidden') attributes.hidden = value || undefined;
    else if (!(name in RULES)) attributes[name] = value;
    else if (value != null && value !== false)
      attributes[attributeName(name)] = value === true ? '' : String(value);
  }
  return attributes;
}

/** The part of the props that React cannot give a custom element after hydration, or at all in React 18. */
export class Binding {
  #props: OwnProps = {};
  /** The objects that each property was last given. */
  readonly #given: Record<string, unknown[]> = {};
  #hasHeard = false;

  /** Assigns only what has changed, since the element rereads an object that it is given again. */
  update(element: MeshView, props: OwnProps): void {
    this.#props = props;
    for (const name of DATA_PROPS) {
      const value = props[name];
      const before = this.#given[name] ?? [];
      const now = (this.#given[name] = objectsIn(name, value));
      if (now.length !== before.length || now.some((object, i) => object !== before[i]))
        Object.assign(element, { [name]: value });
    }
  }

  /** Passes events on to the newest listeners, until the function that it returns is called. */
  listen(element: MeshView): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    for (const [type, prop] of Object.entries(LISTENERS)) {
      const hear = (event: Event) => {
        this.#hasHeard ||= type === 'load' || type === 'error';
        this.#props[prop]?.(event as never);
      };
      element.addEventListener(type, hear, { signal });
    }
    if (!this.#hasHeard) this.#catchUp(element, signal);
    return () => listening.abort();
  }

  /** An element from a server may have loaded, or failed, before React came to it. */
  #catchUp(element: MeshView, signal: AbortSignal): void {
    const repeatLoad = () => {
      if (!this.#hasHeard && !signal.aborted && element.stats) element.dispatchEvent(new Event('load'));
    };
    if (element.stats) element.ready.then(repeatLoad, () => {});
    // Any content setting makes failed content try again. Asking for `ready` would start a lazy element too.
    else Object.assign(element, { format: element.format });
  }
}

/** A list of files counts as its files, so that `src={[file]}` is the same on every render. */
function objectsIn(name: string, value: unknown): unknown[] {
  if (!isData(name, value)) return [];
  return name === 'src' && 'length' in value ? Array.from(value as FileList) : [value];
}
