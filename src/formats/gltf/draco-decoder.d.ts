// draco-decoder.js is written by scripts/vendor-draco.mjs.

interface Handle {
  ptr: number;
}

export interface DracoMesh extends Handle {
  num_faces(): number;
  num_points(): number;
}

export interface DracoAttribute extends Handle {
  num_components(): number;
}

export interface DracoModule extends Record<`DT_${string}`, number> {
  HEAPU8: Uint8Array;
  Mesh: new () => DracoMesh;
  DecoderBuffer: new () => Handle & { Init(pointer: number, length: number): void };
  Decoder: new () => Handle & {
    DecodeBufferToMesh(buffer: Handle, mesh: DracoMesh): { ok(): boolean; error_msg(): string };
    GetAttributeByUniqueId(mesh: DracoMesh, id: number): DracoAttribute;
    GetTrianglesUInt32Array(mesh: DracoMesh, length: number, pointer: number): boolean;
    GetAttributeDataArrayForAllPoints(
      mesh: DracoMesh,
      attribute: DracoAttribute,
      type: number,
      length: number,
      pointer: number,
    ): boolean;
  };
  _malloc(length: number): number;
  _free(pointer: number): void;
  destroy(handle: Handle): void;
}

/** A new instance, with a heap of its own. The WebAssembly is compiled once. */
export function createDraco(): Promise<DracoModule>;
