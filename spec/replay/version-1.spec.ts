import { ReplayPlayer } from 'matter-character';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { platformer, tally } from './games.js';

// Users keep files like these, so they must load whole for ever: never edit or record them again.
// Their checksums are of the tally game, so tuning the controller does not touch them.
describe.each(['version-1.json', 'version-1-rounded.json'])('the sample %s', (name) => {
  const load = () => new ReplayPlayer(readFileSync(join(__dirname, 'samples', name)));

  it('keeps its length, actions and setup', () => {
    expect(load()).toMatchObject({
      length: 300,
      actions: ['Jump', 'Run', 'Dash'],
      setup: { level: 'tally', seed: 7, bestTime: Infinity },
    });
  });

  it('gives every input and step size, and matches every checksum', () => {
    const player = load();
    const game = tally(player);
    player.Play(game.tick, game.state);
    expect(game.totals).toEqual({
      x: 3.080352806949114,
      y: 0.7765033054075686,
      time: 4.9677615689264805,
      timeHeld: 0.41666666666666663,
      jumps: 3,
      dashes: 3,
    });
  });

  it('still tells a run that differs', () => {
    const player = load();
    const game = tally(player);
    const tick = (dt) => game.tick(player.step === 123 ? 2 * dt : dt);
    expect(() => player.Play(tick, game.state)).toThrow(/at step 123 /);
  });

  it('drives a character through all four states', () => {
    const player = load();
    const game = platformer(player);
    player.Play(game.tick);
    expect(game.visited.size).toBe(4);
  });
});
