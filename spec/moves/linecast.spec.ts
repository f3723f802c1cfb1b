import Matter from 'matter-js';
import { linecast, pathIsClear } from 'matter-character';
import { drive, join, level } from '../support/index.js';
import { anywhere, WATER } from './support.js';

const CENTRE = { x: 0, y: 0 };

anywhere('linecast', (level) => {
  it("lists what a line crosses, nearest first, in the character's frame", () => {
    const { controller, level: room } = drive(
      level()
        .box({ from: -9, to: 9, bottom: 14, top: 64, ...WATER })
        .ceiling({ y: 124 })
        .oneWay({ y: 92 })
        .circle({ x: 0, y: 224, radius: 10 })
        .ceiling({ y: 400 }),
    );
    const crossings = linecast(controller, CENTRE, { x: 0, y: 200 * room.scale });
    expect(crossings.map(({ kind }) => kind)).toEqual(['sensor', 'one-way', 'solid', 'solid']);
    expect(crossings[0].surface.water).toBe(true);
    expect(crossings.map(({ normal }) => normal)).toBeNear({ x: 0, y: -1 }, 1e-4);
    [-10, 40, 60, 68, 100, 140, 190, 210].forEach((distance, i) => {
      expect(crossings[i >> 1][i % 2 ? 'exit' : 'enter'] / room.scale).toBeNear(distance, 1e-3);
    });
  });
});

describe('linecast', () => {
  const ahead = ({ controller }) => linecast(controller, CENTRE, { x: 100, y: 0 });

  it('tells characters apart, and skips what the filters keep out', () => {
    const game = drive(level().wall({ x: 80, collisionFilter: { category: 2, mask: 0 } }));
    join(game, { x: 50 });
    expect(ahead(game)).toMatchObject([{ kind: 'character', enter: expect.closeTo(38) }]);
  });

  it('sees a body where it was at the last step, even once the world has seen it move', () => {
    const game = drive(level().wall({ x: 90 })).step();
    const before = ahead(game);
    Matter.Body.translate(game.level.last, { x: 30, y: 0 });
    game.controller.Fits();
    expect(ahead(game)).toEqual(before);
    expect([before.length, ahead(game.step()).length]).toEqual([1, 0]);
  });

  it('refuses bad arguments', () => {
    expect(() => linecast(level().engine, CENTRE, CENTRE)).toThrow('controller must be');
    expect(() => pathIsClear(drive(level()).controller, CENTRE, { x: NaN, y: 0 })).toThrow('to must be');
  });
});

it('pathIsClear sweeps the whole character, along a floor and through one-ways', () => {
  const { controller } = drive(level().floor().oneWay({ y: 70 }).ceiling({ y: 46, from: 100 }));
  const isClear = (x, y) => pathIsClear(controller, CENTRE, { x, y });
  expect([isClear(80, 0), isClear(0, 200), isClear(120, 0), isClear(0, -1)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
