import { flee, wander } from './recipes.js';
import { block, room, sideView, topDown } from './Scene.js';

const at = (x) => ({ x, y: -24 });
const hall = (...bodies) => [...room(0, -200, 2000, 0), block(880, -50, 920, 0), ...bodies];
const lava = () => block(1100, -200, 1200, 0, { isSensor: true, surface: { cost: Infinity } });

describe.each([
  ['top-down', topDown],
  ['side', sideView],
])('in %s view', (_, build) => {
  it('a wanderer goes here and there round its home, and not into lava or behind it', () => {
    const scene = build(hall(lava()));
    const { agent, controller } = scene.spawn(at(1000));
    const tick = wander(agent, at(1000), 300, 1);
    const [columns, goals, statuses] = [[], new Set(), new Set()];
    scene.script = () => {
      tick();
      columns.push(controller.position.x);
      goals.add(agent.destination.x);
      statuses.add(agent.pathStatus);
    };
    scene.for(15);
    expect(goals.size).toBeGreaterThan(8);
    expect([...statuses]).toEqual(['complete']);
    expect(Math.min(...columns)).toBeGreaterThan(690);
    expect(Math.min(...columns)).toBeLessThan(800);
    expect(Math.max(...columns)).toBeLessThan(1088);
  });

  it.each([
    [500, 1],
    [1500, -1],
  ])('one that flees from x = %d waits for a slower threat, and then keeps away from it', (x, way) => {
    const scene = build(hall());
    const walker = scene.spawn(at(x));
    const tick = flee(walker.agent, 200, 1);
    const threat = () => at(x + way * (120 * scene.time - 300));
    let nearest = Infinity;
    scene.script = () => {
      tick(threat());
      nearest = Math.min(nearest, walker.away(threat()));
    };
    scene.for(0.8);
    expect(walker.agent.hasPath).toBe(false);
    scene.for(8);
    expect(nearest).toBeGreaterThan(100);
    expect(way * (walker.controller.position.x - threat().x)).toBeGreaterThan(100);
  });

  it('one that is cornered does not run at the threat', () => {
    const scene = build(hall());
    const walker = scene.spawn(at(40));
    const tick = flee(walker.agent, 200, 1);
    let nearest = Infinity;
    scene.script = () => {
      tick(at(120));
      nearest = Math.min(nearest, walker.away(at(120)));
    };
    scene.for(3);
    expect(nearest).toBeGreaterThan(70);
    expect(walker.away(at(120))).toBeGreaterThan(100);
  });
});
