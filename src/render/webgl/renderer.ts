import { normalMatrix } from '../../scene/lighting.js';
import { hidesItsBack } from '../../scene/material.js';
import { chooseTriangles, type Scene } from '../../scene/scene.js';
import { painters } from '../painters.js';
import { Program, type Shaders } from './program.js';
import { Resources } from './resources.js';
import { drawSolid } from './surface-pass.js';
import { SURFACE_SHADERS } from './surface-shaders.js';

type Viewport = [left: number, bottom: number, width: number, height: number];

/** One WebGL 2 context, which draws for one user or for many. */
export class Renderer {
  readonly #programs = new Map<Shaders, Record<string, Program>>();
  readonly users = new Map<object, Resources>();

  /** Absent where the browser has no WebGL 2 to give. */
  static on(canvas: HTMLCanvasElement): Renderer | undefined {
    // Preserved, so that the picture can be printed, copied and saved like an image's.
    const gl = canvas.getContext('webgl2', { stencil: true, preserveDrawingBuffer: true });
    return gl ? new Renderer(canvas, gl) : undefined;
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    readonly gl: WebGL2RenderingContext,
  ) {
    this.program(SURFACE_SHADERS, { STUDIO: true });
  }

  /** The program with a `#define` for each truthy key of `variant`. */
  program(shaders: Shaders, variant: Record<string, unknown>): Program {
    const defines = Object.keys(variant).filter((name) => variant[name]);
    const known = this.#programs.get(shaders) ?? {};
    this.#programs.set(shaders, known);
    return (known[defines.join()] ??= new Program(this.gl, shaders, defines));
  }

  join(user: object): Resources {
    const resources = this.users.get(user) ?? new Resources(this.gl);
    this.users.set(user, resources);
    return resources;
  }

  /** Frees what a user has on the GPU. */
  leave(user: object): void {
    this.users.get(user)?.sweep(true);
    this.users.delete(user);
  }

  /** It throws where the GPU has no room for the scene. */
  draw(user: object, scene: Scene | undefined, viewport: Viewport): void {
    const { gl } = this;
    const resources = this.join(user);
    gl.viewport(...viewport);
    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    if (scene) {
      const { look, view, overlays } = scene;
      const pass = { gl, renderer: this, resources, scene, pixelRatio: viewport[3] / view.height };
      gl.enable(gl.DEPTH_TEST);
      // A picture that failed halfway may have left any of these on.
      for (const state of [gl.BLEND, gl.CULL_FACE, gl.POLYGON_OFFSET_FILL]) gl.disable(state);
      gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      gl.frontFace(normalMatrix(scene).mirrored ? gl.CW : gl.CCW);
      if (look.shading !== 'wireframe' || scene.surface.spacing) {
        const triangles = chooseTriangles(scene, pass.pixelRatio);
        for (const { indices } of [scene.surface, ...(scene.levels ?? [])]) resources.keep(indices);
        painters.cap?.drawCap(pass, triangles);
        // The surface steps back by its slope, so that the lines on it win.
        gl.enable(gl.POLYGON_OFFSET_FILL);
        const step = overlays.length && 1 + (look.lineWidth * pass.pixelRatio) / 2;
        // Under a warning colour, front faces must win every sample of the outline that they share with back faces.
        const warns = look.backfaces === 'highlight';
        gl.polygonOffset(step || (warns ? -1 : 0), 0);
        if (look.backfaces !== 'show' || hidesItsBack(scene)) gl.enable(gl.CULL_FACE);
        const seeThrough = drawSolid(pass, triangles);
        if (warns) {
          gl.disable(gl.CULL_FACE);
          gl.polygonOffset(step + 1, 4);
          drawSolid(pass, triangles);
        }
        painters.blend?.blend(pass, triangles.indices, seeThrough);
        gl.disable(gl.CULL_FACE);
        gl.disable(gl.POLYGON_OFFSET_FILL);
      }
      painters.lines?.drawOverlays(pass);
    }
    resources.sweep();
  }

  dispose(): void {
    for (const user of this.users.keys()) this.leave(user);
    if (!this.gl.isContextLost()) this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}
