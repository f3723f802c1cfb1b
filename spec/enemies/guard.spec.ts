import { NavMesh } from 'matter-character/navigation';
import { SuperCharacterController } from 'matter-character';
import { Fighter } from '../../demo/combat/Fighter.js';
import { Guard } from '../../demo/enemies/Guard.js';
import { Arena } from './support/Arena.js';
import { death, specifyTransitions, transitionsOf } from './support/transitions.js';

const M = 32;
const round = [
  { x: -200, y: 0 },
  { x: 100, y: 0 },
  { x: 100, y: 100 },
];
const walls = [
  [-900, -900, 1800, 20],
  [-900, 880, 1800, 20],
  [-900, -900, 20, 1800],
  [880, -900, 20, 1800],
];

function patrolling(boxes = []) {
  const arena = new Arena('top-down', { x: 800, y: 800 }, [...walls, ...boxes]);
  const mesh = NavMesh.Bake(arena.engine, { view: 'top-down' });
  return arena.with(new Guard(arena.engine, mesh, { x: 0, y: 0 }, round)).wait(0.1);
}
const resting = () => patrolling().until('Rest');
const chasing = (boxes) => patrolling(boxes).holdPlayer(4 * M, 0.1);
const attacking = () => chasing().harmless().until('Attack').wait(0.6);

const noticing = {
  when: ['when the player is within 5 m', (arena) => arena.holdPlayer(-4.95 * M, 0.2)],
  not: ['while the player is further off', (arena) => arena.holdPlayer(-5.05 * M, 1)],
};

specifyTransitions(() => transitionsOf(patrolling().npc.brain), {
  'Patrol → Rest': {
    from: patrolling,
    when: ['at a waypoint', (arena) => arena.wait(3.3)],
    not: ['on the way there', (arena) => arena.wait(2.8)],
  },
  'Rest → Patrol': {
    from: resting,
    when: ['within 5 s', (arena) => arena.wait(5)],
    not: ['before 3 s', (arena) => arena.wait(2.95)],
  },
  'Patrol → Chase': { from: patrolling, ...noticing },
  'Rest → Chase': { from: resting, ...noticing },
  'Chase → Patrol': {
    from: chasing,
    when: ['beyond 10 m', (arena) => arena.holdPlayer(10.05 * M, 0.2)],
    not: ['within 10 m', (arena) => arena.holdPlayer(9.95 * M, 2)],
  },
  'Chase → Attack': {
    from: chasing,
    when: ['at 1.5 m', (arena) => arena.holdPlayer(1.48 * M, 0.2)],
    not: ['further off', (arena) => arena.holdPlayer(1.55 * M, 1)],
  },
  'Attack → Chase': {
    from: attacking,
    when: ['from 2 m', (arena) => arena.holdPlayer(2.02 * M, 0.2)],
    not: ['any nearer', (arena) => arena.holdPlayer(1.95 * M, 3)],
  },
  'any state → Dead': death(chasing),
});

it('patrols at 1 m/s, from the nearest waypoint and round, and rests 3 to 5 s at each', () => {
  const arena = patrolling();
  expect(arena.speed).toBeCloseTo(1 * M, 1);
  const rests = [1, 2, 0, 1].map((index) => {
    arena.until('Rest');
    expect(Math.hypot(arena.x - round[index].x, arena.y - round[index].y)).toBeLessThan(2);
    return arena.timeUntil('Patrol');
  });
  expect(Math.min(...rests)).toBeGreaterThanOrEqual(3);
  expect(Math.max(...rests)).toBeLessThanOrEqual(5.02);
  expect(new Set(rests.map((seconds) => seconds.toFixed(1))).size).toBeGreaterThan(1);
});

it('chases at 2 m/s, and stops at 1.5 m', () => {
  const arena = chasing().harmless().wait(0.2);
  expect(arena.speed).toBeCloseTo(2 * M, 1);
  arena.until('Attack').wait(1);
  expect(arena.speed).toBe(0);
  expect(arena.npc.fighter.DistanceTo(arena.player.fighter) / M).toBeCloseTo(1.5, 0.8);
});

it('faces the player, and attacks every 2 s', () => {
  const arena = chasing();
  const hits = [];
  arena.player.fsm.OnTransition((_, to) => to === 'Hurt' && hits.push(arena.time));
  arena.holdPlayer(0, 5, -1.4 * M);
  expect(arena.npc.controller.GetForward().y).toBeCloseTo(-1, 2);
  expect(hits).toHaveLength(3);
  expect(hits[1] - hits[0]).toBeCloseTo(2, 1);
  expect(hits[2] - hits[1]).toBeCloseTo(2, 1);
});

it('attacks no sooner for having chased in between', () => {
  const arena = attacking();
  const { landsAt } = arena.npc.fighter.swing;
  arena.holdPlayer(3 * M, 0.2).holdPlayer(1.4 * M, 0.5);
  expect(arena.state).toBe('Attack');
  expect(arena.npc.fighter.swing.landsAt).toBe(landsAt);
});

it('plans again as the target moves, and goes round a wall', () => {
  const arena = chasing([[-100, 60, 200, 8]]).harmless();
  arena.putPlayer(0, 90).until('Attack');
  expect(arena.y).toBeGreaterThan(68);
});

it('keeps its target locked when another comes nearer', () => {
  const arena = chasing().harmless();
  const other = new SuperCharacterController(arena.engine, { view: 'top-down', position: { x: -60, y: 0 } });
  arena.npc.fighter.foes = [arena.player.fighter, new Fighter(other, { health: 1 })];
  arena.until('Attack');
  expect(arena.x).toBeGreaterThan(2 * M);

  arena.putPlayer(800, 800).until('Patrol').until('Attack');
  expect(arena.npc.foe.controller).toBe(other);
});

it('goes back to the nearest waypoint when it gives up', () => {
  const arena = chasing().holdPlayer(-4 * M, 3);
  arena.putPlayer(800, 800).until('Rest');
  expect(arena.x).toBeCloseTo(-200, -1);
});

it('leaves a dead player alone', () => {
  const arena = chasing().until('Attack');
  arena.player.fighter.Lose(5);
  expect(arena.until('Patrol').until('Rest').wait(1).state).toBe('Rest');
});

it('blocks the player while it lives, and not after', () => {
  const walkInto = (arena) => {
    arena.putPlayer(arena.x - 40, arena.y).input.Set('inputV', { x: 1, y: 0 });
    return arena.wait(0.4).player.controller.position.x - arena.x;
  };
  expect(walkInto(attacking())).toBeLessThan(0);
  expect(walkInto(attacking().hit(4).wait(1))).toBeGreaterThan(0);
});
