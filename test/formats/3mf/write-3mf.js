import { zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.microsoft.com/3dmanufacturing';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
const CONTENT_TYPES = `${DECLARATION}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>`;

/** Float32 values are cut to the nine digits that name them exactly. */
export function meshXml({ positions, indices }, triangleAttributes = () => '') {
  const at = (i) => (positions instanceof Float32Array ? Number(positions[i].toPrecision(9)) : positions[i]);
  const lines = ['<mesh>', '<vertices>'];
  for (let i = 0; i < positions.length; i += 3) {
    lines.push(`<vertex x="${at(i)}" y="${at(i + 1)}" z="${at(i + 2)}"/>`);
  }
  lines.push('</vertices>', '<triangles>');
  for (let i = 0; i < indices.length; i += 3) {
    const more = triangleAttributes(i / 3) ?? '';
    lines.push(`<triangle v1="${indices[i]}" v2="${indices[i + 1]}" v3="${indices[i + 2]}" ${more}/>`);
  }
  lines.push('</triangles>', '</mesh>');
  return lines.join('\n');
}

export function modelXml(resources, build = '<item objectid="1"/>', attributes = 'unit="millimeter"') {
  const namespaces = `xmlns="${SCHEMAS}/core/2015/02" xmlns:m="${SCHEMAS}/material/2015/02" xmlns:p="${SCHEMAS}/production/2015/06"`;
  return `${DECLARATION}<model ${attributes} ${namespaces}>\n<resources>${resources}</resources>\n<build>${build}</build>\n</model>\n`;
}

/** The bytes of each part of a package, by name. `others` holds further parts, as text or bytes. */
export function packageParts(model, others = {}, root = '3D/3dmodel.model') {
  const relationships = `${DECLARATION}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Target="/${encodeURI(root)}" Id="rel0" Type="${SCHEMAS}/2013/01/3dmodel"/>
</Relationships>`;
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': relationships,
    [root]: model,
    ...others,
  };
  const toBytes = (part) => (typeof part === 'string' ? new TextEncoder().encode(part) : part);
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, toBytes(part)]));
}

/** Zips parts with a fixed date, so that the same parts give the same bytes. */
export const zipParts = (parts, level = 3) => zipSync(parts, { level, mtime: '2020-01-01T12:00' });

export const writePackage = (model, others, root) => zipParts(packageParts(model, others, root));

/** A 3MF with an object and a build item for each of the given `{ positions, indices }`, all triangles. */
export function write3mf(...meshes) {
  const objects = meshes.map((mesh, i) => `<object id="${i + 1}" type="model">${meshXml(mesh)}</object>`);
  return writePackage(
    modelXml(objects.join('\n'), meshes.map((_, i) => `<item objectid="${i + 1}"/>`).join('')),
  );
}
