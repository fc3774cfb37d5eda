import { crc32, deflateRawSync } from 'node:zlib';

/** Little-endian fields, each given as its width in bytes and its value. */
function record(...fields) {
  return Buffer.concat(
    fields.map(([width, value]) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, width)),
  );
}

const OVERFLOW = [4, 0xffffffff];
const VERSION = [2, 45];

/**
 * An archive with every size and offset in ZIP64 records (APPNOTE 4.3 and 4.5.3). A part is its
 * bytes, or `{ packed, size }` to state a size whether it is true or not.
 */
export function writeZip64(parts) {
  const [files, directory] = [[], []];
  let offset = 0;
  for (const [path, part] of Object.entries(parts)) {
    const { packed = deflateRawSync(part), size = part.length } = part;
    const name = Buffer.from(path);
    const crc = part.packed ? 0 : crc32(part);
    const shared = record(VERSION, [2, 0x800], [2, 8], [4, 0], [4, crc], OVERFLOW, OVERFLOW, [
      2,
      name.length,
    ]);
    const sizes = record([8, size], [8, packed.length]);
    const file = [
      record([4, 0x04034b50]),
      shared,
      record([2, 20]),
      name,
      record([2, 1], [2, 16]),
      sizes,
      packed,
    ];
    files.push(Buffer.concat(file));
    directory.push(record([4, 0x02014b50], VERSION), shared, record([2, 28], [2, 0], [8, 0], OVERFLOW), name);
    directory.push(record([2, 1], [2, 24]), sizes, record([8, offset]));
    offset += files.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const count = [8, files.length];
  return Buffer.concat([
    ...files,
    listing,
    record(
      [4, 0x06064b50],
      [8, 44],
      VERSION,
      VERSION,
      [8, 0],
      count,
      count,
      [8, listing.length],
      [8, offset],
    ),
    record([4, 0x07064b50], [4, 0], [8, offset + listing.length], [4, 1]),
    record([4, 0x06054b50], [4, 0], OVERFLOW, OVERFLOW, OVERFLOW, [2, 0]),
  ]);
}
