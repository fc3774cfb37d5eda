// npm runs this after an install in the checkout, and when another project installs the package from git.
// Only the second needs `dist`; the first needs the one generated source file, for editors and Node's tests.
import { relative } from 'node:path';

const fromOutside = relative('.', process.env.INIT_CWD ?? '.').startsWith('..');
await import(fromOutside ? './build.mjs' : './vendor-draco.mjs');
