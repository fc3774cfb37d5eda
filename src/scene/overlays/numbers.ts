import { faceCenters } from './face-centers.js';
import type { Overlay, Subject } from './overlay.js';
import { vertexPoints } from './vertices.js';

export function vertexNumbers(subject: Subject): Overlay {
  const texts = subject.model.mesh.firstNumber ?? 0;
  return { labels: [{ points: vertexPoints(subject), texts, beside: true }], reach: 1.06 };
}

export function faceNumbers(subject: Subject): Overlay {
  return { labels: [{ points: faceCenters(subject), texts: subject.model.mesh.firstNumber ?? 0 }] };
}
