import { extname } from 'node:path';

/** The export of `pages/three-viewer.js` that loads each kind of file. There is none for OFF. */
const THREE_LOADERS = { '.stl': 'stl', '.obj': 'obj', '.ply': 'ply', '.glb': 'glb', '.3mf': 'threeMf' };

const each = (paths, tag) => paths.map(tag).join('');

export const MODEL_VIEWER = '`<model-viewer>`';

/**
 * Each viewer's page for a list of files, where `undefined` stands for a torus. `script` is a file to serve, or
 * `bundle` the source of one. A viewer that cannot show the files gives nothing.
 */
const VIEWERS = {
  ours: (paths, { spin } = {}) => ({
    script: 'dist/mesh-view.min.js',
    // The scan is Y-up in every format.
    body: each(
      paths,
      (path) =>
        `<mesh-view ${path ? `src="/${path}"` : 'shape="torus"'} up="y" ${spin ? 'spin' : ''}></mesh-view>`,
    ),
  }),

  'three.js'(paths, { spin } = {}) {
    const loader = paths[0] ? THREE_LOADERS[extname(paths[0])] : 'torus';
    return (
      loader && {
        bundle: `import { show, ${loader} } from './three-viewer.js';
          for (const canvas of document.querySelectorAll('canvas')) show(canvas, ${loader});`,
        body: each(paths, (path) => `<canvas data-src="/${path}" ${spin ? 'data-spin' : ''}></canvas>`),
      }
    );
  },

  [MODEL_VIEWER]: (paths) => ({
    script: 'bench/node_modules/@google/model-viewer/dist/model-viewer.min.js',
    body: each(
      paths,
      (path) => `<model-viewer src="/${path}" loading="eager" camera-controls interaction-prompt="none"
        camera-orbit="30deg 65deg auto"><i slot="progress-bar"></i></model-viewer>`,
    ),
  }),

  Online3DViewer: (paths) => ({
    bundle: `import { Init3DViewerElements } from 'online-3d-viewer'; Init3DViewerElements();`,
    body: each(paths, (path) => `<div class="online_3d_viewer" model="/${path}"></div>`),
  }),
};

/** The pages of ours and of the named peers, for the same files. `options` also go to the stage. */
export function pagesOf(peers, paths, options = {}) {
  const pageOf = (name) => {
    const page = VIEWERS[name](paths, options);
    return page && { ...page, ...options };
  };
  return Object.fromEntries(['ours', ...peers].map((name) => [name, pageOf(name)]));
}
