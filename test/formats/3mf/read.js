import { read3mf } from '../../../src/formats/3mf/read-3mf.js';
import { assertValidMesh } from '../valid-mesh.js';
import { meshXml, modelXml, writePackage } from './write-3mf.js';

/** Reads a 3MF, and checks that the mesh is sound. */
export async function read(bytes) {
  const mesh = await read3mf(bytes, async () => undefined);
  assertValidMesh(mesh, bytes);
  return mesh;
}

export const readModel = (resources, build, others) => read(writePackage(modelXml(resources, build), others));

export const object = (id, mesh, attributes = '', triangleAttributes = undefined) =>
  `<object id="${id}" ${attributes}>${meshXml(mesh, triangleAttributes)}</object>`;

/** An object with a component for each string of attributes. */
export const holder = (id, components, attributes = '') =>
  `<object id="${id}" ${attributes}><components>${components.map((c) => `<component ${c}/>`).join('')}</components></object>`;
