import Matter from 'matter-js';
import { Crowd } from '../../demo/scenes/crowd/Crowd.js';
import { CELL, Garden } from '../../demo/scenes/garden/Garden.js';
import { MachineRoom } from '../../demo/scenes/machines/MachineRoom.js';
import { Meadow } from '../../demo/scenes/meadow/Meadow.js';
import { Planets, system } from '../../demo/scenes/planets/Planets.js';
import { expectToRewind, Pilot } from './support/Pilot.js';

const play = (Level) => new Pilot((input) => new Level(input));
const isDecided = (game) => game.level.status.outcome;

describe('each level can be won with the controls alone', () => {
  it('the meadow', () => {
    const game = play(Meadow);
    game.walkTo(1490);
    expect(game.transitions).toEqual(['Idle → Walk']);
    game.press('Jump').land();
    game.walkTo(3030).press('Jump').apex().press('Dash').land();
    game.walkTo(3560).press('Jump').stick(0.3).apex().press('Jump').land();
    game.walkTo(3680).walkTo(4000).press('Jump');
    for (let side = 1; game.y > -550; side = -side) {
      game
        .stick(side)
        .until(() => game.state === 'WallSlide' || game.y < -550, 2)
        .press('Jump');
    }
    game.stick(1).apex().press('Jump').until(isDecided);
    expect(game.level.status).toMatchObject({ outcome: 'won', hearts: 5 });
  });

  it('the machine room', () => {
    const game = play(MachineRoom);
    const { lifts, press } = game.level;
    game.walkTo(140).press('Jump').land().walkTo(350).press('Jump').land().walkTo(870).stick(0);
    game
      .until(() => lifts[0].position.x < 970)
      .walkTo(960)
      .stick(0);
    game
      .until(() => lifts[0].position.x > 1230)
      .walkTo(1440)
      .press('Jump')
      .land();
    game.walkTo(1730).press('Jump').land().walkTo(2290).stick(0);
    game
      .until(() => lifts[1].position.y > -20)
      .press('Jump')
      .land();
    game
      .until(() => game.y < -340)
      .walkTo(2440)
      .stick(0);
    game
      .until(() => press.position.y < -470)
      .stick(1)
      .until(isDecided);
    expect(game.level.status).toMatchObject({ outcome: 'won', hearts: 5 });
  });

  it('the planets', () => {
    const game = play(Planets);
    const hopBlocks = () => game.controller.wall && game.stick(0.4).press('Jump').land().stick(1);
    const clear = (planet) => {
      const near = ({ position }) =>
        Math.hypot(position.x - planet.x, position.y - planet.y) < planet.radius + 40;
      game.stick(1).until(() => (hopBlocks(), game.level.coins.filter(near).every((coin) => coin.reached)));
    };
    const jumpTo = (planet) => {
      const toward = Matter.Vector.normalise(Matter.Vector.sub(planet, game.level.home));
      game.until(() => (hopBlocks(), game.grounded && Matter.Vector.dot(toward, game.controller.up) > 0.995));
      game.stick(0).wait(0.2).press('Jump').land();
      expect(game.level.home).toBe(planet);
    };
    system.forEach((planet, index) => {
      if (index > 0) jumpTo(planet);
      clear(planet);
    });
    expect(game.level.status.outcome).toBe('won');
  });

  it('the garden', () => {
    const game = play(Garden);
    // prettier-ignore
    const route = [
      [6, 11], [2, 11], [2, 10], [2, 6], [1, 6], [2, 6], [2, 1], [3, 2], [8, 2], [8, 1], [8, 4], [13, 4], [14, 1],
      [13, 4], [11, 5], [11, 6], [14, 6], [14, 11], [15, 11], [10, 11],
    ];
    for (const [column, row] of route) {
      game.until(() => {
        const [x, y] = [(column + 0.5) * CELL - game.x, (row + 0.5) * CELL - game.y];
        game.stick(x / 30, -y / 30);
        if (game.grounded && game.controller.wall) game.press('Jump');
        return Math.hypot(x, y) < 8 && game.grounded;
      });
    }
    expect(game.level.status.outcome).toBe('won');
  });
});

describe("the meadow's obstacles need the move that they teach", () => {
  const from = (x, y) => {
    const game = play(Meadow);
    game.level.player.fsm.Reset({ x, y });
    return game;
  };

  it('a walking jump falls short of the wide gap, and respawns at the flag', () => {
    const game = from(2900, -224)
      .walkTo(3030)
      .press('Jump')
      .until((game) => game.level.status.hearts < 5);
    expect(game.x).toBeCloseTo(2960, -1);
  });

  it('one jump does not reach the lever', () => {
    expect(from(3664, -224).press('Jump').wait(1).level.lever.isPulled).toBe(false);
  });
});

it('the press crushes a player who waits under it', () => {
  const game = play(MachineRoom).wait(0.7);
  game.level.player.fsm.Reset({ x: 2610, y: -344 });
  expect(game.wait(0.7).level.status.hearts).toBe(4);
});

it('the crowd stays in its valley, and rewinds', () => {
  const game = play(Crowd).wait(1.3);
  expectToRewind(game, () => game.wait(0.1));
  const strays = game.level.actors.filter(
    ({
      controller: {
        position: { x, y },
      },
    }) => !(x > 0 && x < 4800 && y < 0),
  );
  expect(strays).toEqual([]);
});
