import Matter from 'matter-js';
import { NavMesh } from 'matter-character/navigation';
import { Dice } from '../soak/Dice.js';
import { obstacle } from './randomLevels.js';
import { block, room, topDown } from './Scene.js';

const options = { view: 'top-down' };
const patch = (cost, ...edges) => block(...edges, { isSensor: true, surface: { cost } });

function level(seed) {
  const dice = new Dice(seed);
  const obstacles = Array.from({ length: 30 }, () => obstacle(dice));
  const patches = [
    patch(3, 100, 100, 300, 200),
    patch(1.5, 250, 150, 400, 500),
    patch(Infinity, 0, 380, 200, 420),
  ];
  return { ...topDown([...room(0, 0, 560, 560), ...obstacles, ...patches]), obstacles };
}

/** Paths come first, so that an imported mesh must answer before it has read all of its tiles. */
function answersOf(mesh) {
  const dice = new Dice(9);
  const anywhere = () => ({ x: dice.between(-50, 610), y: dice.between(-50, 610) });
  const asked = Array.from({ length: 12 }, (_, seed) => [
    mesh.CalculatePath(anywhere(), anywhere()),
    mesh.SamplePosition(anywhere()),
    mesh.RandomPoint(anywhere(), 200, seed),
  ]);
  return [asked, mesh.areas, mesh.Export()];
}

describe.each([1, 2])('from above (level %d)', (seed) => {
  it('a bake in steps gives the mesh that a bake gives', () => {
    const { engine, mesh } = level(seed);
    const steps = NavMesh.BakeInSteps(engine, options);
    let [step, count] = [steps.next(), 1];
    for (; !step.done; count++) step = steps.next();
    expect(count).toBeGreaterThan(50);
    expect(answersOf(step.value)).toEqual(answersOf(mesh));
  });

  it('an imported mesh answers exactly as the baked one', () => {
    const { engine, mesh } = level(seed);
    expect(answersOf(NavMesh.Import(engine, mesh.Export()))).toEqual(answersOf(mesh));
  });

  it('an imported mesh follows later changes, even those that come before it has baked the last', () => {
    const { engine, mesh, obstacles } = level(seed);
    const imported = NavMesh.Import(engine, mesh.Export());
    for (const body of obstacles.slice(0, 12)) {
      Matter.Composite.remove(engine.world, body);
      imported.SamplePosition(body.position);
    }
    Matter.Composite.add(engine.world, block(270, 0, 290, 560));
    expect(answersOf(imported)).toEqual(answersOf(NavMesh.Bake(engine, options)));
  });
});
