import Matter from 'matter-js';
import { NavMesh } from 'matter-character/navigation';
import { AIR_MOVES, airScene } from './airLevels.js';
import { cliff, floor, gap, having, on, refused, shaft, travel } from './airMoves.js';
import { tripsIn } from './randomLevels.js';
import { block, sideView } from './Scene.js';

describe.each([
  ['double-jump', () => cliff(165), { doubleJump: {} }],
  ['ledge-grab', () => cliff(140), { ledgeGrab: {} }],
  ['dash', () => gap(450), { dash: {}, doubleJump: {} }],
  ['wall-jump', () => shaft(96, 300), { wallJump: {} }],
])('a %s link', (kind, course, moves) => {
  const options = { moves: having(moves) };

  it('is played on exactly from a snapshot taken on the way', () => {
    const [bodies, start, goal] = course();
    const scene = sideView(bodies, options);
    const { controller, fsm, agent, away } = scene.spawn(start, goal);
    const parts = [controller, fsm, agent];
    const save = () => JSON.stringify(parts.map((part) => part.Save()));
    const saves = [];
    scene.script = () => saves.push(save());
    expect(scene.finish() && away(goal) < 3).toBe(true);

    scene.script = () => {};
    for (let step = saves.length - 3; step > 0; step -= 4) {
      JSON.parse(saves[step]).forEach((saved, i) => parts[i].Restore(saved));
      scene.step();
      scene.step();
      expect(save()).toBe(saves[step + 2]);
    }
  });

  it('is exported, imported and crossed', () => {
    const [bodies, start, goal] = course();
    const scene = sideView(bodies, options);
    const engine = Matter.Engine.create();
    Matter.Composite.add(engine.world, course()[0]);
    const baked = NavMesh.Bake(engine, options);
    scene.mesh = NavMesh.Import(scene.engine, baked.Export(), options);
    expect(scene.mesh.links).toEqual(baked.links);
    expect(baked.links.map((link) => link.kind)).toContain(kind);
    const walker = scene.spawn(start, goal);
    scene.finish();
    expect(walker.away(goal)).toBeLessThan(3);
  });

  it('is left out by an agent whose machine lacks the move', () => {
    expect(travel(course(), moves, { own: {} })).toEqual(refused);
  });
});
it.each([
  [cliff(165), { doubleJump: { airJumps: 0 } }],
  [cliff(165), { doubleJump: { heightScale: 0.3 } }],
  [cliff(140), { ledgeGrab: { canGrip: () => false } }],
  [shaft(96, 300), { wallJump: { heightScale: 0.1 } }],
])('an agent with a weaker move than the mesh gives its links up (%#)', (course, own) => {
  const [name] = Object.keys(own);
  expect(travel(course, { [name]: {} }, { own })).toMatchObject({ finished: true, arrived: false });
});

describe('an agent with moves that its mesh was not baked with', () => {
  it.each([
    ['LedgeGrab', { ledgeGrab: {} }, { x: 86, y: -190 }],
    ['WallSlide', { wallJump: { slideSpeed: 0 } }, { x: 87, y: -120 }],
  ])('goes on its way from a %s that it finds itself in', (state, own, position) => {
    const scene = sideView([floor(-200, 100), block(100, -200, 400, 40)]);
    scene.moves = having(own);
    const { fsm, agent, away } = scene.spawn(position);
    // The stick is pushed at the wall for it, until it holds on.
    agent.GetKey = (name) => name === 'inputV' && { x: 1, y: 0 };
    expect(scene.until(() => fsm.CurrentStateID === state, 1)).toBe(true);
    delete agent.GetKey;
    agent.SetDestination(on(0));
    expect(scene.finish() && away(on(0)) < 3).toBe(true);
  });

  it('walks its paths on random levels', () => {
    const trips = [19, 21].flatMap((seed) => tripsIn(airScene(seed, [], AIR_MOVES), 4));
    expect(trips.filter(({ walked }) => !walked)).toEqual([]);
  });
});
