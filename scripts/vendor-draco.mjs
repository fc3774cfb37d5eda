// Turns draco3dgltf's decoder into one plain ES module with its WebAssembly inside. As published it is
// CommonJS that reads the WebAssembly with `fs` or over the network, which bundlers cannot follow.
import { transform } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const TARGET = new URL('../src/formats/gltf/draco-decoder.js', import.meta.url);

const { resolve } = createRequire(import.meta.url);
const read = (name) => readFileSync(resolve(`draco3dgltf/${name}`));
const { version } = JSON.parse(read('package.json'));

/** Fails where a new release has changed, rather than ship what it meant to cut. */
function cut(text, pattern) {
  if (!pattern.test(text)) throw new Error(`draco3dgltf ${version} no longer contains ${pattern}`);
  return text.replace(pattern, '');
}

let glue = read('draco_decoder_gltf_nodejs.js').toString();
// The choice between Node, page and worker, each with its own way to load a file.
glue = cut(glue, /if\(\w+\)\w+=require\("node:fs"\).*?(?=console\.log\.bind\(console\))/s);
// The CommonJS and AMD exports.
glue = cut(glue, /typeof exports==="object".*$/s);

const module = `${glue}
const WASM = '${read('draco_decoder_gltf.wasm').toString('base64')}';
let compiled;
export async function createDraco() {
  if (!compiled) {
    const text = atob(WASM);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
    compiled = await WebAssembly.compile(bytes);
  }
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, reject);
    DracoDecoderModule({ instantiateWasm, printErr() {} }).then(resolve, reject);
  });
}`;

const { code } = await transform(module, {
  format: 'esm',
  minify: true,
  target: 'es2022',
  // Only the paths that `instantiateWasm` replaces use these.
  define: Object.fromEntries(
    ['__filename', 'fetch', 'globalThis.process', 'globalThis.document'].map((name) => [name, 'undefined']),
  ),
});
const left = /\b(require|eval|Function|fetch|import)\(|\b(process|__dirname|XMLHttpRequest)\b/.exec(
  code.replace(/"[\w+/=]{1000,}"/, ''),
);
if (left) throw new Error(`the Draco decoder still uses ${left[0]}`);

const notice = `/*! @license
 * Draco ${version}, Copyright The Draco Authors, https://github.com/google/draco
 * Licensed under the Apache License, Version 2.0: https://www.apache.org/licenses/LICENSE-2.0
 * Distributed "AS IS", without warranties or conditions of any kind.
 * Changed by mesh-view: made an ES module, with its WebAssembly inside and its file loading removed.
 */
`;
writeFileSync(TARGET, notice + code);
