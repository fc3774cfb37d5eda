// Slicers save modifiers, negative volumes and support blockers as ordinary triangles, and mark them
// each in its own way. They are not printed, and would hide the model and spoil its size and volume.

import type { Package } from './package.js';
import { readXml, type Attributes, type Handlers } from './xml.js';

/** What a slicer's settings say of one object in the root part. */
export interface Settings {
  name?: string;
  /** Bambu Studio and OrcaSlicer: the ids of components that are not printed. */
  hiddenComponents: Set<number>;
  /** PrusaSlicer and SuperSlicer: the first and last triangles of volumes that are not printed. */
  hiddenRanges: [first: number, last: number][];
}

const SETTINGS_PARTS = ['Metadata/model_settings.config', 'Metadata/Slic3r_PE_model.config'];
const CURA_MODIFIER = /^cura:(anti_overhang|cutting|infill)_mesh$/;

/** The settings of each object, by id. */
export function readSettings({ find }: Package): Map<number, Settings> {
  const all = new Map<number, Settings>();

  function object({ id }: Attributes): Handlers {
    const settings = all.get(Number(id)) ?? { hiddenComponents: new Set(), hiddenRanges: [] };
    all.set(Number(id), settings);
    return {
      elements: {
        metadata({ key, value }) {
          if (key === 'name') settings.name = value;
        },
        part({ id, subtype = 'normal_part' }) {
          if (subtype !== 'normal_part') settings.hiddenComponents.add(Number(id));
        },
        volume({ firstid, lastid }) {
          const metadata = ({ key, value }: Attributes) => {
            const hides = key === 'volume_type' ? value !== 'ModelPart' : key === 'modifier' && value === '1';
            if (hides) settings.hiddenRanges.push([Number(firstid), Number(lastid)]);
          };
          return { elements: { metadata } };
        },
      },
    };
  }

  for (const entry of SETTINGS_PARTS.map(find)) {
    if (entry?.size) readXml(entry, { elements: { config: () => ({ elements: { object } }) } });
  }
  return all;
}

/** The handlers for an object's `<metadatagroup>`, where Cura marks its modifiers. */
export function curaHandlers(markModifier: () => void): Handlers {
  const isTrue: Handlers = { text: (text) => void (/^\s*true\s*$/i.test(text) && markModifier()) };
  return { elements: { metadata: ({ name = '' }) => (CURA_MODIFIER.test(name) ? isTrue : undefined) } };
}

/** The numbers of the triangles that lie in none of the ranges. */
export function printedTriangles(count: number, hidden: Settings['hiddenRanges']): Uint32Array {
  const ranges = hidden.filter(([first, last]) => first <= last).sort(([a], [b]) => a - b);
  const printed = new Uint32Array(count);
  let kept = 0;
  let next = 0;
  for (const [first, last] of [...ranges, [count, count]]) {
    while (next < first && next < count) printed[kept++] = next++;
    next = Math.max(next, last + 1);
  }
  return printed.subarray(0, kept);
}
