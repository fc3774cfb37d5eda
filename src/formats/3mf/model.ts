import { MeshError } from '../../geometry/mesh-error.js';
import type { Unit } from '../../geometry/mesh.js';
import type { Matrix } from '../assembly/tree.js';
import { meshReader, type MeshElement } from './mesh-element.js';
import { propertyHandlers, type Color, type PropertyGroup } from './properties.js';
import { curaHandlers } from './slicers.js';
import { readXml, toNumber, toNumbers, type Attributes, type Handlers } from './xml.js';
import type { ZipEntry } from './zip.js';

/** By 3MF's name: ours, and the length in millimetres. */
const UNITS = new Map<string, [Unit, number]>([
  ['micron', ['um', 0.001]],
  ['millimeter', ['mm', 1]],
  ['centimeter', ['cm', 10]],
  ['meter', ['m', 1000]],
  ['inch', ['in', 25.4]],
  ['foot', ['ft', 304.8]],
]);
const SUPPORTED =
  /^http:\/\/schemas\.microsoft\.com\/3dmanufacturing\/(core|material|production|trianglesets)\//;

/** A build item or a component. */
export interface Reference {
  id: number;
  /** The part that holds the object, where it is another. */
  path?: string;
  matrix?: Matrix;
}

export interface ModelObject {
  model: Model;
  id: number;
  name?: string;
  /** The property of triangles that give none. NaN where there is none. */
  pid: number;
  pindex: number;
  /** The colour where neither gives one. */
  fallback?: Color;
  mesh?: MeshElement;
  components: Reference[];
  /** A slicer's modifier or support blocker, which is not printed. */
  isModifier?: boolean;
}

/** One model part. Ids are its own: another part may use the same. */
export interface Model {
  name: string;
  unit: Unit;
  millimetres: number;
  objects: Map<number, ModelObject>;
  groups: Map<number, PropertyGroup>;
  build: Reference[];
}

export function readModel(entry: ZipEntry, openImage: (path: string) => Uint8Array | undefined): Model {
  const model: Model = {
    name: entry.name,
    unit: 'mm',
    millimetres: 1,
    objects: new Map(),
    groups: new Map(),
    build: [],
  };
  const readMeshElement = meshReader();

  function object({ id, name, pid, pindex = '0' }: Attributes): Handlers {
    const made: ModelObject = {
      model,
      id: toNumber(id, 'id'),
      name,
      pid: Number(pid),
      pindex: Number(pindex),
      components: [],
    };
    model.objects.set(made.id, made);
    return {
      elements: {
        mesh: () => readMeshElement((mesh) => (made.mesh = mesh)),
        components: () => references('component', made.components),
        metadatagroup: () => curaHandlers(() => (made.isModifier = true)),
      },
    };
  }

  function root(attributes: Attributes): Handlers {
    checkExtensions(attributes);
    const unit = UNITS.get(attributes.unit?.trim().toLowerCase() || 'millimeter');
    if (!unit) {
      throw new MeshError(
        'invalid',
        `unit "${attributes.unit}" is not one of ${[...UNITS.keys()].join(', ')}`,
      );
    }
    [model.unit, model.millimetres] = unit;
    const resources = { elements: { object, ...propertyHandlers(model.groups, openImage) } };
    return { elements: { resources: () => resources, build: () => references('item', model.build) } };
  }

  readXml(entry, { elements: { model: root } });
  return model;
}

function checkExtensions(attributes: Attributes) {
  for (const prefix of attributes.requiredextensions?.match(/\S+/g) ?? []) {
    const namespace = attributes[`xmlns:${prefix}`] ?? prefix;
    if (!SUPPORTED.test(namespace)) {
      throw new MeshError('unsupported', `the required extension ${namespace} is not supported`);
    }
  }
}

function references(element: string, list: Reference[]): Handlers {
  const add = (attributes: Attributes) => {
    const { objectid, transform } = attributes;
    const pathName = Object.keys(attributes).find((name) => name.endsWith(':path'));
    list.push({
      id: toNumber(objectid, 'objectid'),
      path: pathName && attributes[pathName],
      matrix: transform?.trim() ? toMatrix(transform) : undefined,
    });
  };
  return { elements: { [element]: add } };
}

/** 3MF gives the images of the three axes, then the translation. */
function toMatrix(transform: string): Matrix {
  const m = toNumbers(transform, 'transform');
  if (m.length !== 12) throw new MeshError('invalid', `transform has ${m.length} numbers, but needs 12`);
  return [m[0], m[1], m[2], 0, m[3], m[4], m[5], 0, m[6], m[7], m[8], 0, m[9], m[10], m[11], 1];
}
