import { ARROWHEAD, strokeOf } from '../../scene/overlays/stroke.js';
import type { Pass } from './pass.js';
import { glsl, type Shaders } from './program.js';
import { bindTexture } from './texture.js';

/**
 * Each segment becomes a quad on the screen, whose pixels measure their distance from it. Points come
 * from a texture, since a software rasteriser treats every instance as a draw call.
 */
const SHADERS: Shaders = {
  vertex: glsl`
    uniform mat4 modelView, projection;
    uniform vec4 section;
    uniform vec2 halfSize;
    uniform float halfWidth, headLength;
    uniform highp sampler2D points;
    out vec4 vPlace;

    vec4 point(int index) {
      int width = textureSize(points, 0).x;
      return vec4(texelFetch(points, ivec2(index % width, index / width), 0).xyz, 1);
    }

    // Moves a point toward the eye by some pixels' worth of depth.
    vec4 lifted(vec4 place, float pixels) {
      vec4 eye = modelView * place, clip = projection * eye;
      eye.z += pixels * clip.w / (projection[1][1] * halfSize.y);
      vec4 nearer = projection * eye;
      if (nearer.w > 0.) clip.z = clip.w * nearer.z / nearer.w;
      return clip;
    }

    // Shortens a segment to where a measure that runs along it is positive.
    bool keep(inout vec4 a, inout vec4 b, float atA, float atB) {
      vec4 crossing = mix(a, b, atA / (atA - atB));
      if (atA < 0.) a = crossing;
      if (atB < 0.) b = crossing;
      return atA >= 0. || atB >= 0.;
    }

    void main() {
      #ifdef PLAIN
        vec4 place = point(gl_VertexID);
        gl_Position = lifted(place, 1.);
        vPlace = vec4(dot(section, place));
      #else
        int item = gl_VertexID / 6, corner = gl_VertexID % 6;
        #ifdef DOTS
          vec4 a = point(item), b = a;
          float lift = 1. + 2. * halfWidth;
        #else
          vec4 a = point(2 * item), b = point(2 * item + 1);
          float lift = .5 + halfWidth;
        #endif
        bool shown = keep(a, b, dot(section, a), dot(section, b));
        a = lifted(a, lift);
        b = lifted(b, lift);
        shown = keep(a, b, a.z + a.w, b.z + b.w) && shown;
        a /= a.w;
        b /= b.w;

        vec2 along = (b.xy - a.xy) * halfSize;
        float span = length(along), head = min(headLength, ${ARROWHEAD.share} * span);
        along = span > 1e-4 ? along / span : vec2(1, 0);
        bool atEnd = corner == 1 || corner > 3;
        float pad = halfWidth + 1., beyond = atEnd ? pad : -pad;
        float aside = (pad + ${ARROWHEAD.slope} * head) * (corner == 2 || corner == 3 || corner == 5 ? 1. : -1.);
        vec4 end = atEnd ? b : a;
        end.xy += (along * beyond + vec2(-along.y, along.x) * aside) / halfSize;
        gl_Position = shown ? end : vec4(2, 2, 2, 1);
        vPlace = vec4(beyond + (atEnd ? span : 0.), aside, span, head);
      #endif
    }
  `,
  fragment: glsl`
    uniform vec4 color;
    uniform float halfWidth;
    in vec4 vPlace;
    out vec4 pixel;

    void main() {
      #ifdef PLAIN
        float cover = step(0., vPlace.x);
      #else
        float span = vPlace.z, head = vPlace.w, aside = abs(vPlace.y), left = span - vPlace.x;
        float gap = length(vec2(vPlace.x - clamp(vPlace.x, 0., span - .8 * head), aside)) - halfWidth;
        if (head > 0.) gap = min(gap, max(aside - ${ARROWHEAD.slope} * left, max(left - head, -left)));
        float cover = clamp(.5 - gap, 0., 1.);
      #endif
      pixel = vec4(color.rgb, 1) * color.a * cover;
    }
  `,
};

/** Past this many segments, thin ones are drawn as the GPU's own lines, at a third of the cost. */
const MANY = 5000;

export function drawOverlays(pass: Pass): void {
  const { gl, scene, pixelRatio } = pass;
  const { view, look } = scene;
  gl.enable(gl.BLEND);
  gl.depthMask(false);
  for (let location = 0; location < 5; location++) gl.disableVertexAttribArray(location);

  for (const lines of scene.overlays.flatMap((overlay) => overlay.lines ?? [])) {
    const { points, shape } = lines;
    const stroke = strokeOf(scene, lines);
    pass.resources.keep(points);
    if (!stroke) continue;

    const width = stroke.width * pixelRatio;
    const count = points.length / 3;
    const hairlines = !shape && count > 2 * MANY && width <= 1;
    const plain = hairlines || shape === 'triangles';
    const program = pass.renderer.program(SHADERS, { PLAIN: plain, DOTS: shape === 'dots' });
    const draw = (opacity: number) => {
      const [r, g, b, a] = stroke.color;
      // What is thinner than a pixel is drawn a pixel wide, and fainter.
      program.use({ color: [r, g, b, a * opacity * (shape === 'triangles' ? 1 : Math.min(width, 1))] });
      gl.drawArrays(hairlines ? gl.LINES : gl.TRIANGLES, 0, count * (plain ? 1 : shape === 'dots' ? 6 : 3));
    };
    program.use({
      modelView: view.modelView,
      projection: view.projection,
      section: (!lines.uncut && look.section) || [0, 0, 0, 1],
      halfSize: [(view.width * pixelRatio) / 2, (view.height * pixelRatio) / 2],
      halfWidth: Math.max(width, 1) / 2,
      headLength: shape === 'arrows' ? ARROWHEAD.length * width : 0,
    });
    bindTexture(pass, points, gl.NEAREST, () => upload(gl, points));
    draw(1);
    if (!lines.ghost) continue;
    gl.depthFunc(gl.GEQUAL);
    draw(lines.ghost);
    gl.depthFunc(gl.LESS);
  }
}

function upload(gl: WebGL2RenderingContext, points: Float32Array): void {
  const count = points.length / 3;
  const width = Math.ceil(Math.sqrt(count));
  const rows = Math.floor(count / width);
  const rest = count % width;
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGB32F, width, rows + 1);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGB, gl.FLOAT, points);
  if (rest) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, rows, rest, 1, gl.RGB, gl.FLOAT, points, 3 * width * rows);
}
