import type { MeshView } from '../mesh-view.js';
import type { Viewer } from '../viewer.js';
import { FactsPanel } from './facts-panel.js';
import type { IconName } from './icons.js';
import { overlaysPanel, shadingPanel } from './look-panels.js';
import type { Ruler } from './ruler.js';
import { SavePanel } from './save-panel.js';
import { sectionPanel } from './section-panel.js';
import { viewsPanel } from './views-panel.js';

/** A button of the toolbar, which either opens a panel or acts at once. */
export interface Tool {
  label: string;
  icon: IconName;
  panel?: () => unknown;
  press?: () => unknown;
  /** Whether it is changing the picture, which a dot says while its panel is closed. */
  inUse?: boolean;
  absent?: boolean;
}

/** Gives a function that lists the tools, in order, as they stand at that moment. */
export function createTools(host: MeshView, viewer: Viewer, ruler: Ruler): () => Record<string, Tool> {
  const { camera, store, loading } = viewer;
  const [facts, save] = [new FactsPanel(host), new SavePanel(host)];
  return () => {
    const settings = store.current;
    const { figures } = loading.shown!;
    const { paused } = camera.rig;
    const page = host.ownerDocument;
    const isFull = (host.getRootNode() as Document | ShadowRoot).fullscreenElement === host;
    return {
      pause: {
        label: paused ? 'Play' : 'Pause',
        icon: paused ? 'play' : 'pause',
        press: () => camera.togglePause(),
        absent: !settings.spin,
      },
      shading: { label: 'Shading', icon: 'shading', panel: () => shadingPanel(host, settings) },
      overlays: {
        label: 'Overlays',
        icon: 'overlays',
        panel: () => overlaysPanel(host, settings),
        inUse: settings.show.length > 0,
      },
      section: {
        label: 'Section',
        icon: 'section',
        panel: () => sectionPanel(host, viewer),
        inUse: !!settings.section,
      },
      ruler: {
        label: 'Measure a distance',
        icon: 'ruler',
        panel: () => ruler.render(),
        inUse: ruler.isInUse,
      },
      views: {
        label: 'Standard views',
        icon: 'views',
        panel: () => viewsPanel(host, camera),
        absent: settings.locked,
      },
      reset: { label: 'Reset the view', icon: 'reset', press: () => camera.reset(), absent: settings.locked },
      facts: { label: 'Facts', icon: 'facts', panel: () => facts.render(figures, host.stats!) },
      save: { label: 'Save a picture', icon: 'save', panel: () => save.render(figures.name) },
      fullScreen: {
        label: isFull ? 'Exit full screen' : 'Full screen',
        icon: isFull ? 'shrink' : 'enlarge',
        press: () => (isFull ? page.exitFullscreen() : host.requestFullscreen()).catch(() => {}),
        absent: !page.fullscreenEnabled,
      },
    };
  };
}
