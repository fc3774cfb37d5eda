import { nothing, render } from 'lit';
import { Toolbar } from './toolbar/toolbar.js';
import type { Viewer } from './viewer.js';

/** Gives an element its toolbar, which from then on comes and goes with `controls`. */
export function addToolbar(viewer: Viewer): Toolbar {
  const { host, store, shadow } = viewer;
  const toolbar = new Toolbar(viewer);
  host.addController({
    hostUpdated: () => render(store.current.controls ? toolbar.render() : nothing, shadow.toolbar, { host }),
  });
  return toolbar;
}
