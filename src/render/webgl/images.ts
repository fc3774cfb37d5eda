import type { Material } from '../../scene/material.js';
import type { Picture } from '../../scene/scene.js';
import type { Pass } from './pass.js';
import { bindTexture } from './texture.js';

/** Larger pictures are scaled down, even where the GPU would take them. */
const MAX_SIDE = 8192;

/** Binds the colour map or the picture that a material reads. */
export function bindImage(pass: Pass, { values, picture }: Material): void {
  const { gl } = pass;
  const { colormap } = pass.scene;
  if (values && colormap) {
    bindTexture(pass, colormap, gl.LINEAR, () => {
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA,
        colormap.length / 4,
        1,
        0,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        colormap,
      );
    });
  } else if (picture)
    bindTexture(pass, picture, picture.nearest ? gl.NEAREST : gl.LINEAR, () => upload(gl, picture));
}

function upload(
  gl: WebGL2RenderingContext,
  { image, wrap = ['repeat', 'repeat'], translucent }: Picture,
): void {
  const side = Math.min(MAX_SIDE, gl.getParameter(gl.MAX_TEXTURE_SIZE) as number);
  let source: TexImageSource = image;
  if (Math.max(image.width, image.height) > side) {
    source = document.createElement('canvas');
    source.width = Math.min(side, image.width);
    source.height = Math.min(side, image.height);
    source.getContext('2d')?.drawImage(image, 0, 0, source.width, source.height);
  }
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, translucent);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.generateMipmap(gl.TEXTURE_2D);

  const modes = { repeat: gl.REPEAT, clamp: gl.CLAMP_TO_EDGE, mirror: gl.MIRRORED_REPEAT };
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, modes[wrap[0]]);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, modes[wrap[1]]);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  const anisotropy = gl.getExtension('EXT_texture_filter_anisotropic');
  if (anisotropy) gl.texParameterf(gl.TEXTURE_2D, anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, 4);
}
