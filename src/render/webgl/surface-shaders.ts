import { STUDIO } from '../../scene/lighting.js';
import { BACKFACE_COLOR, NO_VALUE_COLOR } from '../../scene/material.js';
import { glsl, type Shaders } from './program.js';

// Varyings are `centroid`: extrapolated past a sliver's edge, they make CAD parts sparkle.
const vertex = glsl`
  layout(location = 0) in vec4 position;
  layout(location = 1) in vec4 normal;
  layout(location = 2) in vec4 color;
  layout(location = 3) in vec2 uv;
  layout(location = 4) in float value;
  uniform mat4 modelView, projection;
  uniform mat3 normalMatrix;
  uniform vec4 base, tint, section;
  uniform vec2 mapping, points;
  centroid out vec3 vNormal, vEye;
  centroid out vec4 vColor;
  centroid out float vValue, vKept;
  out vec2 vUv;

  void main() {
    vec4 eye = modelView * position;
    gl_Position = projection * eye;
    vNormal = normalMatrix * normal.xyz;
    vEye = projection[3][3] > 0. ? vec3(0, 0, 1) : -eye.xyz;
    #ifdef COLORS
      vColor = color == vec4(0) ? base : color * tint;
    #endif
    #ifdef PICTURE
      vUv = uv;
    #endif
    #ifdef VALUES
      vValue = value > 1e35 ? -1e30 : clamp(value * mapping.x + mapping.y, -1e9, 1e9);
    #endif
    #ifdef SECTION
      vKept = dot(section, position);
    #endif
    #ifdef POINTS
      gl_PointSize = clamp(points.x / gl_Position.w, points.y, 32. * points.y);
      // A point without a normal is shaded by its depth.
      if (normal.xyz == vec3(0)) vNormal = vec3(0, .8 * (normalMatrix * position.xyz).z - .1, .6);
    #endif
  }
`;

const fragment = glsl`
  uniform vec4 base;
  uniform vec3 light, alphas;
  uniform vec2 highlight;
  uniform sampler2D image;
  centroid in vec3 vNormal, vEye;
  centroid in vec4 vColor;
  centroid in float vValue, vKept;
  in vec2 vUv;
  out vec4 pixel;

  void main() {
    vec4 paint = base;
    #ifdef COLORS
      paint = vColor;
    #endif
    #ifdef PICTURE
      vec4 texel = texture(image, vUv);
      #ifdef ALPHA
        texel.rgb /= max(texel.a, .001);
      #endif
      paint *= texel;
    #endif
    #ifdef VALUES
      float stops = float(textureSize(image, 0).x);
      paint = texture(image, vec2((clamp(vValue, 0., 1.) * (stops - 1.) + .5) / stops, .5));
      if (vValue < -1e10) paint.rgb = ${NO_VALUE_COLOR};
    #endif
    #ifdef SECTION
      if (vKept < 0.) discard;
    #endif
    #ifdef ALPHA
      if (paint.a < alphas.x || paint.a >= alphas.y) discard;
      float alpha = max(paint.a, alphas.z);
    #else
      float alpha = 1.;
    #endif

    vec3 n = vNormal * inversesqrt(dot(vNormal, vNormal) + 1e-20), rgb = paint.rgb;
    #ifdef POINTS
      if (length(gl_PointCoord - .5) > .5) discard;
      if (n.z < 0.) n = -n;
    #else
      if (!gl_FrontFacing) n = -n;
    #endif
    #ifdef BACKFACES
      if (!gl_FrontFacing) rgb = ${BACKFACE_COLOR};
    #endif

    vec3 eye = normalize(vEye);
    float cosine = max(dot(n, light), 0.);
    float shine = highlight.y * pow(max(dot(n, normalize(light + eye)), 1e-4), highlight.x) * min(4. * cosine, 1.);
    #ifdef NORMALS
      rgb = .5 * n + .5;
    #endif
    #ifdef LAMP
      rgb = rgb * cosine + shine;
    #endif
    #ifdef MAP
      rgb *= mix(${STUDIO.mapFloor}, 1., max(n.z, 0.));
    #endif
    #ifdef STUDIO
      float diffuse = ${STUDIO.keyStrength} * cosine + ${STUDIO.fillStrength} * max(dot(n, ${STUDIO.fill}), 0.)
        + ${STUDIO.sky} + ${STUDIO.skyTilt} * n.y;
      float grazing = 1. - abs(dot(n, eye));
      grazing *= grazing;
      rgb *= rgb;
      rgb *= diffuse + ${STUDIO.bounce} * rgb * (1. - diffuse);
      rgb = sqrt(mix(rgb + shine, vec3(${STUDIO.rimGrey}), ${STUDIO.rim} * grazing * grazing * grazing));
    #endif
    pixel = vec4(min(rgb, 1.), 1) * alpha;
  }
`;

export const SURFACE_SHADERS: Shaders = { vertex, fragment };
