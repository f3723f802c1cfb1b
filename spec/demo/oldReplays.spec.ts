import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReplayPlayer } from 'matter-character';
import { Errand } from '../../demo/level/Errand.js';
import { actions } from '../../demo/player/actions.js';
import { Cave } from '../../demo/scenes/cave/Cave.js';
import { Keep } from '../../demo/scenes/keep/Keep.js';
import { MachineRoom } from '../../demo/scenes/machines/MachineRoom.js';
import { plan as maze } from '../../demo/scenes/maze/plan.js';
import { Meadow } from '../../demo/scenes/meadow/Meadow.js';
import { Rollback } from '../../demo/scenes/rollback/Rollback.js';
import { isOfOlderEdition } from '../../demo/shell/replays.js';
import { Run } from '../../demo/shell/Run.js';

/** Plays a file that an earlier edition of the demo saved. */
function play(name, Level, options?) {
  const tape = new ReplayPlayer(readFileSync(join(__dirname, 'replays', `${name}.replay`)), { actions });
  const run = new Run((input) => new Level(input, options), tape);
  const states = [];
  while (!tape.done) {
    const { dt } = tape;
    run.Tick(dt);
    run.EndStep(dt);
    states.push(run.simulation.player.fsm.CurrentStateID);
  }
  return { tape, states, level: run.simulation };
}

describe('a replay of the first edition', () => {
  it('fells a knight as recorded', () => {
    const { tape, level } = play('keep', Keep);
    expect([tape.firstDifference, level.knights[0].fighter.isDead]).toEqual([undefined, true]);
  });

  it('crosses the crates and the conveyor as recorded', () => {
    const { tape, level } = play('machines', MachineRoom);
    expect([tape.firstDifference, level.status.coins]).toEqual([undefined, 4]);
  });

  it('steers the flag through the maze, to where it ended then', () => {
    const { position } = play('maze', Errand, maze).level.player.controller;
    expect(position).toEqual({ x: expect.closeTo(608.745, 2), y: expect.closeTo(224.015, 2) });
  });

  it('goes as recorded up to a dash, and then plays on to its end', () => {
    const { tape, states, level } = play('meadow', Meadow);
    expect(tape.firstDifference).toBeGreaterThanOrEqual(states.indexOf('Dash'));
    expect(level.player.controller.position.x).toBeCloseTo(700, -2);
    expect(isOfOlderEdition(tape.setup)).toBe(true);
  });
});

it('a replay of the second edition crawls into the cave alone, as recorded', () => {
  const { tape, states } = play('cave', Cave, { hasCompanion: false });
  expect([tape.firstDifference, states.includes('Crouch')]).toEqual([undefined, true]);
});

it('a replay of the third edition races the rival with no ball, as recorded', () => {
  const { tape, level } = play('rollback', Rollback, { hasBall: false });
  expect([tape.firstDifference, level.peers[0].arena.race.scores]).toEqual([undefined, [1, 1]]);
});
