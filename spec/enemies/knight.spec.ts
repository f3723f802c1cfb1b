import { Knight } from '../../demo/enemies/Knight.js';
import { box, boxBody } from '../../demo/level/terrain.js';
import { STEP } from '../../demo/shell/Loop.js';
import { Arena } from './support/Arena.js';
import { after, death, specifyTransitions, transitionsOf } from './support/transitions.js';

/** It starts at 0, going left. A wall is at −300, and a ledge at 300, with an island beyond. */
function walking() {
  const level = [
    [-900, 0, 1200, 40],
    [-320, -200, 20, 200],
    [400, 0, 600, 40],
  ];
  const arena = new Arena('side', { x: 900, y: -24 }, level).harmless();
  return arena.with(new Knight(arena.engine, { x: 0, y: -24 })).wait(0.2);
}
const waiting = () => walking().until('Wait');
const waitingAtLedge = () => waiting().until('Walk').until('Wait');
const running = () => walking().putPlayer(-200).until('Run');
const attacking = () => running().until('Attack');
const hurt = () => walking().hit().wait(STEP);

specifyTransitions(() => transitionsOf(walking().npc.brain), {
  'Walk → Wait': {
    from: walking,
    when: ['at a wall', (arena) => arena.wait(5)],
    not: ['at a step that it can climb', (arena) => (addStep(arena), arena.wait(4))],
  },
  'Wait → Walk': after(1, waiting, 0.15),
  'Walk → Run': {
    from: walking,
    when: ['when it sees the player', (arena) => arena.putPlayer(-200).wait(0.2)],
    not: ['when the player is behind it', (arena) => arena.putPlayer(50).wait(2)],
  },
  'Wait → Run': {
    from: waitingAtLedge,
    when: ['when it sees the player', (arena) => arena.putPlayer(450).wait(0.2)],
    not: ['when the player is too far off', (arena) => arena.putPlayer(560).wait(0.8)],
  },
  'Run → Walk': {
    from: running,
    when: ['2 s after it loses the player', (arena) => arena.putPlayer(-500).wait(2.15)],
    not: ['any sooner', (arena) => arena.putPlayer(-500).wait(1.85)],
  },
  'Run → Attack': {
    from: running,
    when: ['in reach', (arena) => arena.holdPlayer(-55, 0.2)],
    not: ['out of reach', (arena) => arena.holdPlayer(-70, 1)],
  },
  'Attack → Run': after(1, attacking, 0.15),
  'any state → Hurt': {
    from: attacking,
    when: ['when it is hit', (arena) => arena.hit().wait(0.1)],
    not: ['once it is dead', (arena) => (arena.npc.fighter.Lose(3), arena.wait(1).hit().wait(0.1))],
  },
  'Hurt → Run': after(0.5, hurt, 2 * STEP),
  'any state → Dead': death(walking),
});

function addStep(arena) {
  arena.AddBody(boxBody(box(-300, -10, 200, 10)));
}

it('waits and turns at a wall and at a ledge, and never falls', () => {
  const arena = waiting();
  expect(arena.x).toBeLessThan(-260);
  expect(arena.until('Walk').until('Wait').x).toBeGreaterThan(260);
  expect(arena.until('Walk').wait(1).npc.controller.velocity.x).toBeCloseTo(-60);
  expect(arena.y).toBeCloseTo(-24, 0);
});

it('does not see through a wall', () => {
  expect(waiting().putPlayer(-360).wait(0.8).state).toBe('Wait');
});

it('runs faster than it walks, but not off a ledge, and keeps on while it sees the player', () => {
  const arena = waiting()
    .until('Walk')
    .until(({ x }) => x > 200)
    .putPlayer(420)
    .until('Run')
    .wait(0.15);
  expect(arena.speed).toBeCloseTo(160);
  arena.wait(5);
  expect([arena.state, arena.speed, Math.round(arena.y)]).toEqual(['Run', 0, -24]);
});

it('reasons ten times a second, and acts on every step', () => {
  const arena = walking();
  const [reason, act] = ['Reason', 'Act'].map((name) => jest.spyOn(arena.npc.brain.GetState('Walk'), name));
  arena.wait(1);
  expect([reason.mock.calls.length, act.mock.calls.length]).toEqual([10, 60]);
});

it('is knocked away from a blow, which cuts its own attack short', () => {
  const arena = attacking();
  const { x } = arena;
  arena.hit().wait(0.45);
  expect(arena.x - x).toBeGreaterThan(40);
  expect(arena.npc.fighter.swing).toBeUndefined();
});

it('can be saved in the middle of a knockback, which then goes on the same', () => {
  const rest = (arena) => [arena.timeUntil('Run').toFixed(3), arena.x];
  const undisturbed = rest(hurt().wait(0.2));

  const arena = hurt().wait(0.2);
  const snapshot = structuredClone(arena.Save());
  expect(rest(arena)).toEqual(undisturbed);
  arena.Restore(snapshot);
  expect(rest(arena)).toEqual(undisturbed);
});
