import type { Part } from '../../geometry/mesh.js';
import { toNamedFiles, type NamedFiles } from '../named-files.js';
import type { SideFiles } from '../reader.js';
import { decodeText } from '../scanner.js';

export interface Material {
  look: Pick<Part, 'color' | 'texture'>;
  /** The options of `map_Kd`, as written. */
  mapOptions: string;
}

/** A material's statements by keyword in lower case, and the folder of its file. */
type Statements = Partial<Record<string, string>>;

/** An option takes up to three numbers or one word. The rest of the line is a path, spaces and all. */
const MAP_OPTIONS = /^(-\w+((\s+[-+.,\d][-+.,\de]*(?=\s)){1,3}|\s+\w+)\s+)*/i;

/** The materials that are both wanted and found. Only their textures are opened. */
export async function readMtl(
  libraries: Set<string>,
  wanted: Set<string>,
  sideFiles: SideFiles,
): Promise<Map<string, Material>> {
  const open = toNamedFiles(sideFiles);
  const defined = new Map<string, Statements>();
  // Spaces part several libraries, but may stand in one's name too.
  for (const path of [...libraries].flatMap((line) => line.split(/(?<=\.mtl"?)\s+/i))) {
    const file = await open(path);
    if (!file) continue;
    const folder = file.name.slice(0, file.name.lastIndexOf('/') + 1);
    let statements: Statements = {};
    for (const [, keyword, value] of decodeText(file.bytes).matchAll(/(\w+)(.*)|#.*/g)) {
      if (/^newmtl$/i.test(keyword)) defined.set(value.trim(), (statements = { folder }));
      else if (keyword) statements[keyword.toLowerCase()] ??= value.trim();
    }
  }
  const used = [...defined].filter(([name]) => wanted.has(name));
  return new Map(
    await Promise.all(
      used.map(async ([name, statements]) => [name, await toMaterial(statements, open)] as const),
    ),
  );
}

async function toMaterial(
  { kd, d, tr, map_kd: map = '', folder }: Statements,
  open: NamedFiles,
): Promise<Material> {
  const [mapOptions] = MAP_OPTIONS.exec(map)!;
  const texture = await open(map.slice(mapOptions.length), folder);
  // Exporters mix up `d` and its opposite `Tr`, so "invisible" is taken to mean opaque.
  const alpha = (fractions(d)[0] ?? 1 - fractions(tr)[0]) || 1;
  // As in Blender, a map replaces `Kd`, which Maya then writes as black.
  const [red, green = red, blue = red] = texture ? [1] : fractions(kd);
  const hasColor = map ? (texture ?? red + green + blue) : red >= 0;
  const look: Material['look'] = texture ? { texture } : {};
  if (hasColor) look.color = [red, green, blue, alpha];
  else if (alpha < 1) look.color = [0.8, 0.8, 0.8, alpha];
  return { look, mapOptions };
}

function fractions(text = ''): number[] {
  return numbersIn(text).map((number) => Math.min(Math.max(number, 0), 1));
}

export function numbersIn(text: string): number[] {
  return text.split('#')[0].replaceAll(',', '.').split(/\s+/).map(parseFloat).filter(isFinite);
}
