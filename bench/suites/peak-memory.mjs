import { unzipSync } from 'fflate';
import { execSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { FILE_KINDS, scanFile } from '../files.mjs';
import { figure, table, verdict } from '../tables.mjs';

function unpackedSize(path) {
  let size = 0;
  unzipSync(readFileSync(path), { filter: ({ originalSize }) => void (size += originalSize) });
  return size;
}

export default async function ({ inTurns, chosen }) {
  const columns = ['Reader', 'File', 'Mesh', 'Peak, with the file', 'Bound: file + 4 × mesh', 'Met'];
  const row = table('Peak memory of reading 1 million triangles', columns);
  for (const [kind] of chosen(Object.fromEntries(FILE_KINDS.map((kind) => [kind])))) {
    const [small, path] = [await scanFile(kind, 10_000), await scanFile(kind, 1e6)];
    // The `exit` makes the shell fork. On Linux a direct child would inherit this process's peak.
    const command = `"${process.execPath}" --expose-gc bench/read-alone.mjs ${small} ${path} && exit`;
    const { peak, mesh } = (await inTurns({ ours: () => JSON.parse(execSync(command)) })).ours;
    const file = kind === '3MF' ? unpackedSize(path) : statSync(path).size;
    const bound = file + 4 * mesh;
    const sizes = [file, mesh, peak, bound].map((bytes) => figure(bytes / 1e6, 'MB'));
    row(kind === '3MF' ? '3MF, unpacked' : kind, ...sizes, verdict(peak <= bound));
  }
}
