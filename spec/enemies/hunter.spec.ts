import { NavMesh } from 'matter-character/navigation';
import { Hunter, HUNTER_STATES } from '../../demo/enemies/Hunter.js';
import { Arena } from './support/Arena.js';
import { death, specifyTransitions } from './support/transitions.js';

const walls = [
  [-900, -900, 1800, 20],
  [-900, 880, 1800, 20],
  [-900, -900, 20, 1800],
  [880, -900, 20, 1800],
];

/** It stands at the origin, looking along +x. */
function idle(boxes = []) {
  const arena = new Arena('top-down', { x: -800, y: 800 }, [...walls, ...boxes]).harmless();
  const mesh = NavMesh.Bake(arena.engine, { view: 'top-down' });
  return arena.with(new Hunter(arena.engine, mesh, { x: 0, y: 0 }, 0)).wait(0.05);
}
const chasing = () => idle().putPlayer(180, 0).until('Chase');
const attacking = () => chasing().until('Attack');
const unleashing = () => chasing().until('Ultimate');
const charged = (arena, energy = 4) => ((arena.npc.memory.energy = energy), arena);
const slay = (arena) => (arena.player.fighter.Lose(5), arena);

/** A tree lists no transitions, as any choice may follow any other, so every pair needs a spec. */
const living = HUNTER_STATES.filter((state) => state !== 'Dead');
const pairs = living.flatMap((from) => living.filter((to) => to !== from).map((to) => `${from} → ${to}`));

const outOfSight = (arena) => arena.putPlayer(-800, 800);
const backingOff = {
  when: ['when the player has backed off', (arena) => arena.holdPlayer(120, 2)],
  not: ['while the player stays in reach', (arena) => arena.holdPlayer(40, 2)],
};
const givingUp = {
  when: ['when the player is dead', (arena) => slay(arena).wait(2)],
  not: ['before it has recovered', (arena) => slay(arena).wait(1)],
};

specifyTransitions(() => [...pairs, 'any state → Dead'], {
  'Idle → Chase': {
    from: idle,
    when: ['when the player enters its cone', (arena) => arena.putPlayer(160, 90).wait(0.1)],
    not: ['when the player is beside the cone', (arena) => arena.putPlayer(120, -100).wait(1)],
  },
  'Idle → Attack': {
    from: idle,
    when: ['when the player appears in reach', (arena) => arena.putPlayer(40, 0).wait(0.1)],
    not: ['when the player is just behind it', (arena) => arena.putPlayer(-40, 0).wait(5)],
  },
  'Idle → Ultimate': {
    from: idle,
    when: ['when it has kept its energy', (arena) => charged(arena).putPlayer(60, 0).wait(0.1)],
    not: ['with nobody in sight', (arena) => charged(arena).wait(2)],
  },
  'Chase → Idle': {
    from: chasing,
    when: ['3 s after it last saw the player', (arena) => outOfSight(arena).wait(3.1)],
    not: ['any sooner', (arena) => outOfSight(arena).wait(2.9)],
  },
  'Chase → Attack': {
    from: chasing,
    when: ['in reach', (arena) => arena.holdPlayer(42, 0.1)],
    not: ['out of reach', (arena) => arena.holdPlayer(48, 2)],
  },
  'Chase → Ultimate': {
    from: chasing,
    when: ['when its energy is full', (arena) => charged(arena).holdPlayer(60, 0.1)],
    not: ['with any less', (arena) => charged(arena, 3).holdPlayer(60, 2)],
  },
  'Attack → Chase': { from: attacking, ...backingOff },
  'Attack → Idle': { from: attacking, ...givingUp },
  'Attack → Ultimate': {
    from: attacking,
    when: ['after four attacks', (arena) => arena.wait(4.8)],
    not: ['after three', (arena) => arena.wait(4)],
  },
  'Ultimate → Chase': { from: unleashing, ...backingOff },
  'Ultimate → Idle': { from: unleashing, ...givingUp },
  'Ultimate → Attack': {
    from: unleashing,
    when: ['once its energy is spent', (arena) => arena.wait(2)],
    not: ['before it has recovered', (arena) => arena.wait(1.6)],
  },
  'any state → Dead': death(unleashing),
});

it('does not see beyond 6 m, or through a wall', () => {
  expect(idle().putPlayer(200, 0).wait(8).transitions).toEqual([]);
  expect(
    idle([[60, -200, 10, 400]])
      .putPlayer(120, 0)
      .wait(8).transitions,
  ).toEqual([]);
});

it('turns on a player who hits it from behind', () => {
  expect(idle().putPlayer(-100, 0).hit().wait(0.1).state).toBe('Chase');
});

it('goes back to its post', () => {
  const arena = outOfSight(attacking()).until('Idle').wait(5);
  expect(Math.hypot(arena.x, arena.y)).toBeLessThan(16);
});

it('takes two hearts with its ultimate, from a player who does not jump', () => {
  const healthAfter = (jumps) => {
    const arena = unleashing().wait(0.8);
    delete arena.player.fighter.TakeHit;
    arena.input.Set('Jump', jumps);
    return arena.wait(0.4).player.fighter.health;
  };
  expect([healthAfter(false), healthAfter(true)]).toEqual([3, 5]);
});
