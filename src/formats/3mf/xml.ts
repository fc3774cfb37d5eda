import { SaxesParser } from 'saxes';
import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import type { ZipEntry } from './zip.js';

export type Attributes = Record<string, string | undefined>;

/**
 * What to do at each element, by its name without a prefix. A handler may return the handlers for what
 * lies inside; the contents of any other element are skipped.
 */
export interface Handlers {
  elements?: Record<string, ((attributes: Attributes) => Handlers | void) | undefined>;
  text?: (text: string) => void;
  close?: () => void;
  /** A shortcut for the elements that come by the million. Any other spelling of them goes to `elements`. */
  row?: Row;
}

export interface Row {
  /** From `rowPattern`. */
  pattern: RegExp;
  take: (first: string, second: string, third: string) => void;
}

/** Matches an empty element with just these three numbers, as exporters write it, and a line break before it. */
export function rowPattern(element: string, attributes: [string, string, string]): RegExp {
  const numbers = attributes.map((name) => ` ${name}="([-+.\\deE]+)"`).join('');
  return new RegExp(`(\\r?\\n)?[ \\t]*<${element}${numbers} ?/>`, 'y');
}

/** The parser holds a tag or comment whole, so one that never ends must be cut off. */
const LONGEST_GAP = 16 * 2 ** 20;
const LARGEST_FLOAT = 3.4e38;
const SKIP: Handlers = {};

/** Streams a part through its handlers. Their errors, and the parser's, get the part's name and the line. */
export function readXml(entry: ZipEntry, root: Handlers): void {
  const parser = new SaxesParser();
  const open = [root];
  let current = root;
  let gap = 0;
  let isAfterTag = false;

  const enter = (handlers: Handlers) => {
    // The parser gathers text only while someone listens.
    if (handlers.text) parser.on('text', handlers.text);
    else if (current.text) parser.off('text');
    current = handlers;
    isAfterTag = true;
  };
  parser.on('opentag', ({ name, attributes }) => {
    gap = 0;
    checkLimit('levels of nesting', open.length);
    const { elements } = current;
    const localName = name.slice(name.indexOf(':') + 1);
    const inside = elements && Object.hasOwn(elements, localName) && elements[localName]!(attributes);
    open.push(inside || SKIP);
    enter(inside || SKIP);
  });
  parser.on('closetag', () => {
    open.pop()!.close?.();
    enter(open[open.length - 1]);
  });
  parser.on('error', ({ message }) => {
    throw new MeshError('syntax', message.replace(/^\d+:\d+: |\.$/g, ''));
  });

  /** Takes the rows from `at` on, past the parser, and returns where they end. */
  const takeRows = ({ pattern, take }: Row, text: string, at: number) => {
    pattern.lastIndex = at;
    for (let match; (match = pattern.exec(text)); at = pattern.lastIndex) {
      if (match[1]) parser.line++;
      take(match[2], match[3], match[4]);
      gap = 0;
    }
    return at;
  };
  /** The parser gets a tag at a time, since only right after one is it surely outside a comment or a value. */
  const feed = (text: string) => {
    for (let at = 0, end; at < text.length; at = end) {
      if (isAfterTag && current.row) at = takeRows(current.row, text, at);
      end = text.indexOf('>', at) + 1 || text.length;
      isAfterTag = false;
      parser.write(text.slice(at, end));
    }
  };
  const withPlace = (parse: () => unknown) => {
    try {
      parse();
    } catch (error) {
      if (!(error instanceof MeshError)) throw error;
      throw new MeshError(error.code, `${entry.name}, line ${parser.line}: ${error.message}`);
    }
  };
  const decoder = new TextDecoder();
  entry.stream((chunk) => {
    if (gap > LONGEST_GAP)
      throw new MeshError('limit', `${entry.name} is over the limit of 16 MiB between two tags`);
    gap += chunk.length;
    withPlace(() => feed(decoder.decode(chunk, { stream: true })));
  });
  if (entry.size === 0) throw new MeshError('empty', `${entry.name} is empty`);
  if (open.length > 1) throw new MeshError('truncated', `${entry.name} is truncated at line ${parser.line}`);
  withPlace(() => parser.close());
}

/** An attribute's number. Exporters under some locales write a decimal comma. */
export function toNumber(text: string | undefined, what: string): number {
  const value = Number(text);
  if (Math.abs(value) < LARGEST_FLOAT && (value !== 0 || text!.trim())) return value;
  if (text && /^[^.,]*,[^.,]*$/.test(text)) return toNumber(text.replace(',', '.'), what);
  const found = text === undefined ? 'it is missing' : `found "${text.slice(0, 40)}"`;
  throw new MeshError('syntax', `expected a number for ${what}, but ${found}`);
}

export function toNumbers(text: string | undefined, what: string): number[] {
  return text?.match(/\S+/g)?.map((word) => toNumber(word, what)) ?? [];
}
