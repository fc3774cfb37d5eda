import { describe, NOTICE, settingsOf } from './element.mjs';

const pascalCase = (name) => name.replace(/(?:^|-)(\w)/g, (match, letter) => letter.toUpperCase());

/** The body of an interface, with a documented line for each item. */
const body = (items, line) =>
  `{\n${items.map((item) => `  /** ${describe(item)} */\n  ${line(item)};\n`).join('')}}`;

/** The element's own types: its events, and its place among the DOM's tags. */
export function tagTypes({ tagName, events }) {
  return `// ${NOTICE}
import type { MeshErrorEvent, PickEvent } from './events.js';
import type { MeshView } from './mesh-view.js';

export interface MeshViewEvents ${body(events, ({ name, type }) => `'${name}': ${type.text}`)}

export interface MeshViewEventMap extends Omit<HTMLElementEventMap, keyof MeshViewEvents>, MeshViewEvents {}

declare global {
  interface HTMLElementTagNameMap {
    '${tagName}': MeshView;
  }
}
`;
}

/** How each framework names a setting and a listener, and where it looks a tag up. */
const FRAMEWORKS = {
  // React 19 listens to whatever follows `on`, as it is written. Its own onLoad never fires on a custom element.
  jsx: {
    imports: "import type { DetailedHTMLProps, HTMLAttributes } from 'react';",
    listener: (event) => `on${event}`,
    declare: (tag) => `
type Native = Omit<DetailedHTMLProps<HTMLAttributes<MeshView>, MeshView>, 'onLoad' | 'onError' | 'onProgress'>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      '${tag}': Omit<Native, keyof Own> & Own;
    }
  }
}`,
  },
  // Vue's checker looks a hyphenated attribute up in camelCase, and Vue itself takes both.
  vue: {
    imports: "import type { HTMLAttributes, PublicProps } from 'vue';",
    alsoProperties: true,
    listener: (event) => `on${pascalCase(event)}`,
    declare: (tag) => `
declare module 'vue' {
  interface GlobalComponents {
    '${tag}': new () => MeshView & { $props: Omit<HTMLAttributes, keyof Own> & Own & PublicProps };
  }
}`,
  },
  svelte: {
    imports: "import type { HTMLAttributes } from 'svelte/elements';",
    listener: (event) => `on${event}`,
    declare: (tag) => `
declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    '${tag}': Omit<HTMLAttributes<MeshView>, keyof Own> & Own;
  }
}`,
  },
};

function declarations(element, { imports, alsoProperties, listener, declare }) {
  const settings = settingsOf(element).flatMap((setting) => {
    const names = new Set([setting.attribute ?? setting.name]);
    if (alsoProperties) names.add(setting.name);
    return [...names].map((name) => ({ ...setting, name, text: `${setting.type.text} | null` }));
  });
  const listeners = element.events.map((event) => ({
    ...event,
    name: listener(event.name),
    text: `((event: ${event.type.text} & { currentTarget: MeshView }) => unknown)`,
  }));
  return `// ${NOTICE}
${imports}
import type { Attribute, Mesh, MeshInput } from '../geometry/index.js';
import type { MeshErrorEvent, MeshView, PickEvent } from '../index.js';

export { MeshError } from '../geometry/index.js';

interface Own ${body([...settings, ...listeners], ({ name, text }) => `'${name}'?: ${text} | undefined`)}
${declare(element.tagName)}
`;
}

/** The files behind `mesh-view/jsx`, `mesh-view/vue` and `mesh-view/svelte`, by path. */
export function frameworkTypes(element) {
  return Object.fromEntries(
    Object.entries(FRAMEWORKS).flatMap(([name, framework]) => [
      [`dist/types/frameworks/${name}.d.ts`, declarations(element, framework)],
      [`dist/lib/frameworks/${name}.js`, "export { MeshError } from '../geometry/index.js';\n"],
    ]),
  );
}
