export type MeshErrorCode =
  'network' | 'empty' | 'truncated' | 'syntax' | 'unsupported' | 'limit' | 'invalid' | 'memory';

/** Why a mesh could not be read, built or shown. The message names the file and the cause. */
export class MeshError extends Error {
  override name = 'MeshError';

  constructor(
    readonly code: MeshErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Any failure as a `MeshError`, also one from a worker or from another copy of this module. */
export function toMeshError(error: unknown): MeshError {
  if (error instanceof MeshError) return error;
  const { name, code, message = String(error) } = Object(error) as Partial<MeshError>;
  if (name === 'MeshError' && code) return new MeshError(code, message);
  // Engines share no type for a failed allocation, nor browsers for a failed import.
  if (/alloc|memory|array (buffer )?length/i.test(message)) {
    return new MeshError('memory', `out of memory (${message})`);
  }
  return new MeshError(/import|chunk/i.test(message) ? 'network' : 'invalid', message);
}
