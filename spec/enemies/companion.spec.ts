import { Companion } from '../../demo/enemies/Companion.js';
import { box, surfaceBody } from '../../demo/level/terrain.js';
import { Arena } from './support/Arena.js';
import { specifyTransitions, transitionsOf } from './support/transitions.js';

/** From the left: an island out of reach, the start, a gap, two ledges, and a shaft under a one-way. */
function waiting() {
  const arena = new Arena('side', { x: 40, y: -24 }, [
    [-900, 0, 200, 40],
    [-200, 0, 500, 40],
    [400, 0, 700, 40],
    [600, -80, 300, 80],
    [750, -160, 150, 80],
    surfaceBody(box(900, -160, 150, 12), { oneWay: true }),
    [1050, -500, 50, 500],
  ]);
  return arena.with(new Companion(arena.player.controller, { x: 0, y: -18 })).wait(0.2);
}
const following = () => waiting().putPlayer(280).until('Follow');
const stranded = () => waiting().putPlayer(-800).until('Stranded');

specifyTransitions(() => transitionsOf(waiting().npc.brain), {
  'Wait → Follow': {
    from: waiting,
    when: ['when the player moves off', (arena) => arena.putPlayer(100).wait(0.2)],
    not: ['when the player only shuffles', (arena) => arena.putPlayer(70).wait(2)],
  },
  'Follow → Wait': {
    from: following,
    when: ['once it has caught up', (arena) => arena.wait(2)],
    not: ['on the way', (arena) => arena.wait(0.6)],
  },
  'Follow → Stranded': {
    from: following,
    when: ['as near as it can get to a player out of reach', (arena) => arena.putPlayer(-800).wait(3)],
    not: ['at a gap that it can jump', (arena) => arena.putPlayer(500).wait(5)],
  },
  'Stranded → Follow': {
    from: stranded,
    when: ['when the player is back within reach', (arena) => arena.putPlayer(100).wait(0.3)],
    not: ['while the player stays away', (arena) => arena.putPlayer(-750).wait(3)],
  },
});

it('follows across a gap, up ledges and down through a one-way', () => {
  const arena = waiting();
  for (const [x, floor] of [
    [520, 0],
    [850, -160],
    [1000, -160],
    [980, 0],
  ]) {
    arena
      .putPlayer(x, floor - 24)
      .until('Follow')
      .until('Wait', 8);
    expect(Math.abs(arena.x - x)).toBeLessThan(55);
    expect(arena.y).toBeCloseTo(floor - 18, 0);
  }
});

it('stays put while the player jumps on the spot', () => {
  const arena = waiting();
  arena.input.Set('Jump', true);
  expect(arena.wait(1.5).transitions).toEqual([]);
});
