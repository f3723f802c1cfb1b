import Matter from 'matter-js';
import { NavMesh } from 'matter-character/navigation';
import { Dice } from '../soak/Dice.js';
import { block, oneWay, room, sideView, topDown } from './Scene.js';

const level = () => [
  ...room(0, -300, 700, 0),
  ...[120, 300, 520].map((x) => block(x, -70, x + 40, 0)),
  oneWay(180, -150, 480),
  block(400, -300, 420, -200),
];

describe.each([
  ['top-down', topDown],
  ['side', sideView],
])('in %s view', (view, build) => {
  /** Three agents that are sent here and there while a door comes and goes. All follows from the step number. */
  function game(seed) {
    const door = block(220, -60, 240, 0);
    const scene = build([...level(), door]);
    const walkers = [50, 420, 650].map((x) => scene.spawn({ x, y: -24 }));
    const parts = walkers.flatMap(({ controller, fsm, agent }) => [controller, fsm, agent]);
    const placeDoor = (step) =>
      Matter.Body.setPosition(door, { x: 230, y: -30 - 8 * Math.max(0, (step % 130) - 120) });
    const play = (step) => {
      placeDoor(step);
      const dice = new Dice(seed * 1000 + step);
      if (step % 40 === 0)
        walkers[(step / 40) % 3].agent.SetDestination({ x: dice.between(0, 700), y: dice.between(-200, 0) });
      scene.step();
      return walkers.map(({ controller, agent }) => [
        controller.position,
        agent.pathStatus,
        agent.remainingDistance,
      ]);
    };
    return { parts, placeDoor, play };
  }

  it.each([1, 3])('a run with rollbacks is the straight run, bit for bit (seed %d)', (seed) => {
    const straight = game(seed);
    const expected = Array.from({ length: 420 }, (_, step) => straight.play(step));
    expect(expected[419]).not.toEqual(expected[0]);

    const { parts, placeDoor, play } = game(seed);
    const dice = new Dice(seed);
    const saves = [];
    for (let step = 0, furthest = 1; step < 420; step++) {
      if (step > furthest && dice.chance(0.05)) {
        furthest = step;
        step = Math.max(1, step - dice.whole(1, 40));
        placeDoor(step - 1);
        parts.forEach((part, i) => part.Restore(saves[step][i]));
      }
      saves[step] = parts.map((part) => part.Save());
      expect(play(step)).toEqual(expected[step]);
    }
  });

  it('a snapshot is plain data, and is not changed by playing on from it', () => {
    const scene = build(level());
    const { agent } = scene.spawn({ x: 50, y: -24 }, { x: 650, y: -24 });
    scene.for(0.4);
    const snapshot = agent.Save();
    const text = JSON.stringify(snapshot);
    agent.Restore(snapshot);
    scene.for(1);
    expect(JSON.stringify(snapshot)).toBe(text);
    agent.Restore(JSON.parse(text));
    expect(JSON.stringify(agent.Save())).toBe(text);
  });

  it('a mesh that has followed many changes is the mesh that a fresh bake gives', () => {
    const dice = new Dice(5);
    const scene = build(level());
    const crates = Array.from({ length: 12 }, () => block(0, 0, 40, 20));
    for (let change = 0; change < 40; change++) {
      const crate = dice.pick(crates);
      scene.remove(crate);
      Matter.Body.setPosition(crate, { x: dice.between(0, 700), y: dice.between(-300, 0) });
      if (dice.chance(0.7)) scene.add(crate);
      scene.mesh.CalculatePath({ x: 50, y: -24 }, { x: 650, y: -24 });
    }
    const reversed = Matter.Engine.create();
    Matter.Composite.add(reversed.world, [...scene.engine.world.bodies].reverse());
    const all = (mesh) => [
      mesh.areas,
      mesh.links,
      mesh.CalculatePath({ x: 50, y: -24 }, { x: 650, y: -250 }),
    ];
    expect(all(scene.mesh)).toEqual(all(NavMesh.Bake(reversed, { view })));
  });
});
