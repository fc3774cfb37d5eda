import { mat4 } from 'gl-matrix';
import { gather } from '../../geometry/attributes.js';
import { MeshError } from '../../geometry/mesh-error.js';
import { assemble } from '../assembly/assemble.js';
import { once } from '../assembly/once.js';
import { group, hierarchy, identity, multiply } from '../assembly/tree.js';
import type { Leaf, Matrix, Node } from '../assembly/tree.js';
import { keepUsedVertices } from '../assembly/used-vertices.js';
import type { Reader } from '../reader.js';
import { readModel, type Model, type ModelObject, type Reference } from './model.js';
import { openPackage } from './package.js';
import { colorOf, paint } from './paint.js';
import type { Color } from './properties.js';
import { printedTriangles, readSettings, type Settings } from './slicers.js';
import { unpackWhole, type ZipEntry } from './zip.js';

/** Reads a 3MF package: the build of its root part, with the objects that it takes from other parts. */
export const read3mf: Reader = async (bytes) => {
  const parts = openPackage(bytes);
  const imageOf = once((entry?: ZipEntry) => entry && unpackWhole(entry));
  const modelOf = once((entry: ZipEntry) => readModel(entry, (path) => imageOf(parts.find(path))));
  const root = modelOf(parts.root);
  const allSettings = readSettings(parts);

  // SolidWorks colours the object that holds a body, and not the body.
  const tinted = once((body: ModelObject) => once((fallback: Color) => ({ ...body, fallback })));

  function follow({ id, path, matrix }: Reference, from: Model, color?: Color): Node {
    const entry = path ? parts.find(path) : undefined;
    if (path && !entry) throw new MeshError('invalid', `object ${id} is in ${path}, which is missing`);
    const model = entry ? modelOf(entry) : from;
    const object = model.objects.get(id);
    if (!object) throw new MeshError('invalid', `object ${id} is used, but ${model.name} does not define it`);
    const scale = model.millimetres / from.millimetres;
    const converted = multiply(matrix, mat4.fromScaling(identity(), [scale, scale, scale]) as Matrix);
    return group([nodeOf(color && object.components.length === 0 ? tinted(object)(color) : object)], {
      matrix: converted,
    });
  }

  const nodeOf = hierarchy<ModelObject>(
    ({ id }) => `object ${id}`,
    (object) => {
      if (object.isModifier) return group([]);
      const settings = object.model === root ? allSettings.get(object.id) : undefined;
      const components = object.components
        .filter(({ id }) => !settings?.hiddenComponents.has(id))
        .map((component) => follow(component, object.model, colorOf(object)));
      return group([...leavesOf(object, settings), ...components]);
    },
  );

  const mesh = await assemble(group(root.build.map((item) => follow(item, root))));
  return { ...mesh, unit: root.unit, up: 'z' };
};

/** The leaf of an object's own mesh, if it has one. */
function leavesOf(object: ModelObject, settings: Settings | undefined): Leaf[] {
  const { mesh } = object;
  if (!mesh?.indices.length) return [];
  const name = object.name ?? settings?.name;
  const triangles = mesh.indices.length / 3;
  const load = () => {
    if (!settings?.hiddenRanges.length) return paint(mesh, object, name);
    const printed = printedTriangles(triangles, settings.hiddenRanges);
    const indices = gather(mesh.indices, 3, printed);
    const properties = mesh.properties && gather(mesh.properties, 4, printed);
    return keepUsedVertices(paint({ ...mesh, indices, properties }, object, name));
  };
  return [{ vertices: mesh.positions.length / 3, triangles, load }];
}
