import { CR, LF, type Scanner } from '../scanner.js';

export type ScalarType = keyof typeof SIZES;

export interface Property {
  name: string;
  type: ScalarType;
  /** Present on a list: the type of its length. */
  lengthType?: ScalarType;
}

export interface Element {
  name: string;
  count: number;
  properties: Property[];
}

export interface PlyHeader {
  encoding: 'ascii' | 'binary_little_endian' | 'binary_big_endian';
  elements: Element[];
  textureFiles: string[];
}

/** In bytes. The 64-bit integers are not in the specification, but NumPy's users write them. */
export const SIZES = {
  int8: 1,
  uint8: 1,
  int16: 2,
  uint16: 2,
  int32: 4,
  uint32: 4,
  int64: 8,
  uint64: 8,
  float32: 4,
  float64: 8,
};

const C_NAMES: Record<string, ScalarType> = {
  char: 'int8',
  uchar: 'uint8',
  short: 'int16',
  ushort: 'uint16',
  int: 'int32',
  uint: 'uint32',
  float: 'float32',
  double: 'float64',
};

const ENCODINGS = ['ascii', 'binary_little_endian', 'binary_big_endian'] as const;
/** Each costs memory, however few its rows. */
const MOST_PROPERTIES = 4096;

/** Leaves the scanner at the first byte of the body. */
export function readPlyHeader(scanner: Scanner): PlyHeader {
  const { bytes } = scanner;
  const nextKeyword = () => {
    scanner.more();
    return nextWord(scanner).toLowerCase();
  };
  if (nextKeyword() !== 'ply') scanner.fail('a PLY file must begin with "ply"');
  const endsLinesWithCr = bytes[scanner.at] === CR && bytes[scanner.at + 1] !== LF;

  let encoding: PlyHeader['encoding'] | undefined;
  const elements: Element[] = [];
  const textureFiles: string[] = [];
  let propertyCount = 0;
  for (; !(scanner.more() && scanner.accept('end_header')); scanner.skipLine()) {
    const keyword = nextKeyword();
    if (keyword === 'format') {
      const word = nextWord(scanner);
      encoding = ENCODINGS.find((name) => name === word.toLowerCase());
      if (!encoding) scanner.fail(`format "${word}" is not one of ${ENCODINGS.join(', ')}`, 'unsupported');
    } else if (keyword === 'element') elements.push(readElement(scanner));
    else if (keyword === 'property') {
      const element = elements.at(-1) ?? scanner.fail('a property must follow an element');
      element.properties.push(readProperty(scanner));
      if (++propertyCount > MOST_PROPERTIES)
        scanner.fail(`the header is over the limit of ${MOST_PROPERTIES} properties`, 'limit');
    } else if (/^(comment|obj_info)/.test(keyword)) {
      if (scanner.moreOnLine() && scanner.accept('texturefile')) textureFiles.push(scanner.restOfLine());
    } else if (/^[-+.]?\d/.test(keyword)) scanner.fail('expected "end_header" before the data');
  }
  if (!encoding) scanner.fail('the header has no "format" line');

  // A binary body may begin with any byte, so exactly one line break is taken.
  scanner.skipLine();
  if (bytes[scanner.at] === CR) scanner.at++;
  if (bytes[scanner.at] === LF && !(endsLinesWithCr && bytes[scanner.at - 1] === CR)) scanner.at++;
  return { encoding, elements, textureFiles };
}

function readElement(scanner: Scanner): Element {
  const name = nextWord(scanner).toLowerCase();
  const count = nextWord(scanner);
  if (!/^\+?\d+$/.test(count)) scanner.fail(`expected the count of element "${name}", but found "${count}"`);
  return { name, count: Number(count), properties: [] };
}

function readProperty(scanner: Scanner): Property {
  const lengthType = scanner.moreOnLine() && scanner.accept('list') ? readType(scanner) : undefined;
  // CloudCompare's names may hold spaces.
  return { lengthType, type: readType(scanner), name: scanner.restOfLine() };
}

function readType(scanner: Scanner): ScalarType {
  const word = nextWord(scanner).toLowerCase();
  if (Object.hasOwn(C_NAMES, word)) return C_NAMES[word];
  const type = Object.keys(SIZES).find((name) => name === word) as ScalarType | undefined;
  return type ?? scanner.fail(`"${word}" is not a PLY type`);
}

function nextWord(scanner: Scanner): string {
  const word = scanner.word();
  if (scanner.at >= scanner.bytes.length) scanner.truncated('it ends in its header');
  return word.slice(0, 40);
}
