// The numbers that the lessons work out from their sliders. Angles are in degrees.

const RADIANS = Math.PI / 180;
const sin = (degrees) => Math.sin(degrees * RADIANS);
const cos = (degrees) => Math.cos(degrees * RADIANS);
const round = (number, digits = 2) => Number(number.toFixed(digits));
const tuple = (numbers) => `(${numbers.map((number) => round(number)).join(', ')})`;
const unit = (...vector) => tuple(vector.map((value) => value / Math.hypot(...vector)));

export const FORMULAS = {
  sin: ({ angle }) => round(sin(angle), 3),
  cos: ({ angle }) => round(cos(angle), 3),
  litOrange: ({ angle }) => tuple([255, 128, 0].map((byte) => Math.round(byte * Math.max(cos(angle), 0)))),

  // A cube of side 4 with its faces moved outward.
  lo: ({ gap }) => -gap,
  hi: ({ gap }) => 4 + gap,
  halfLift: ({ lift }) => round(lift / 2),

  // (2, 0, 0) × (1, lift, −2)
  cross: ({ lift }) => tuple([0, 4, 2 * lift]),
  faceNormal: ({ lift }) => unit(0, 4, 2 * lift),
  area: ({ lift }) => round(Math.hypot(4, 2 * lift) / 2),
  cornerNormal: ({ weighting, width }) =>
    unit(...{ uniform: [1, 2, 1], area: [1, width, width], angle: [1, 1, 1] }[weighting]),

  cells: ({ rows, columns }) => rows * columns,
  twiceCells: ({ rows, columns }) => 2 * rows * columns,
  speed: ({ aboutY, aboutZ }) => round(Math.hypot(aboutY, aboutZ), 1),

  // Where the mesh's origin, and its +X axis, end up.
  slidThenTurned: ({ shift, angle }) => tuple([shift * cos(angle), shift * sin(angle), 0]),
  xThenY: ({ aboutY }) => tuple([cos(aboutY), 0, -sin(aboutY)]),
  yThenX: ({ aboutX, aboutY }) => tuple([cos(aboutY), sin(aboutX) * sin(aboutY), -cos(aboutX) * sin(aboutY)]),

  // A pipe whose middle is 8 units from the camera.
  nearEnd: ({ length }) => round(8 - length / 2),
  farEnd: ({ length }) => round(8 + length / 2),
  shrink: ({ length }) => round((8 - length / 2) / (8 + length / 2)),
  // The distance at which the near rim of a pipe of radius 1 and length 2 spans 80% of the picture's height.
  dolly: ({ view }) => round(1 + 1.25 / Math.tan((view / 2) * RADIANS)),

  halfway: ({ angle }) => tuple([sin(angle / 2), 0, cos(angle / 2)]),
  polar: ({ latitude }) => 90 - latitude,
  onGlobe: ({ latitude, longitude }) =>
    tuple([cos(latitude) * sin(longitude), sin(latitude), cos(latitude) * cos(longitude)]),
};
