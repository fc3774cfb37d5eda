import { triangleCount, type Attribute } from '../geometry/mesh.js';
import { renumber } from '../geometry/weld.js';
import type { Model } from './model.js';
import type { Color } from './scene.js';
import { shadingNormals, type NormalOptions } from './shading-normals.js';
import { splitVertices, toChannel, type Channel } from './split.js';
import type { Field, ValuesSource } from './values.js';

/** The settings that change a surface's buffers. */
export interface SurfaceOptions extends NormalOptions {
  rainbow: boolean;
  /** Whether a texture from outside the mesh needs its UVs. */
  textured: boolean;
  values?: ValuesSource;
}

/** Consecutive triangles that one call draws. */
export interface Run {
  first: number;
  count: number;
  /** The part whose texture and alpha rule they have. */
  part?: number;
  /** Multiplies their colours. */
  tint?: Color;
  /** Whether some of their colours are see-through. */
  translucent?: boolean;
}

export interface Triangles {
  indices: Uint32Array;
  runs: Run[];
}

type ChannelName = 'normal' | 'color' | 'uv' | 'value';

/** A model ready for the GPU: interleaved vertices, and triangles in the order of their faces. */
export interface Surface extends Triangles {
  /** Three floats in unit space, then the channels. */
  vertices: Float32Array;
  /** In 32-bit words, like the offsets in `layout`. */
  stride: number;
  layout: Partial<Record<ChannelName, number>>;
  /** In a point cloud, the usual distance between neighbours. */
  spacing?: number;
  field?: Field;
  /** Why `values` draws nothing. */
  warning?: string;
}

export async function buildSurface(model: Model, options: SurfaceOptions): Promise<Surface> {
  const { mesh, corners } = model;
  const isCloud = !mesh.indices.length;
  const { colors, runs = [{ first: 0, count: triangleCount(mesh) }] } =
    options.rainbow || mesh.colors || mesh.parts
      ? await (await import('./paint.js')).paint(model, options.rainbow)
      : {};
  const { values, ...legend } = options.values
    ? (await import('./values.js')).findValues(mesh, options.values)
    : {};
  const spacing = isCloud ? (await import('./spacing.js')).pointSpacing(model) : undefined;

  const channel = (attribute: Attribute<ArrayBufferView> | undefined, size: number) =>
    attribute && toChannel(mesh, attribute, size);
  const textured = options.textured || mesh.parts?.some((part) => part.texture);
  const channels = Object.entries({
    normal: shadingNormals(mesh, options),
    color: channel(colors, 1),
    uv: channel(textured ? mesh.uvs : undefined, 2),
    value: channel(values, 1),
  }).filter((entry): entry is [ChannelName, Channel] => !!entry[1]);

  const { ofCorner, samples } = splitVertices(
    mesh,
    channels.map((entry) => entry[1]),
  );
  const layout: Surface['layout'] = {};
  let stride = 3;
  for (const [name, { size }] of channels) {
    layout[name] = stride;
    stride += size;
  }
  const vertices = unitPositions(model, samples, stride);
  const words = new Int32Array(vertices.buffer);
  for (const [name, source] of channels)
    copyChannel(source, isCloud, samples, words.subarray(layout[name]), stride);
  return {
    vertices,
    stride,
    layout,
    indices: corners ? renumber(corners, ofCorner) : ofCorner,
    runs,
    spacing,
    ...legend,
  };
}

function unitPositions({ mesh, center, radius }: Model, samples: Int32Array, stride: number): Float32Array {
  const { positions, indices } = mesh;
  const [cx, cy, cz] = center;
  const scale = 1 / radius;
  const vertices = new Float32Array(samples.length * stride);
  for (let i = 0; i < samples.length; i++) {
    const from = 3 * (3 * i < positions.length ? i : indices[samples[i]]);
    vertices[i * stride] = (positions[from] - cx) * scale;
    vertices[i * stride + 1] = (positions[from + 1] - cy) * scale;
    vertices[i * stride + 2] = (positions[from + 2] - cz) * scale;
  }
  return vertices;
}

function copyChannel(
  channel: Channel,
  isCloud: boolean,
  samples: Int32Array,
  to: Int32Array,
  stride: number,
): void {
  const { words, size, ofCorner } = channel;
  for (let i = 0; i < samples.length; i++) {
    const corner = samples[i];
    if (corner < 0 && !isCloud) continue;
    const from = size * (isCloud ? i : ofCorner ? ofCorner[corner] : corner);
    for (let word = 0; word < size; word++) to[i * stride + word] = words[from + word];
  }
}
