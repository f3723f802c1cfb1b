import Matter from 'matter-js';
import { canSee, setSurface, SuperCharacterController } from 'matter-character';
import { NavMesh, NavMeshAgent } from 'matter-character/navigation';
import {
  costColor,
  drawJumpArcs,
  drawLinks,
  drawPath,
  drawRing,
  drawVisionCone,
  drawWalkableArea,
  drawWaypoints,
  linkColors,
} from 'matter-character/pixi';
import { ferry } from '../navigation/platforms.js';

/** Pixi does not load in Node, so this takes down what a Graphics is asked to draw. */
function record(draw) {
  const drawn = { lines: [], polygons: [], circles: [], fills: [], strokes: [] };
  const graphics = {
    moveTo: (x, y) => (drawn.lines.push([{ x, y }]), graphics),
    lineTo: (x, y) => (drawn.lines.at(-1).push({ x, y }), graphics),
    poly: (points) => (drawn.polygons.push(points), graphics),
    circle: (x, y, radius) => (drawn.circles.push({ x, y, radius }), graphics),
    fill: (style) => (drawn.fills.push(style.color ?? style), graphics),
    stroke: ({ color }) => (drawn.strokes.push(color), graphics),
  };
  draw(graphics);
  return drawn;
}

function engineWith(...boxes) {
  const engine = Matter.Engine.create();
  for (const box of boxes)
    Matter.Composite.add(engine.world, Matter.Bodies.rectangle(...box, { isStatic: true }));
  return engine;
}

const origin = { x: 0, y: 0 };

describe('drawWaypoints', () => {
  const route = Array.from({ length: 12 }, (_, index) => ({ x: index * 100, y: 0 }));

  it('joins them in a loop, unless told not to', () => {
    expect(record((g) => drawWaypoints(g, route)).lines[0]).toEqual([...route, route[0]]);
    expect(record((g) => drawWaypoints(g, route, { loop: false })).lines[0]).toEqual(route);
  });

  it('gives each a label of its own, inside its marker', () => {
    const { lines, circles } = record((g) => drawWaypoints(g, route));
    const labels = circles.map(({ x, y, radius }) => {
      const inside = lines.filter((line) =>
        line.every((point) => Math.hypot(point.x - x, point.y - y) < radius),
      );
      return inside.map((line) => line.map((point) => `${(point.x - x).toFixed(1)},${point.y}`).join(' '));
    });
    expect(labels.map((digits) => digits.length)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2]);
    expect(new Set(labels.map(String)).size).toBe(12);
  });

  it('fills in only the current one', () => {
    const { fills } = record((g) => drawWaypoints(g, route.slice(0, 3), { current: 1, color: 'red' }));
    expect(fills.map((color) => color === 'red')).toEqual([false, true, false]);
  });

  it('draws nothing for none', () => {
    expect(Object.values(record((g) => drawWaypoints(g, []))).flat()).toEqual([]);
  });
});

it('drawRing draws a circle', () => {
  const drawn = record((g) => drawRing(g, { x: 1, y: 2 }, 160, { color: 'red' }));
  expect(drawn).toMatchObject({ circles: [{ x: 1, y: 2, radius: 160 }], strokes: ['red'] });
});

describe('drawVisionCone', () => {
  const engine = engineWith([100, 40, 20, 60]);
  const cone = { range: 200, direction: { x: 3, y: 0 }, coneAngle: 1.5 };

  it.each([
    ['a cone', cone],
    ['all round', { range: 200 }],
    ['with a filter', { ...cone, filter: () => false }],
  ])('outlines what canSee sees: %s', (_, sight) => {
    const [outline] = record((g) => drawVisionCone(g, engine, origin, sight)).polygons;
    const rim = outline.filter(({ x, y }) => x || y).slice(1, -1);
    expect(rim.length).toBeGreaterThan(30);
    for (const point of rim) {
      expect(canSee(engine, origin, Matter.Vector.mult(point, 0.99), sight)).toBe(true);
      expect(canSee(engine, origin, Matter.Vector.mult(point, 1.01), sight)).toBe(false);
    }
  });

  it('spans the whole angle', () => {
    const [outline] = record((g) => drawVisionCone(g, engine, origin, cone)).polygons;
    const angles = [outline[1], outline.at(-1)].map(({ x, y }) => Math.atan2(y, x));
    expect(angles).toEqual([expect.closeTo(-0.75), expect.closeTo(0.75)]);
  });
});

describe('navigation', () => {
  const engine = engineWith([0, 20, 300, 40], [400, 20, 300, 40], [1500, 20, 300, 40]);
  const side = NavMesh.Bake(engine);

  it('drawWalkableArea draws lines in side view, and polygons in top-down view', () => {
    const topDown = NavMesh.Bake(engine, { view: 'top-down' });
    expect(record((g) => drawWalkableArea(g, side)).lines).toHaveLength(3);
    expect(record((g) => drawWalkableArea(g, topDown))).toMatchObject({ polygons: topDown.areas, lines: [] });
  });

  it('drawJumpArcs draws the ways across a gap, above the ground', () => {
    const { lines } = record((g) => drawJumpArcs(g, side));
    expect(new Set(lines.map((arc) => Math.sign(arc.at(-1).x - arc[0].x)))).toEqual(new Set([1, -1]));
    for (const arc of lines) expect(Math.min(...arc.map(({ y }) => y))).toBeLessThan(-40);
  });

  it.each(['side', 'top-down'])(
    'drawWalkableArea colours mud and hazards by their cost, in %s view',
    (view) => {
      const level = engineWith([0, 20, 900, 40], [0, -200, 900, 40]);
      for (const [x, cost] of [
        [-200, 3],
        [200, Infinity],
      ]) {
        const sensor = Matter.Bodies.rectangle(x, -30, 100, 60, { isStatic: true, isSensor: true });
        setSurface(sensor, { cost });
        Matter.Composite.add(level.world, sensor);
      }
      const { strokes } = record((g) =>
        drawWalkableArea(g, NavMesh.Bake(level, { view }), { color: 'grey' }),
      );
      expect(new Set(strokes)).toEqual(new Set(['grey', costColor(3), costColor(Infinity)]));
    },
  );

  it('has a colour of its own for each cost and each kind of link', () => {
    const colours = [...[1, 1.5, 3, 10, Infinity].map(costColor), ...Object.values(linkColors)];
    expect(new Set(colours).size).toBe(colours.length);
  });

  describe('drawLinks', () => {
    const walker = () =>
      new NavMeshAgent(side, new SuperCharacterController(engine, { position: { x: -100, y: -24 } }));
    const drawn = (agent, options?) => record((g) => drawLinks(g, agent, options));

    it('draws those near the path, and all of them when asked', () => {
      const agent = walker();
      expect(drawn(agent).lines).toEqual([]);
      expect(drawn(agent, { range: Infinity })).toEqual(record((g) => drawJumpArcs(g, side)));

      agent.SetDestination({ x: 130, y: -24 });
      const { lines, strokes } = drawn(agent);
      expect(new Set(lines.map((arc) => Math.sign(arc.at(-1).x - arc[0].x)))).toEqual(new Set([1]));
      expect(new Set(strokes)).toEqual(new Set([linkColors.jump]));
    });

    it("keeps up with a game's link that comes and goes", () => {
      const agent = walker();
      expect(drawn(agent).strokes).toEqual([]);
      const remove = side.AddLink({
        from: { x: -90, y: -24 },
        to: { x: 1500, y: -24 },
        traverse: () => true,
      });
      expect(drawn(agent).strokes).toEqual([linkColors.custom]);
      remove();
      expect(drawn(agent).strokes).toEqual([]);
    });

    it('draws what is left of a ride on the path, as one line to the far bank', () => {
      const { scene, agent, controller } = ferry({ travel: 300, leg: 1, pause: 0.5 }, { rides: true });
      const rides = () => {
        const { lines, strokes } = drawn(agent);
        return lines
          .filter((_, i) => strokes[i] === linkColors.ride)
          .map((line) => [line[0].x, line.at(-1).x]);
      };
      expect(rides()).toEqual([]);
      scene.until(() => agent.pathStatus === 'complete' && rides().length > 0, 20);
      const [[start, end], ...more] = rides();
      expect([start < 0, end > 420, more]).toEqual([true, true, []]);
      scene.until(() => controller.position.x > 200, 20);
      expect(rides()).toEqual([[controller.position.x, end]]);
      scene.until(() => !agent.hasPath, 20);
      expect(rides()).toEqual([]);
    });

    it('refuses a range that is no distance', () => {
      expect(() => drawn(walker(), { range: NaN })).toThrow(/range must be 0 or more/);
    });
  });

  it('drawPath draws the path, in another colour if it falls short', () => {
    const agent = new NavMeshAgent(
      side,
      new SuperCharacterController(engine, { position: { x: 0, y: -24 } }),
    );
    expect(record((g) => drawPath(g, agent))).toMatchObject({ lines: [], circles: [] });

    const [complete, partial] = [400, 1500].map((x) => {
      agent.SetDestination({ x, y: -24 });
      const drawn = record((g) => drawPath(g, agent));
      expect(drawn).toMatchObject({ lines: [agent.path], circles: [{ x, y: -24 }] });
      return drawn.strokes[0];
    });
    expect(partial).not.toBe(complete);
  });
});

it.each([
  [/waypoints\[1\]/, (g) => drawWaypoints(g, [origin, { x: NaN, y: 0 }])],
  [/radius/, (g) => drawRing(g, origin, -1)],
  [/range must be a finite number/, (g) => drawVisionCone(g, engineWith(), origin, {})],
  [
    /coneAngle must be in radians/,
    (g) => drawVisionCone(g, engineWith(), origin, { range: 9, coneAngle: 90 }),
  ],
])('refuses bad input, and draws nothing: %s', (message, draw) => {
  const drawn = record((g) => expect(() => draw(g)).toThrow(message));
  expect(Object.values(drawn).flat()).toEqual([]);
});
