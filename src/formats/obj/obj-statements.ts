import { checkLimit, LIMITS } from '../../geometry/limits.js';
import { FaceList } from '../face-list.js';
import { NumberList } from '../number-list.js';
import { finiteOrZero, type Scanner } from '../scanner.js';
import { Items } from './items.js';

const SLASH = 47;

/** What holds for the faces from `firstFace` until the next run. */
export interface Run {
  firstFace: number;
  group: string;
  material: string;
}

/** An OBJ file's statements, gathered as they stand. */
export class ObjStatements {
  readonly vertices = new Items('vertex', new NumberList(Float64Array), 3);
  readonly uvs = new Items('texture coordinate', new NumberList(Float32Array), 2);
  readonly normals = new Items('normal', new NumberList(Float32Array), 3);
  /** RGBA per vertex, as far as the last that has a colour. NaN where there is none. */
  readonly colors = new NumberList(Float32Array);
  readonly faces = new FaceList();
  /** Each face's smoothing group, as far as the last that has one. 0 is off. */
  readonly smoothingGroups = new NumberList(Uint32Array);
  readonly runs: Run[] = [{ firstFace: 0, group: '', material: '' }];
  readonly libraries = new Set<string>();
  /** The other keywords that decide what a file without faces is. */
  hasLinesOrPoints = false;
  hasFreeForm = false;

  #smoothingGroup = 0;

  constructor(private readonly scanner: Scanner) {
    while (scanner.more()) {
      if (scanner.accept('v')) this.#readVertex();
      else if (scanner.accept('f')) this.#readFace();
      else if (scanner.accept('vt')) this.#readUv();
      else if (scanner.accept('vn')) this.#readNormal();
      else this.#readOther();
      scanner.skipLine();
    }
    this.vertices.checkReferences(scanner);
    // Exporters refer to normals and UVs that they were told to leave out.
    for (const items of [this.uvs, this.normals]) if (items.count) items.checkReferences(scanner);
  }

  /** `x y z`, then a weight, or a colour with or without alpha. */
  #readVertex(): void {
    const { scanner, vertices, colors } = this;
    for (let axis = 0; axis < 3; axis++) vertices.values.push(scanner.coordinate());
    if (++vertices.count > LIMITS.vertices) checkLimit('vertices', vertices.count);
    if (!scanner.moreOnLine()) return;
    const red = scanner.number();
    if (!scanner.moreOnLine()) return;
    const green = scanner.number();
    if (!scanner.moreOnLine() && scanner.at < scanner.bytes.length) return;
    colors.padTo(4 * vertices.count - 4, NaN);
    colors.push(red);
    colors.push(green);
    colors.push(scanner.number());
    colors.push(scanner.moreOnLine() ? scanner.number() : NaN);
  }

  #readUv(): void {
    const { scanner, uvs } = this;
    uvs.values.push(finiteOrZero(scanner.number()));
    uvs.values.push(1 - (scanner.moreOnLine() ? finiteOrZero(scanner.number()) : 0));
    uvs.count++;
  }

  #readNormal(): void {
    for (let axis = 0; axis < 3; axis++) this.normals.values.push(finiteOrZero(this.scanner.number()));
    this.normals.count++;
  }

  /** Corners are `v`, `v/vt`, `v//vn` or `v/vt/vn`. */
  #readFace(): void {
    const { scanner, faces, vertices, uvs, normals } = this;
    const { bytes } = scanner;
    const first = faces.corners.length;
    let slashes = 0;
    let slashesBefore = 0;
    while (scanner.moreOnLine()) {
      const start = scanner.at;
      const vertex = vertices.readReference(scanner);
      slashesBefore = slashes;
      for (slashes = 0; slashes < 2 && bytes[scanner.at] === SLASH; slashes++) {
        scanner.at++;
        (slashes ? normals : uvs).readCorner(scanner, faces.corners.length);
      }
      if (vertex < 0 || !scanner.endsToken(scanner.at)) {
        scanner.at = start;
        scanner.expected('a vertex number, counted from 1');
      }
      faces.addCorner(vertex);
    }

    const size = faces.corners.length - first;
    const isCut = size < 3 || slashes < slashesBefore || bytes[scanner.at - 1] === SLASH;
    if (isCut && scanner.at === bytes.length) scanner.truncated();
    if (size < 3) {
      // Some exporters write a loose edge as a face.
      for (const list of [faces.corners, uvs, normals]) list.shortenTo(first);
      this.hasLinesOrPoints = true;
      return;
    }
    if (this.#smoothingGroup) {
      this.smoothingGroups.padTo(faces.count, 0);
      this.smoothingGroups.push(this.#smoothingGroup);
    }
    faces.endFace(size);
  }

  #readOther(): void {
    const { scanner } = this;
    if (scanner.accept('s')) {
      const group = scanner.word();
      this.#smoothingGroup = /^on$/i.test(group) ? 1 : parseInt(group) || 0;
    } else if (scanner.accept('g') || scanner.accept('o')) this.#startRun({ group: scanner.restOfLine() });
    else if (scanner.accept('usemtl')) this.#startRun({ material: scanner.restOfLine() });
    else if (scanner.accept('mtllib')) this.libraries.add(scanner.restOfLine());
    else if (scanner.accept('l') || scanner.accept('p')) this.hasLinesOrPoints = true;
    else if (scanner.accept('surf')) this.hasFreeForm = true;
  }

  #startRun(change: Partial<Run>): void {
    const { runs, faces } = this;
    const last = runs[runs.length - 1];
    const run = { ...last, ...change, firstFace: faces.count };
    if (last.firstFace === faces.count) runs[runs.length - 1] = run;
    else if (run.group !== last.group || run.material !== last.material) runs.push(run);
  }
}
