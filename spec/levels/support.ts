import Matter from 'matter-js';

/** A `read` for files that are given as text or as JSON. */
export const reader = (files) => (path) => {
  if (!(path in files)) throw new Error('no such file');
  return typeof files[path] === 'string' ? files[path] : JSON.stringify(files[path]);
};

/** Each body as its label and then left, top, right and bottom. */
export const boxesOf = ({ bodies }) =>
  bodies.map(({ label, vertices }) => {
    const { min, max } = Matter.Bounds.create(vertices);
    return [label, ...[min.x, min.y, max.x, max.y].map((value) => Math.round(value * 1000) / 1000 + 0)];
  });
