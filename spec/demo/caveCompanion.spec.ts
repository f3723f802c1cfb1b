import Matter from 'matter-js';
import { spikeBodies } from '../../demo/scenes/cave/bodies.js';
import { plan } from '../../demo/scenes/cave/plan.js';
import { STEP } from '../../demo/shell/Loop.js';
import { Caver, MOVES, route } from './support/Caver.js';

const spikes = spikeBodies();
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** A cave, and a log of what its companion does. */
function watched() {
  const game = new Caver({ hasCompanion: true });
  const { companion, boulder } = game.level;
  const { controller, fsm } = companion;
  const log = { states: new Set(), longestStride: 0, harm: new Set() };
  let last;
  fsm.OnTransition((_, to) => log.states.add(to));
  controller.OnTrigger(({ body }) => {
    if (spikes.some(({ position }) => distance(position, body.position) < 1)) log.harm.add('spikes');
  });
  game.level.Add({
    Update() {
      log.longestStride = Math.max(
        log.longestStride,
        distance(last ?? controller.position, controller.position),
      );
      last = controller.position;
      const isRolling = !boulder.isPerched && !boulder.isSpent;
      if (isRolling && Matter.Bounds.overlaps(boulder.body.bounds, controller.body.bounds))
        log.harm.add('boulder');
    },
  });
  return { game, companion, log };
}

/** Starts the player on one cell and the companion on another. */
function apart(player, [column, row]) {
  const scene = watched();
  scene.companion.fsm.Reset({ x: (column + 0.5) * 32, y: row * 32 - 24 });
  scene.game.at(...player);
  return scene;
}

function isAtHeel({ level: { companion }, controller }) {
  return companion.state === 'Wait' && distance(companion.controller.position, controller.position) < 85;
}

it('follows the player to the lantern, unharmed and by its own moves', () => {
  const { game, log } = watched();
  for (const stretch of Object.values(route)) stretch(game);
  game.stick(0).until(isAtHeel);

  expect(game.level.status).toMatchObject({ outcome: 'won', hearts: 5 });
  expect([...log.harm]).toEqual([]);
  expect([...log.states]).toEqual(expect.arrayContaining(MOVES));
  // Nothing is faster than a dash or a fall.
  expect(log.longestStride).toBeLessThan(1000 * STEP);
});

it('waits in the shelter until the boulder has run, though it was close behind', () => {
  const { game, companion, log } = apart([52, 12], [53, 12]);
  game
    .go(41)
    .stick(0)
    .until(() => game.level.status.hearts === 4, 4);
  route.boulder(game.wait(1.3));
  expect(companion.controller.position.x).toBeGreaterThan(40 * 32);
  game.stick(0).until(isAtHeel);
  expect([...log.harm]).toEqual([]);
});

it('has no second boulder to fear, when the player loses a heart after the first has run', () => {
  const { game } = apart([41, 12], [53, 12]);
  game.at(5, 15).until(({ level }) => level.boulder.isSpent);
  game.level.LoseHeart();
  expect([game.level.status.hearts, game.level.boulder.isSpent]).toEqual([4, true]);
});

it('is walked through by the player, and by the crate', () => {
  const { game, companion } = apart([69, 12], [64, 12]);
  companion.input.speed = 0;
  const { position } = game.wait(0.3).level.companion.controller;
  game.go(60);
  expect(game.level.crate.body.position.x).toBeLessThan(position.x - 32);
  expect(distance(companion.controller.position, position)).toBeLessThan(0.5);
});

describe('the rope', () => {
  const swinging = () => {
    const scene = apart([70, 12], [95, 12]);
    scene.game.until(() => scene.game.level.rope.holder === scene.companion.controller, 5);
    return scene;
  };

  it('is given up to the player, and the companion swims back for another try', () => {
    const { game, companion, log } = swinging();
    const { rope, player } = game.level;
    player.fsm.Reset(companion.controller.position);
    game.wait(0.1);
    expect([rope.holder === game.controller, companion.fsm.CurrentStateID]).toEqual([true, 'CharacterFall']);
    game.at(70, 12).until(isAtHeel, 30);
    expect([...log.states]).toEqual(expect.arrayContaining(['Swim', 'Ladder']));
  });

  it('is crossed in the same way after a rewind to the middle of the swing', () => {
    const { game, companion } = swinging();
    const snapshot = game.wait(0.1).level.Save();
    const first = (game.wait(2), companion.controller.position);
    expect(first.x).toBeLessThan(plan.chasm.to.x);
    game.level.Restore(snapshot);
    expect((game.wait(2), companion.controller.position)).toEqual(first);
  });
});
