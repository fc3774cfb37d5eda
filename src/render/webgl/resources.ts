/** Asking for errors waits for the GPU, so it is done only after uploading more bytes than this. */
const LARGE = 1e6;

/** What one element has on the GPU, by the data that it was made from. A picture frees what it did not use. */
export class Resources {
  readonly #entries = new Map<object, { value: unknown; free: () => void }>();
  readonly #used = new Set<object>();

  constructor(readonly gl: WebGL2RenderingContext) {}

  /** Binds the buffer that holds `data`. */
  buffer(target: GLenum, data: Float32Array | Uint32Array): void {
    const { gl } = this;
    const create = () => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, data, gl.STATIC_DRAW);
      return buffer;
    };
    gl.bindBuffer(
      target,
      this.use(data, create, (buffer) => gl.deleteBuffer(buffer)),
    );
  }

  use<Value>(key: object, create: () => Value, free: (value: Value) => void): Value {
    if (!this.#entries.has(key)) {
      // All that is not an array is a picture, which may be of any size.
      const bytes = (key as Partial<ArrayBufferView>).byteLength ?? Infinity;
      const isFull = () => bytes > LARGE && this.gl.getError() === this.gl.OUT_OF_MEMORY;
      // Asking clears any flag that another element has left.
      isFull();
      const value = create();
      this.#entries.set(key, { value, free: () => free(value) });
      if (isFull()) throw new RangeError('the GPU has no memory left for this mesh');
    }
    this.keep(key);
    return this.#entries.get(key)!.value as Value;
  }

  /** Saves from the next sweep what this picture skips but a later one will want. */
  keep(key: object): void {
    this.#used.add(key);
  }

  sweep(all?: boolean): void {
    for (const [key, { free }] of this.#entries) {
      if (!all && this.#used.has(key)) continue;
      free();
      this.#entries.delete(key);
    }
    this.#used.clear();
  }
}
