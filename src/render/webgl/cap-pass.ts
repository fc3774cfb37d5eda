import { capColor, capCorners, HATCH, isCapped } from '../../scene/cap.js';
import type { Triangles } from '../../scene/surface.js';
import type { Pass } from './pass.js';
import { glsl, type Shaders } from './program.js';
import { bindSurface, drawTriangles } from './surface-pass.js';

const SHADERS: Shaders = {
  vertex: glsl`
    layout(location = 0) in vec4 position;
    uniform mat4 modelView, projection, corners;
    uniform vec4 section;
    centroid out float vKept;

    void main() {
      #ifdef CAP
        gl_Position = projection * modelView * corners[gl_VertexID];
        vKept = 1.;
      #else
        gl_Position = projection * modelView * position;
        vKept = dot(section, position);
      #endif
    }
  `,
  fragment: glsl`
    uniform vec3 color;
    uniform float pixelRatio;
    centroid in float vKept;
    out vec4 pixel;

    void main() {
      if (vKept < 0.) discard;
      float across = (gl_FragCoord.x - gl_FragCoord.y) / pixelRatio;
      float gap = abs(mod(across, ${HATCH.period}) - .5 * ${HATCH.period}) * .7071;
      pixel = vec4(color * mix(${HATCH.shade}, 1., clamp((gap - .5) * pixelRatio + .5, 0., 1.)), 1);
    }
  `,
};

/**
 * Caps the cut. Behind a pixel of the plane that is inside the solid, the faces that enter and those
 * that leave do not cancel, and the stencil counts them.
 */
export function drawCap(pass: Pass, { indices }: Triangles): void {
  const { gl, scene, renderer, pixelRatio } = pass;
  const { section } = scene.look;
  if (!section || !isCapped(scene)) return;
  const { modelView, projection } = scene.view;
  const uniforms = { modelView, projection, section, pixelRatio };

  bindSurface(pass, indices);
  renderer.program(SHADERS, {}).use(uniforms);
  gl.enable(gl.STENCIL_TEST);
  gl.disable(gl.DEPTH_TEST);
  gl.colorMask(false, false, false, false);
  gl.stencilFunc(gl.ALWAYS, 0, 255);
  // Where the winding cannot be trusted, only whether the count is odd can.
  const wound = !scene.inspection?.flippedEdges;
  gl.stencilOpSeparate(gl.FRONT, gl.KEEP, gl.KEEP, wound ? gl.INCR_WRAP : gl.INVERT);
  gl.stencilOpSeparate(gl.BACK, gl.KEEP, gl.KEEP, wound ? gl.DECR_WRAP : gl.INVERT);
  drawTriangles(gl, { first: 0, count: indices.length / 3 });

  renderer
    .program(SHADERS, { CAP: true })
    .use({ ...uniforms, corners: capCorners(section), color: capColor(scene) });
  gl.enable(gl.DEPTH_TEST);
  gl.colorMask(true, true, true, true);
  gl.stencilFunc(gl.NOTEQUAL, 0, 255);
  gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  gl.disable(gl.STENCIL_TEST);
}
