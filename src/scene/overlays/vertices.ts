import { pointsAt, unitArea, type Overlay, type Subject } from './overlay.js';

export function vertexPoints({ model, surface }: Subject): Float32Array {
  return pointsAt(
    surface,
    new Uint32Array(model.stats.vertices).map((_, vertex) => vertex),
  );
}

export function vertexDots(subject: Subject): Overlay {
  const { model, surface } = subject;
  const spacing = surface.spacing ?? Math.sqrt(unitArea(model) / model.stats.vertices);
  return { lines: [{ points: vertexPoints(subject), shape: 'dots', color: 'ink', weight: 6, spacing }] };
}
