import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';

const source = (id) => id.endsWith('.ts');

function walk(node, visit) {
  if (!node || typeof node !== 'object') return;
  visit(node);
  for (const child of Object.values(node)) walk(child, visit);
}

/** Squeezes the `glsl`, `css` and `html` templates, which a JavaScript minifier leaves alone. */
export function minifyTemplates() {
  const squeeze = {
    glsl: (text) =>
      text
        .replace(/\/\/.*/g, '')
        .split('\n')
        .map((line) => (line.trim().startsWith('#') ? `\0${line.trim()}\0` : line))
        .join(' ')
        .replace(/\s+/g, ' ')
        .replace(/ ?([-+*/=<>(){}[\],;?:&|%!\0]) ?/g, '$1')
        .replace(/\0+/g, '\n'),
    css: (text) =>
      text
        .replace(/\/\*.*?\*\//gs, '')
        .replace(/\s+/g, ' ')
        .replace(/ ?([{};,]) ?|(:) /g, '$1$2')
        .replaceAll(';}', '}'),
    html: (text) => text.replace(/(?<=>|^)\s*\n\s*|\s*\n\s*(?=<|>|$)/g, '').replace(/\s*\n\s*/g, ' '),
  };
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (!source(id)) return null;
      const edits = [];
      walk(this.parse(code), (node) => {
        const tag = node.type === 'TaggedTemplateExpression' && node.tag.name;
        if (Object.hasOwn(squeeze, tag)) {
          const { quasis } = node.quasi;
          const parts = squeeze[tag](quasis.map((part) => part.value.raw).join('\x01')).split('\x01');
          quasis.forEach(({ start, end }, i) => edits.push({ start, end, text: parts[i] }));
        }
      });
      edits.sort((a, b) => b.start - a.start);
      return edits.reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);
    },
  };
}

/** Makes the `import()` of a reader start on the chunks that it imports too, which saves a round trip before the first picture. */
export function importTogether() {
  return {
    name: 'import-together',
    renderDynamicImport({ targetChunk, getTargetChunkImports }) {
      // The script and `files` are on their way already.
      const others = targetChunk?.name.startsWith('read-')
        ? getTargetChunkImports().filter(({ chunk }) => !['index', 'files'].includes(chunk.name))
        : [];
      if (!others.length) return null;
      const starts = others.map((other) => `,import(${other.resolvedImportPath})`).join('');
      return { left: 'Promise.all([import(', right: `)${starts}]).then(all=>all[0])` };
    },
  };
}

/** A module goes whole into one chunk. With a copy of gl-matrix for each importer, no page pays for another's functions. */
export function copyGlMatrix() {
  return {
    name: 'copy-gl-matrix',
    async resolveId(name, importer = '') {
      const [path, copy] = importer.split('?copy=');
      if (name !== 'gl-matrix' && (!copy || name === './common.js')) return null;
      const { id } = await this.resolve(name, path);
      return { id: `${id}?copy=${copy ?? encodeURIComponent(importer)}.js`, moduleSideEffects: false };
    },
    load: (id) => (id.includes('?copy=') ? readFileSync(id.split('?copy=')[0], 'utf8') : null),
  };
}

/** Writes `gl.BLEND` as the number that the specification fixes, which TypeScript's DOM types hold. */
export function inlineGlConstants() {
  const types = readFileSync(createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts'), 'utf8');
  const start = types.indexOf('\ninterface WebGL2RenderingContextBase');
  const constants = new Map(
    Array.from(types.slice(start).matchAll(/readonly ([A-Z]\w+): (0x\w+|\d+);/g), (found) => found.slice(1)),
  );
  const inline = (use, name) => constants.get(name) ?? use;
  return {
    name: 'inline-gl-constants',
    transform: (code, id) => (source(id) ? code.replace(/(?:this\.)?\bgl\.([A-Z]\w+)/g, inline) : null),
  };
}

/** `let` is shorter than `const`, and one keyword compresses better than two. */
export function constAsLet() {
  return {
    name: 'const-as-let',
    renderChunk(code) {
      const starts = [];
      walk(this.parse(code), (node) => node.kind === 'const' && starts.push(node.start));
      const letters = code.split('');
      for (const start of starts) letters.splice(start, 5, ...'let  ');
      return letters.join('');
    },
  };
}

/** Builds the worker as one more chunk, and points the code that starts it at that chunk's name. */
export function workerChunk() {
  let reference;
  return {
    name: 'worker-chunk',
    buildStart() {
      const after = ['src/index.ts'];
      reference = this.emitFile({
        type: 'chunk',
        id: 'src/jobs/worker.ts',
        implicitlyLoadedAfterOneOf: after,
      });
    },
    renderChunk(code) {
      return code.replace(/(['"])\.\/worker\.js\1/g, `'./${basename(this.getFileName(reference))}'`);
    },
  };
}

/** A classic script has no URL of its own to start a worker from, so its jobs run in place. */
export function withoutWorker() {
  return {
    name: 'without-worker',
    load(id) {
      if (id.endsWith('start-worker.ts')) return 'export const startWorker = async () => undefined;';
      // Levels of detail are made only in a worker.
      return id.endsWith('scene/levels.ts') ? 'export const buildLevels = async () => [];' : null;
    },
  };
}
