import type { Pass } from './pass.js';

/** Binds the texture made from `key`. The first time, `upload` fills it and may refine its settings. */
export function bindTexture({ gl, resources }: Pass, key: object, filter: GLenum, upload: () => void): void {
  const create = () => {
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    upload();
    return texture;
  };
  gl.bindTexture(
    gl.TEXTURE_2D,
    resources.use(key, create, (texture) => gl.deleteTexture(texture)),
  );
}
