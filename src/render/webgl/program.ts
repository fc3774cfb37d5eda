export type Uniforms = Record<string, number | ArrayLike<number> | undefined>;

export interface Shaders {
  vertex: string;
  fragment: string;
}

/** A linked pair of shaders, whose uniforms are set by name. */
export class Program {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #locations: Record<string, WebGLUniformLocation | null> = {};

  /** It only starts the link, which runs elsewhere until the first `use`. */
  constructor(gl: WebGL2RenderingContext, { vertex, fragment }: Shaders, defines: string[]) {
    const header = `#version 300 es\n${defines.map((name) => `#define ${name}\n`).join('')}precision highp float;\n`;
    this.#gl = gl;
    this.#program = gl.createProgram();
    [vertex, fragment].forEach((source, stage) => {
      const shader = gl.createShader(stage ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (!shader) return;
      gl.shaderSource(shader, header + source);
      gl.compileShader(shader);
      gl.attachShader(this.#program, shader);
      gl.deleteShader(shader);
    });
    gl.linkProgram(this.#program);
  }

  use(uniforms: Uniforms): void {
    const gl = this.#gl;
    gl.useProgram(this.#program);
    for (const [name, value] of Object.entries(uniforms)) {
      if (value === undefined) continue;
      if (!(name in this.#locations)) this.#locations[name] = gl.getUniformLocation(this.#program, name);
      const location = this.#locations[name];
      const list = (typeof value === 'number' ? [value] : value) as number[];
      if (list.length > 4)
        gl[list.length > 9 ? 'uniformMatrix4fv' : 'uniformMatrix3fv'](location, false, list);
      else gl[`uniform${list.length as 1 | 2 | 3 | 4}fv`](location, list);
    }
  }
}

/** Marks GLSL, which the build minifies. A number or an array is written as a float or a `vec3`. */
export function glsl(parts: TemplateStringsArray, ...values: (number | number[])[]): string {
  const literals = values.map((value) => `${typeof value === 'number' ? 'float' : 'vec3'}(${String(value)})`);
  return String.raw({ raw: parts }, ...literals);
}
