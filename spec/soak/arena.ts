// Random levels, in level units, inside four walls that a character must never get past.
import Matter from 'matter-js';

export const HALF_WIDTH = 260;
export const HEIGHT = 400;

const turned = (x, y, angle, corners) =>
  corners.map(([dx, dy]) => [
    x + dx * Math.cos(angle) - dy * Math.sin(angle),
    y + dx * Math.sin(angle) + dy * Math.cos(angle),
  ]);

const rectangle = (w, h) => [
  [-w, -h],
  [w, -h],
  [w, h],
  [-w, h],
];

const ring = (count, radiusAt) =>
  Array.from({ length: count }, (_, i) => turned(0, 0, (2 * Math.PI * i) / count, [[radiusAt(i), 0]])[0]);

/** Each adds one body. */
const singles = {
  block(level, dice, x, y) {
    level.polygon(turned(x, y, 0, rectangle(dice.between(4, 70), dice.between(2, 40))));
  },
  plank(level, dice, x, y) {
    level.polygon(
      turned(x, y, dice.between(-1.6, 1.6), rectangle(dice.between(30, 140), dice.magnitude(0.5, 10))),
    );
  },
  convex(level, dice, x, y) {
    const [radius, squash] = [dice.between(8, 70), dice.between(0.2, 1)];
    const corners = ring(dice.whole(3, 9), () => radius).map(([dx, dy]) => [dx, dy * squash]);
    level.polygon(turned(x, y, dice.between(0, 7), corners));
  },
  star(level, dice, x, y) {
    const radius = dice.between(30, 80);
    const corners = ring(
      2 * dice.whole(3, 5),
      (i) => radius * (i % 2 ? dice.between(0.25, 0.5) : dice.between(0.8, 1)),
    );
    level.polygon(turned(x, y, dice.between(0, 7), corners));
  },
  circle(level, dice, x, y) {
    level.circle({ x, y, radius: dice.magnitude(3, 80) });
  },
};

/** Each adds bodies that meet edge to edge. */
const groups = {
  hills(level, dice, x) {
    const corners = [[x - 120, 0]];
    for (let i = 0; i < 6; i++) corners.push([corners[i][0] + dice.between(8, 70), dice.between(0, 70)]);
    level.terrain(corners);
  },
  stairs(level, dice, x) {
    const [riser, tread] = [dice.between(3, 16), dice.between(6, 40) * dice.pick([1, -1])];
    for (let i = 0; i < 5; i++)
      level.box({ from: x + i * tread, to: x + (i + 1) * tread, top: (i + 1) * riser });
  },
  tiles(level, dice, x, y) {
    const size = dice.pick([8, 16, 32]);
    level.tiles({
      size,
      from: x,
      to: x + size * dice.whole(1, 4),
      bottom: y,
      top: y + size * dice.whole(1, 3),
    });
  },
};

/** Matter's own bodies gather speed, without moving, where they rest on these. A `sturdy` arena has none. */
const THIN = ['plank', 'block', 'star'];

function randomSurface(dice, level, view) {
  if (view === 'top-down' && dice.chance(0.5)) return { height: dice.between(2, 130) * level.scale };
  if (view === 'side' && dice.chance(0.2)) return { oneWay: true };
  if (dice.chance(0.1)) return { conveyorSpeed: dice.between(-200, 200) * level.scale };
  return dice.chance(0.1) ? { traction: dice.between(0.1, 1) } : {};
}

/** A pose for each moment: it swings to and fro, and may spin. */
function randomPath(dice, level, body) {
  const [home, angle] = [{ ...body.position }, body.angle];
  const reach = level.vector({
    x: dice.pick([0, 1]) * dice.between(-150, 150),
    y: dice.pick([0, 1]) * dice.between(-120, 120),
  });
  const [pace, spin] = [dice.between(0.5, 4), dice.chance(0.4) ? dice.between(-2, 2) : 0];
  const wave = dice.pick([Math.sin, (phase) => (Math.asin(Math.sin(phase)) * 2) / Math.PI]);
  const path = (time) => ({
    position: Matter.Vector.add(home, Matter.Vector.mult(reach, wave(pace * time))),
    angle: angle + spin * time,
  });
  return Object.assign(path, { topSpeed: pace * Matter.Vector.magnitude(reach), spin });
}

/** Fills `level`, and returns `{ body, kind, surface, path }` for each static body. */
export function buildArena(level, dice, { view, moving, sturdy }) {
  const thickness = Math.max(dice.pick([1, 40]), sturdy ? 40 : 0);
  const span = { from: -HALF_WIDTH - 40, to: HALF_WIDTH + 40, thickness };
  level.floor(span).floor({ ...span, y: HEIGHT + thickness });
  level.wall({ x: HALF_WIDTH, thickness }).wall({ x: -HALF_WIDTH, thickness });
  const { bodies } = level.engine.world;
  const pieces = bodies.map((body) => ({ body, kind: 'boundary', surface: {} }));
  for (let count = dice.whole(3, 12); count > 0; count--) {
    const drawn = dice.pick(Object.keys(dice.chance(0.75) ? singles : groups));
    const kind = sturdy && THIN.includes(drawn) ? 'convex' : drawn;
    (singles[kind] ?? groups[kind])(
      level,
      dice,
      dice.between(-HALF_WIDTH, HALF_WIDTH),
      dice.between(0, 1) ** 2 * 260,
    );
    const surface = randomSurface(dice, level, view);
    const path =
      moving && kind in singles && dice.chance(0.4) ? randomPath(dice, level, level.last) : undefined;
    pieces.push(...bodies.slice(pieces.length).map((body) => ({ body, kind, surface, path })));
  }
  return pieces;
}
