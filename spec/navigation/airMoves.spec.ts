import Matter from 'matter-js';
import { NavMesh } from 'matter-character/navigation';
import { cliff, gap, having, refused, shaft, travel } from './airMoves.js';
import { sideView } from './Scene.js';

describe.each([
  ['double-jump', () => cliff(165), { doubleJump: {} }],
  ['ledge-grab', () => cliff(140), { ledgeGrab: {} }],
  ['dash', () => gap(450), { dash: {}, doubleJump: {} }],
  ['wall-jump', () => shaft(96, 300), { wallJump: {} }],
])('a %s link', (kind, course, moves) => {
  const options = { moves: having(moves) };

  it('is played on exactly from a snapshot taken at any step', () => {
    const [bodies, start, goal] = course();
    const scene = sideView(bodies, options);
    const { controller, fsm, agent, away } = scene.spawn(start, goal);
    const parts = [controller, fsm, agent];
    const save = () => JSON.stringify(parts.map((part) => part.Save()));
    const saves = [];
    scene.script = () => saves.push(save());
    expect(scene.finish() && away(goal) < 3).toBe(true);

    scene.script = () => {};
    for (let step = saves.length - 3; step > 0; step--) {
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
