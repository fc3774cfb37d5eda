import { hex, TEXT, type Mark } from '../../scene/marks.js';
import type { Color, Scene } from '../../scene/scene.js';

function css(color: Color): string {
  return hex(color) + (256 + Math.round(255 * color[3])).toString(16).slice(1);
}

/** Paints marks over a canvas that the scene's view fills, from a point of that view. */
export function paintMarks(
  context: CanvasRenderingContext2D,
  scene: Scene,
  marks: Mark[],
  left = 0,
  top = 0,
): void {
  context.save();
  context.scale(context.canvas.width / scene.view.width, context.canvas.height / scene.view.height);
  context.translate(left, top);
  context.lineCap = context.lineJoin = 'round';
  context.font = `${TEXT.weight} ${TEXT.size}px ${scene.look.font}`;
  context.direction = 'ltr';
  for (const mark of marks) {
    if (mark.fill) context.fillStyle = css(mark.fill);
    if ('text' in mark) {
      context.textAlign = mark.anchor === 'middle' ? 'center' : mark.anchor;
      context.strokeStyle = css(mark.halo);
      context.lineWidth = TEXT.halo;
      context.strokeText(mark.text, mark.x, mark.y);
      context.fillText(mark.text, mark.x, mark.y);
      continue;
    }
    const path = new Path2D(mark.path);
    if (mark.fill) context.fill(path);
    if (!mark.stroke) continue;
    context.strokeStyle = css(mark.stroke);
    context.lineWidth = mark.width ?? 1;
    context.stroke(path);
  }
  context.restore();
}
