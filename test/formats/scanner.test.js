import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Scanner } from '../../src/formats/scanner.js';
import { assertRefused, BOX_OF_TRIANGLES, cornerCoordinates, join, read, toText } from './reading.js';
import { writeObj } from './write-obj.js';
import { writeOff } from './write-off.js';
import { writePly } from './write-ply.js';
import { writeStl } from './write-stl.js';

const WRITERS = {
  STL: (mesh, digits) => writeStl(mesh, { ascii: true, digits }),
  OBJ: (mesh, digits) => writeObj(mesh, { digits }),
  PLY: (mesh, digits) => writePly(mesh, { encoding: 'ascii', digits }),
  OFF: (mesh, digits) => writeOff(mesh, { digits }),
};

/** The box with coordinates of 0.5, 2.5, 3.5 and 4.5, which no other number in a file resembles. */
const SHIFTED = { ...BOX_OF_TRIANGLES, positions: BOX_OF_TRIANGLES.positions.map((x) => x + 0.5) };

const WAYS_OF_SAVING = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no last line break': (text) => text.trimEnd(),
  'a byte-order mark': (text) => `\ufeff${text}`,
  tabs: (text) => text.replaceAll(' ', '\t'),
  'no-break spaces before numbers': (text) => text.replace(/ (?=\d\.5)/g, '\u00a0'),
  'indents and blank lines': (text) => `\n${text.replaceAll('\n', '  \n\n\t ')}`,
  'the other letter case': (text) => (text.startsWith('OFF') ? text.toLowerCase() : text.toUpperCase()),
  'comments in any script': (text) => text.replace(/(?<=\.5)\n/g, ' # pièce 箱\n'),
  'continued lines': (text) => text.replaceAll('.5 ', '.5 \\\r\n '),
  'decimal commas': (text) => text.replaceAll('.5', ',5'),
  'signs and exponents': (text) => text.replace(/(\d)\.5/g, '+.$15E+001'),
  'an end-of-file mark': (text) => `${text}\x1a`,
  'zeros at the end': (text) => text + '\0'.repeat(100),
};

const numberIn = (text) => new Scanner(join(text)).number();

describe('a number', () => {
  it('may be spelled in any of the ways that C and spreadsheets do', () => {
    const spellings = {
      '+2.': 2,
      '.3e1': 3,
      '-1,5': -1.5,
      '1E-003': 0.001,
      '007': 7,
      '1e-400': 0,
      '-.5e+2': -50,
    };
    for (const [text, value] of Object.entries(spellings)) assert.equal(numberIn(text), value, text);
    for (const text of ['nan', '-NaN(ind)', '1.#QNAN0', '-1.#IND00', 'inf'])
      assert.equal(numberIn(text), NaN);
  });

  it('agrees with the platform to within rounding', () => {
    const spell = fc.constantFrom(
      String,
      (x) => x.toExponential(25),
      (x) => x.toFixed(60),
    );
    const agrees = (x, spell) => {
      const exact = Number(spell(x));
      return Math.abs(numberIn(spell(x)) - exact) <= 1e-14 * Math.abs(exact);
    };
    const doubles = fc.oneof(
      fc.float({ noNaN: true, noDefaultInfinity: true }),
      fc.integer().map((n) => n / 1e5),
    );
    fc.assert(fc.property(doubles, spell, agrees), {
      seed: 1,
      numRuns: Number(process.env.FUZZ_RUNS ?? 2000),
    });
  });

  it('is never half read', () => {
    for (const text of ['1.2.3', '1,234.5', '1e', '12mm', '-', '0x10', '−1', 'information']) {
      assert.throws(() => numberIn(`${text}\n`), {
        code: 'syntax',
        message: `line 1: expected a number, but found "${text}"`,
      });
    }
  });
});

for (const [format, write] of Object.entries(WRITERS)) {
  describe(`${format} as text`, () => {
    const clean = toText(write(SHIFTED));

    for (const [way, save] of Object.entries(WAYS_OF_SAVING)) {
      it(`gives the same mesh with ${way}`, async () => {
        assert.notEqual(save(clean), clean);
        assert.deepEqual(await read(save(clean)), await read(clean));
      });
    }

    it('keeps the millimetres of survey coordinates, on a site of any width', async () => {
      for (const scale of [0.001, 2000.001]) {
        const positions = Float64Array.from(
          SHIFTED.positions,
          (x, i) => [512345.25, 5412345.125, 300][i % 3] + scale * x,
        );
        const site = { ...SHIFTED, positions };
        const found = cornerCoordinates(await read(write(site, 15)));
        cornerCoordinates(site).forEach((x, i) =>
          assert.ok(Math.abs(found[i] - x) < 5e-4 * Math.min(1, 10 * scale)),
        );
      }
    });

    it('gives the line of a word where a number belongs, under any line ending', async () => {
      const line = clean.slice(0, clean.indexOf('3.5')).split('\n').length;
      for (const ending of ['\n', '\r\n', '\r']) {
        const file = clean.replace('3.5', 'three').replaceAll('\n', ending);
        await assertRefused(
          file,
          'syntax',
          new RegExp(`^line ${line}: expected a number, but found "three"`),
        );
      }
    });

    it('refuses a coordinate that is not finite', async () => {
      for (const word of ['nan', '1e39', '9'.repeat(400)]) {
        await assert.rejects(read(clean.replace('3.5', word)), { name: 'MeshError', message: /finite/ });
      }
    });
  });
}
