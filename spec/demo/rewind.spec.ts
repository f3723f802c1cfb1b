import Matter from 'matter-js';
import { Errand } from '../../demo/level/Errand.js';
import { noise } from '../../demo/level/noise.js';
import { motionOf } from '../../demo/level/Simulation.js';
import { Cave } from '../../demo/scenes/cave/Cave.js';
import { Garden } from '../../demo/scenes/garden/Garden.js';
import { Keep } from '../../demo/scenes/keep/Keep.js';
import { MachineRoom } from '../../demo/scenes/machines/MachineRoom.js';
import { Maze } from '../../demo/scenes/maze/Maze.js';
import { Meadow } from '../../demo/scenes/meadow/Meadow.js';
import { Planets } from '../../demo/scenes/planets/Planets.js';
import { plan as trails } from '../../demo/scenes/trails/plan.js';
import { Watch } from '../../demo/scenes/watch/Watch.js';
import { expectToRewind, Pilot } from './support/Pilot.js';

function flail(game, seed, turns) {
  for (let turn = 0; turn < turns; turn++) {
    game.stick(noise(seed, turn) * 1.6 - 0.5, noise(turn, seed) - 0.5);
    game.input.Set('TurnLeft', turn % 7 === 0);
    game.press(['Jump', 'Dash', 'Run', 'Attack'][turn % 4]).wait(0.2);
  }
  return game;
}

const play = (Level) => new Pilot((input) => new Level(input));

it.each([
  ['the meadow', Meadow],
  ['the planets', Planets],
  ['the garden', Garden],
  ['the machine room', MachineRoom],
  ['the cave', Cave],
  ['the keep', Keep],
  ['the watch', Watch],
  ['the maze', Maze],
  [
    'the trails',
    class extends Errand {
      constructor(input) {
        super(input, trails);
      }
    },
  ],
])('%s runs the same again after Restore, bit for bit', (_, Level) => {
  expectToRewind(flail(play(Level), 1, 4), (game) => flail(game, 2, 8));
});

describe('the machine room rewinds', () => {
  it('a crate that is being pushed, and the coins taken since', () => {
    const game = play(MachineRoom).walkTo(200);
    const { crates, status, engine } = game.level;
    const countBodies = () => Matter.Composite.allBodies(engine.world).length;
    const [bodies, { x }] = [countBodies(), crates[0].position];
    expectToRewind(game, () => game.walkTo(300).press('Jump').wait(1));
    expect(crates[0].position.x).toBeGreaterThan(x + 50);
    expect(status.coins).toBeGreaterThan(0);
    expect(countBodies()).toBe(bodies - status.coins);
  });

  it('the seesaw as it tips', () => {
    const game = play(MachineRoom);
    game.level.player.fsm.Reset({ x: 1840, y: -90 });
    expect(motionOf(game.wait(0.3).level.seesaw).spin).not.toBe(0);
    expectToRewind(game, () => game.walkTo(2000).wait(0.5));
  });
});
