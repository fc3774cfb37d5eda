import { RADIANS } from '../camera.js';
import type { Overlay, Subject } from './overlay.js';

const STEP = 30;
const SEGMENT = 3;
const RADIUS = 1.002;

function steps(first: number, last: number, step: number): number[] {
  return Array.from({ length: (last - first) / step + 1 }, (_, i) => first + i * step);
}

function degrees(angle: number, [positive, negative]: string): string {
  return `${Math.abs(angle)}°${angle % 180 ? (angle > 0 ? positive : negative) : ''}`;
}

/** On the bounding sphere, with the poles on the up axis, 0° at the front and east to the right. */
export function graticule({ up }: Subject): Overlay {
  const at = (latitude: number, longitude: number) => {
    const ring = RADIUS * Math.cos(latitude * RADIANS);
    const [right, front] = [ring * Math.sin(longitude * RADIANS), ring * Math.cos(longitude * RADIANS)];
    const height = RADIUS * Math.sin(latitude * RADIANS);
    return up === 'y' ? [right, height, front] : [right, -front, height];
  };
  const latitudes = steps(STEP - 90, 90 - STEP, STEP);
  const longitudes = steps(STEP - 180, 180, STEP);
  const parallels = latitudes.flatMap((latitude) =>
    steps(SEGMENT, 360, SEGMENT).flatMap((end) => [...at(latitude, end - SEGMENT), ...at(latitude, end)]),
  );
  const meridians = longitudes.flatMap((longitude) =>
    steps(SEGMENT - 90, 90, SEGMENT).flatMap((end) => [
      ...at(end - SEGMENT, longitude),
      ...at(end, longitude),
    ]),
  );

  // Each label sits on its own line, between two crossings.
  const places = [
    ...longitudes.map((longitude) => ({ point: at(-STEP / 3, longitude), text: degrees(longitude, 'EW') })),
    ...steps(STEP / 2, 360, 120).flatMap((longitude) =>
      latitudes.map((latitude) => ({ point: at(latitude, longitude), text: degrees(latitude, 'NS') })),
    ),
  ];
  return {
    lines: [{ points: Float32Array.from([...parallels, ...meridians]), color: 'ink', weight: 0.8 }],
    labels: [
      {
        points: Float32Array.from(places.flatMap(({ point }) => point)),
        texts: places.map(({ text }) => text),
      },
    ],
  };
}
