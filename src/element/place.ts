/** Within this many pixels of the window, an element is loaded and drawn ahead of the scroll. */
export const NEAR = 400;

/** The size is checked this long after the last thing that may have scaled it. */
const RESCALE_MS = 150;

export function reducedMotion(): MediaQueryList {
  return matchMedia('(prefers-reduced-motion: reduce)');
}

export interface PlaceListeners {
  near: (near: boolean) => void;
  seen: (seen: boolean) => void;
  /** Its size in device pixels may have changed. True where it has, and was drawn anew. */
  resized: () => boolean;
  /** Printing has begun or ended or, without a value, the page's print styles have come or gone. */
  printing: (printing?: boolean) => void;
  /** The visitor's wish for reduced motion has changed. */
  motion: () => void;
}

/** Tells what the page does to an element's box, until `signal` aborts. */
export function watchPlace(host: Element, box: Element, signal: AbortSignal, tell: PlaceListeners): void {
  const view = host.ownerDocument.defaultView ?? window;
  const listen = (target: EventTarget, type: string, listener: () => void) =>
    target.addEventListener(type, listener, { signal, capture: true });

  const within = (pixels: number, listener: (within: boolean) => void) =>
    new view.IntersectionObserver((entries) => listener(entries.at(-1)!.isIntersecting), {
      rootMargin: `${pixels}px`,
      scrollMargin: `${pixels}px`,
    });
  const observers = [within(NEAR, tell.near), within(0, tell.seen), new view.ResizeObserver(tell.resized)];
  for (const observer of observers) observer.observe(box);

  // A zoom, or a CSS scale on an ancestor, changes the pixels but not the box. Only its causes can be observed.
  const ancestors: Element[] = [];
  let timer: ReturnType<typeof setTimeout>;
  const rescaled = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // An animation that a script runs or ends may tell the window nothing.
      for (const node of ancestors) for (const one of node.getAnimations()) listen(one, 'finish', rescaled);
      if (tell.resized()) rescaled();
    }, RESCALE_MS);
  };
  rescaled();
  const changes = new MutationObserver(rescaled);
  for (let node = host; node; node = node.parentElement ?? (node.parentNode as ShadowRoot)?.host) {
    ancestors.push(node);
    changes.observe(node, { attributes: true });
  }
  for (const type of ['resize', 'transitionend', 'animationend']) listen(view, type, rescaled);
  listen(view.matchMedia(`(resolution: ${devicePixelRatio}x)`), 'change', rescaled);

  listen(view, 'beforeprint', () => tell.printing(true));
  listen(view, 'afterprint', () => tell.printing(false));
  listen(view.matchMedia('print'), 'change', () => tell.printing());
  listen(reducedMotion(), 'change', tell.motion);
  signal.onabort = () => [...observers, changes].forEach((observer) => observer.disconnect());
}
