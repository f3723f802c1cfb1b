// Seeded top-down levels with mud, hazards and teleporters, and an oracle on a grid that shares nothing with the mesh.
import Matter from 'matter-js';
import { setSurface } from 'matter-character';
import TinyQueue from 'tinyqueue';
import { Dice } from '../soak/Dice.js';
import { penetration, shapeOf } from '../support/oracle.js';
import { distance } from '../support/shapes.js';
import { obstacle, scaled, settingOf } from './randomLevels.js';
import { room, topDown } from './Scene.js';

/** In level units, of which an agent is 24 wide. */
const ARENA = 560;
const CELL = 5;
const ACROSS = ARENA / CELL + 1;
/** A king's moves and a knight's. A way made of these is at most 2.8% longer than the straight one. */
const MOVES = [-2, -1, 0, 1, 2].flatMap((i) =>
  [-2, -1, 0, 1, 2].flatMap((j) => (i % 2 || j % 2 ? [[i, j]] : [])),
);

function levelOf(dice, scale) {
  const some = (least, most) =>
    scaled(
      Array.from({ length: dice.whole(least, most) }, () => obstacle(dice)),
      scale,
    );
  const walls = [...scaled(room(0, 0, ARENA, ARENA), scale), ...some(4, 16)];
  const patch = (body, cost) => {
    const isSensor = dice.chance(0.7);
    for (const part of body.parts) part.isSensor = isSensor;
    setSurface(body, isSensor ? { cost } : { cost, height: 0 });
    return { body, cost };
  };
  const mud = some(3, 12).map((body) => patch(body, dice.pick([1.2, 2, 3, 10])));
  return { walls, patches: [...mud, ...some(2, 8).map((body) => patch(body, Infinity))] };
}

/** What it costs to get from one grid point to each other, given what distance costs at each. */
function costsFrom(start, weights, links) {
  const costs = weights.map(() => Infinity);
  const open = new TinyQueue([[0, start]], (a, b) => a[0] - b[0]);
  const offer = (cost, index) => cost < costs[index] && open.push([(costs[index] = cost), index]);
  costs[start] = 0;
  while (open.length > 0) {
    const [cost, here] = open.pop();
    if (cost > costs[here]) continue;
    for (const [i, j] of MOVES) {
      const there = here + i * ACROSS + j;
      const weight = Math.max(weights[here], weights[there]);
      offer(cost + weight * CELL * Math.sqrt(i * i + j * j), there);
    }
    for (const link of links) if (link.from === here) offer(cost + link.cost, link.to);
  }
  return costs;
}

export function costlyTrips(seed, count, shape = 'capsule') {
  const dice = new Dice(seed);
  const { scale, options } = settingOf(dice, shape);
  const { walls, patches } = levelOf(dice, scale);
  const width = options.width ?? 24;
  const outline = shapeOf({
    ...options,
    width,
    view: 'top-down',
    position: { x: 0, y: 0 },
    up: { x: 0, y: -1 },
  });
  const hazards = patches.filter(({ cost }) => cost === Infinity).map(({ body }) => body);

  /** Whether an agent at a point, grown by some level units, would overlap any of these bodies. */
  const meets = (bodies, position, grown) => {
    const [foot, head] = [outline.foot, outline.head].map((end) => Matter.Vector.add(end, position));
    const spare = 2 * CELL * scale;
    const depth = penetration({ foot, head, across: outline.across, radius: outline.radius + spare }, bodies);
    return depth > spare - grown * scale;
  };
  const weightAt = (point, grown) =>
    meets(walls, point, grown - 0.1)
      ? Infinity
      : patches.reduce(
          (most, { body, cost }) => (cost > most && meets([body], point, grown) ? cost : most),
          1,
        );
  const pointAt = (index) => ({
    x: Math.floor(index / ACROSS) * CELL * scale,
    y: (index % ACROSS) * CELL * scale,
  });
  const grid = (grown) => Array.from({ length: ACROSS ** 2 }, (_, index) => weightAt(pointAt(index), grown));
  // With all grown by half a cell and the mesh's berth, a way on the grid is a real one, and no cheaper there.
  const cautious = grid(0.5 * CELL + width / scale / 32);
  const openIndex = () => {
    const index = dice.whole(0, ACROSS ** 2 - 1);
    return cautious[index] < Infinity ? index : openIndex();
  };

  const scene = topDown([...walls, ...patches.map(({ body }) => body)], options);
  const links = Array.from({ length: dice.whole(0, 3) }, () => ({
    from: openIndex(),
    to: openIndex(),
    cost: dice.pick([0, 50, 300]),
  }));
  for (const { from, to, cost } of links) {
    const traverse = (controller, _, end) => (controller.MoveToTarget(end), controller.Stop(), true);
    scene.mesh.AddLink({ from: pointAt(from), to: pointAt(to), cost: cost * scale, traverse });
  }

  /** In level units. It is Infinity if the line meets a wall or a hazard. */
  const costAlong = (line) =>
    line.slice(1).reduce((sum, b, i) => {
      const a = line[i];
      const isLink = ({ from, to }) => distance(a, pointAt(from)) + distance(b, pointAt(to)) < 1e-6;
      if (links.some(isLink)) return sum + links.find(isLink).cost;
      const length = distance(a, b) / scale;
      const samples = Math.ceil(length);
      for (let k = 0.5; k < samples; k++) {
        const point = Matter.Vector.add(a, Matter.Vector.mult(Matter.Vector.sub(b, a), k / samples));
        sum += (weightAt(point, 0) * length) / samples;
      }
      return sum;
    }, 0);

  let here = openIndex();
  const walker = scene.spawn(pointAt(here));
  const { agent, controller, fsm } = walker;
  return Array.from({ length: count }, () => {
    const there = openIndex();
    const bound = costsFrom(here, cautious, links)[there];
    fsm.Reset(pointAt(here));
    agent.ResetPath();
    agent.SetDestination(pointAt(there));
    const { pathStatus: status, path, remainingDistance, speed } = agent;
    let touchedHazard = false;
    scene.script = () => (touchedHazard ||= meets(hazards, controller.position, 0));
    const finished = scene.finish(5 + (4 * remainingDistance) / speed);
    const walked = finished && walker.away(path.at(-1)) < width / 4;
    const usesLink = path.some((point) => links.some(({ to }) => distance(point, pointAt(to)) < 1e-6));
    here = there;
    return { seed, status, walked, touchedHazard, usesLink, cost: costAlong(path), bound };
  });
}
