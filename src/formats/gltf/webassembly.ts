import { MeshError } from '../../geometry/mesh-error.js';

const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** Fails, before a decoder is fetched, where the page does not let WebAssembly compile. */
export async function requireWebAssembly(compression: string): Promise<void> {
  try {
    await WebAssembly.compile(EMPTY_MODULE);
  } catch {
    throw new MeshError(
      'unsupported',
      `${compression} compression needs WebAssembly: allow 'wasm-unsafe-eval' in the content security policy's script-src`,
    );
  }
}
