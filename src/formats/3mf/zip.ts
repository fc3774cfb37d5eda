import { Inflate } from 'fflate';
import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';

const [END, END_64, LOCATOR_64, ENTRY] = [0x06054b50, 0x06064b50, 0x07064b50, 0x02014b50];
const [STORED, DEFLATED] = [0, 8];
/** A 32-bit field that holds this has its value in the ZIP64 record. */
const OVERFLOW = 0xffffffff;
/** Packed bytes inflated at a time. Deflate expands at most 1,032 times, so this bounds the memory. */
const STEP = 4096;
/** A mesh's XML packs about 5 to 30 times, and a zip bomb 1,000. The first bytes may pack as they like. */
const [BEST_RATIO, FIRST_BYTES] = [100, 32 * 2 ** 20];

export interface ZipEntry {
  name: string;
  /** Unpacked, as the directory states it. */
  size: number;
  /** Unpacks the entry piece by piece. A chunk may be a view of the archive. */
  stream(take: (chunk: Uint8Array) => void): void;
}

const damaged = (what: string) => new MeshError('invalid', `the zip is damaged: ${what}`);

/** Lists a ZIP or ZIP64 archive. The limit holds for the sum of the entries that are then unpacked. */
export function listZip(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const inside = (at: number, length: number) => {
    if (at >= 0 && at + length <= bytes.length) return at;
    throw new MeshError('truncated', 'the zip is truncated: its directory points past the end');
  };
  const slice = (at: number, length: number) => bytes.subarray(inside(at, length), at + length);
  const u16 = (at: number) => view.getUint16(inside(at, 2), true);
  const u32 = (at: number) => view.getUint32(inside(at, 4), true);
  const u64 = (at: number) => u32(at) + 2 ** 32 * u32(at + 4);

  // The end record is last, but for a comment of up to 65,535 bytes.
  let end = bytes.length - 22;
  for (const first = Math.max(0, end - 65535); end < first || u32(end) !== END; end--) {
    if (end < first) throw new MeshError('truncated', 'the zip is truncated: its directory is missing');
  }
  const end64 = end >= 20 && u32(end - 20) === LOCATOR_64 ? u64(end - 12) : undefined;
  const is64 = end64 !== undefined && u32(end64) === END_64;
  const count = is64 ? u64(end64 + 32) : u16(end + 10);

  const entries: ZipEntry[] = [];
  const decoder = new TextDecoder();
  let unpacked = 0;
  let allowance = FIRST_BYTES;
  for (let at = is64 ? u64(end64 + 48) : u32(end + 16); entries.length < count;) {
    if (u32(at) !== ENTRY) throw damaged('its directory is shorter than it says');
    const [flags, method] = [u16(at + 8), u16(at + 10)];
    const name = decoder.decode(slice(at + 46, u16(at + 28)));
    let extra = at + 46 + u16(at + 28);
    const extrasEnd = extra + u16(at + 30);
    while (extra + 4 <= extrasEnd && u16(extra) !== 1) extra += 4 + u16(extra + 2);
    let wide = 0;
    const [size, packedSize, header] = [24, 20, 42].map((field) =>
      u32(at + field) === OVERFLOW && extra < extrasEnd ? u64(extra + 4 + 8 * wide++) : u32(at + field),
    );
    at = extrasEnd + u16(at + 32);

    const stream: ZipEntry['stream'] = (take) => {
      checkLimit('bytes', (unpacked += size));
      if (flags & 1) throw new MeshError('unsupported', `${name} is encrypted`);
      if (method !== STORED && method !== DEFLATED) {
        throw new MeshError(
          'unsupported',
          `${name} uses zip method ${method}, where 3MF allows only Deflate`,
        );
      }
      const packed = slice(header + 30 + u16(header + 26) + u16(header + 28), packedSize);
      unpack(packed, method, name, size, (chunk, packedLength) => {
        if ((allowance += BEST_RATIO * packedLength - chunk.length) < 0)
          throw new MeshError(
            'limit',
            `${name} unpacks past the limit of ${BEST_RATIO} times its packed size`,
          );
        take(chunk);
      });
    };
    entries.push({ name, size, stream });
  }
  return entries;
}

function unpack(
  packed: Uint8Array,
  method: number,
  name: string,
  size: number,
  take: (chunk: Uint8Array, packedLength: number) => void,
) {
  let chunk = packed;
  const inflate = new Inflate((inflated) => (chunk = inflated));
  let done = 0;
  let idleSteps = 0;
  for (let at = 0; at < packed.length && done < size; at += STEP) {
    chunk = packed.subarray(at, at + STEP);
    try {
      if (method === DEFLATED) inflate.push(chunk, at + STEP >= packed.length);
    } catch (error) {
      throw damaged(`${name} does not unpack (${(error as Error).message})`);
    }
    if ((done += chunk.length) > size) {
      throw new MeshError('limit', `${name} unpacks past the limit of the ${size} bytes that the zip states`);
    }
    // No block is longer than 64 kB without output. Past the last one, fflate would hoard the rest.
    idleSteps = chunk.length > 0 ? 0 : idleSteps + 1;
    if (idleSteps * STEP > 2 * 65536) break;
    take(chunk, Math.min(STEP, packed.length - at));
  }
  if (done < size)
    throw new MeshError('truncated', `${name} is truncated: it has ${done} of its ${size} bytes`);
}

/** A whole entry, in a buffer of its own. */
export function unpackWhole(entry: ZipEntry): Uint8Array {
  let bytes: Uint8Array | undefined;
  let at = 0;
  entry.stream((chunk) => {
    (bytes ??= new Uint8Array(entry.size)).set(chunk, at);
    at += chunk.length;
  });
  return bytes ?? new Uint8Array();
}
