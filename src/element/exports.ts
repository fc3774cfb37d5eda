import { MeshError } from '../geometry/mesh-error.js';
import type { RayTree } from '../geometry/ray-tree.js';
import { loadPainter, painters } from '../render/painters.js';
import { drawShared, joinShared, leaveShared } from '../render/shared-renderer.js';
import { paintMarks } from '../render/vector/canvas.js';
import { placeLabels } from '../scene/labels.js';
import { legendsOf } from '../scene/legend.js';
import type { Viewer } from './viewer.js';

/** In pixels. One that is left out follows from the element's shape. */
export interface PictureSize {
  width?: number;
  height?: number;
}

export interface BlobOptions extends PictureSize {
  /** A media type that the browser's canvas can write. Default: `image/png`. */
  type?: string;
  /** A CSS colour. Default: none, or white in a JPEG. */
  background?: string;
}

/** Labels and legends keep their size in a picture whose sides are at least this long. */
const ROOMY = 300;

/** No browser makes a larger canvas. */
const MAX_SIDE = 16_384;

/** The size asked for, and the element's own. */
function sizes(viewer: Viewer, { width, height }: PictureSize, density: number): number[] {
  if (!viewer.loading.shown) throw new MeshError('empty', 'the element is empty, so there is no picture');
  const [ownWidth, ownHeight] = viewer.viewport.measure() ?? [400, 300];
  width ??= height === undefined ? ownWidth * density : (height * ownWidth) / ownHeight;
  height ??= (width * ownHeight) / ownWidth;
  const asked = [width, height].map(Math.round);
  if (!asked.every((side) => side >= 1 && side < Infinity)) {
    throw new MeshError('invalid', `a picture cannot be ${width} × ${height} pixels`);
  }
  return [...asked, ownWidth, ownHeight];
}

/** The ray tree, where there are lines or labels for it to hide. */
function raysForLines({ loading: { shown } }: Viewer): Promise<RayTree> | undefined {
  return shown?.figure.overlays.length ? shown.figures.rays() : undefined;
}

export async function toSVG(viewer: Viewer, size: PictureSize): Promise<string> {
  // Taken before any wait, during which the mesh may change.
  const [width, height] = sizes(viewer, size, 1);
  const [scene, title] = [viewer.scene(width, height)!, viewer.label()];
  const [{ writeSVG }, rays] = await Promise.all([import('../render/vector/svg.js'), raysForLines(viewer)]);
  return writeSVG({ ...scene, rays }, title);
}

export async function toBlob(viewer: Viewer, options: BlobOptions): Promise<Blob> {
  const { type = 'image/png', background = type === 'image/jpeg' ? '#fff' : undefined } = options;
  const user = {};
  try {
    const gl = joinShared(user)?.gl;
    const [width, height, ownWidth, ownHeight] = sizes(viewer, options, devicePixelRatio);
    const limit = Math.min(
      MAX_SIDE,
      ...((gl?.getParameter(gl.MAX_VIEWPORT_DIMS) as Int32Array | null) ?? []),
    );
    if (Math.max(width, height) > limit) {
      throw new MeshError(
        'limit',
        `a picture of ${width} × ${height} pixels is over this GPU's limit of ${limit}`,
      );
    }
    // A large picture is the element enlarged, lines and labels included. In a thumbnail they shrink to leave room.
    const ratio = Math.max(
      Math.min(width / ownWidth, height / ownHeight),
      Math.min(width, height, ROOMY) / ROOMY,
    );
    const scene = viewer.scene(width / ratio, height / ratio)!;
    if (!gl) [scene.rays] = await Promise.all([raysForLines(viewer), loadPainter('vector')]);
    // Where the page fetched the script under a query, this chunk has a copy of it that has loaded none of them.
    else await Promise.all((['lines', 'images', 'blend', 'cap'] as const).map(loadPainter));

    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d')!;
    context.fillStyle = '#0000';
    if (background) context.fillStyle = background;
    context.fillRect(0, 0, width, height);
    const drawn = gl
      ? drawShared(user, scene, context)
      : (painters.vector!.drawWithoutWebGL(context, scene), true);
    paintMarks(context, scene, placeLabels(scene));
    for (const { marks, left, top } of legendsOf(scene)) paintMarks(context, scene, marks, left, top);

    const blob = drawn && (await new Promise<Blob | null>((done) => canvas.toBlob(done, type, 0.92)));
    if (!blob) throw new MeshError('memory', `out of memory for a picture of ${width} × ${height} pixels`);
    return blob;
  } finally {
    leaveShared(user);
  }
}
