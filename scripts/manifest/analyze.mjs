import { create, ts } from '@custom-elements-manifest/analyzer';
import { readFileSync } from 'node:fs';
import { attributeTables } from './attribute-tables.mjs';

const SOURCE = 'src/element/mesh-view.ts';
const ENTRY = 'dist/lib/index.js';

/** An analyzer plugin that keeps what a page may use, and says that it comes from the package's entry point. */
function publicElement() {
  return {
    name: 'public-element',
    packageLinkPhase({ customElementsManifest: manifest }) {
      const [module] = manifest.modules;
      const element = module.declarations.find(({ tagName }) => tagName);
      element.members = element.members.filter(({ name, privacy }) => !privacy && !name.startsWith('#'));
      // The analyzer takes the argument of any `new …Event()` for an event's name.
      element.events = element.events.filter(({ description }) => description);
      const declaration = { name: element.name, module: ENTRY };
      module.path = ENTRY;
      module.declarations = [element];
      module.exports = [
        { kind: 'js', name: element.name, declaration },
        { kind: 'custom-element-definition', name: element.tagName, declaration },
      ];
    },
  };
}

/** The manifest that the source calls for. */
export function analyze() {
  const source = ts.createSourceFile(SOURCE, readFileSync(SOURCE, 'utf8'), ts.ScriptTarget.ES2022, true);
  return create({ modules: [source], plugins: [publicElement(), attributeTables()] });
}
