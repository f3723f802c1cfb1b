import { level, TOUCH } from '../support/index.js';
import { anywhere, atEachRate, fill, LADDER, playWith } from './support.js';

const ladder = (level, extent) => level.box({ from: -10, to: 22, top: 96, ...LADDER, ...extent });
const tower = (level, extent) => ladder(level.floor().oneWay({ y: 96 }), extent);
const climbing = (level, options) =>
  playWith('ladders', ladder(level.floor(), { top: 600 }), options)
    .hold('up')
    .for(0.5)
    .release('up');

anywhere('A ladder', (level) => {
  it('Idle → Ladder → Idle: up its middle, and out onto the floor above', () => {
    const game = playWith('ladders', tower(level())).hold('up').for(1);
    expect(game.transitions).toEqual(['Idle → Ladder', 'Ladder → Idle']);
    expect(game).toBeNear({ x: 6, y: 96 }, TOUCH);
    expect(game.trail.apex).toBeNear(96, TOUCH);
  });

  it('is entered from that floor, and left at the foot', () => {
    const game = playWith('ladders', tower(level()), { y: 96 }).hold('down').for(1);
    expect(game.transitions).toEqual(['Idle → Ladder', 'Ladder → Idle']);
    expect(game).toBeNear({ x: 6, y: 0 }, TOUCH);
  });

  it('leads up through a hole in a solid floor that it ends under, and down from its rim', () => {
    const floor = { bottom: 96, top: 128 };
    const holed = ladder(level().floor())
      .box({ from: -200, to: -14, ...floor })
      .box({ from: 26, to: 200, ...floor });
    const game = playWith('ladders', holed).hold('up').for(1.2);
    expect(game).toBeNear({ x: 6, y: 128 }, TOUCH);
    expect(game.hold('right').until('Walk').for(0.2).y).toBeNear(128, TOUCH);
    const above = playWith('ladders', holed, { x: 28, y: 128 }).hold('down').for(1.5);
    expect(above.transitions).toEqual(['Idle → Ladder', 'Ladder → Idle']);
    expect(above).toBeNear({ x: 6, y: 0 }, TOUCH);
  });

  it('is one ladder, up and down, when it is made of tiles', () => {
    const tiled = fill(level().floor().oneWay({ y: 96 }), LADDER, { size: 16, from: -16, to: 16, top: 96 });
    const game = playWith('ladders', tiled).hold('up').until('Ladder').until('Idle');
    expect(game).toBeNear({ x: 0, y: 96 }, TOUCH);
    expect(game.hold('down').until('Ladder').until('Idle').y).toBeNear(0, TOUCH);
  });

  it('carries whoever hangs on it, and lets them climb meanwhile', () => {
    const game = climbing(level()).step();
    const { x, y } = game;
    game.move(game.level.last, (t) => ({ x: 400 * t, y: 100 * t })).for(0.5);
    expect(game).toBeNear({ x: x + 200, y: y + 50 }, 0.01);
    expect(game.hold('up').for(0.5)).toBeNear({ x: x + 400, y: y + 172 }, 0.01);
  });
});

describe('A ladder', () => {
  it('is climbed as fast at any step rate, and on a diagonal', () => {
    expect(atEachRate((level) => climbing(level).y)).toBeNear(72, 0.01);
    expect(climbing(level()).stick({ x: 1, y: 1 }).for(0.5)).toBeNear({ x: 6, y: 144 }, 0.01);
  });

  it.each([
    ['with the stick sideways', {}, 'right'],
    ['on down, at its foot', {}, 'down'],
    ['on up, on top of it', { y: 96 }, 'up'],
    ['beside it', { x: 35 }, 'up'],
    ['on down, beside its top', { x: 35, y: 96 }, 'down'],
  ])('is not grabbed %s', (_, start, key) => {
    const { frames } = playWith('ladders', tower(level()), start).hold(key).watch(0.3);
    expect(frames.map(({ state }) => state)).not.toContain('Ladder');
  });

  it.each([
    [112, 112],
    [144, 96],
  ])('beside a cliff of tiles that is %i high, is climbed to %i', (top, reached) => {
    const cliff = fill(ladder(level().floor()), {}, { size: 16, from: 22, to: 54, top });
    expect(playWith('ladders', cliff).hold('up').for(1.2).y).toBeNear(reached, TOUCH);
  });

  it('is not a plain sensor, nor a solid that is marked as one', () => {
    expect(
      playWith('ladders', tower(level(), { surface: {} }))
        .hold('up')
        .for(0.1).state,
    ).toBe('Idle');
    const solid = tower(level(), { from: 12, to: 40, isSensor: false });
    expect(playWith('ladders', solid).hold('up').for(0.1).state).toBe('Idle');
  });

  it.each([
    ['stands out of', 120],
    ['ends under', 88],
    ['stops just short of', 70],
  ])('leads up to, and down from, a floor that it %s', (_, top) => {
    const game = playWith('ladders', tower(level(), { top })).hold('up').for(1);
    expect(game.y).toBeNear(96, TOUCH);
    expect(game.hold('down').for(1).y).toBeNear(0, TOUCH);
    expect(game.transitions).toHaveLength(4);
  });

  it('tops out onto a sloping floor', () => {
    const roof = [[-100, 46], [100, 146], [100, 138], [-100, 38]]; // prettier-ignore
    const game = playWith(
      'ladders',
      ladder(
        level()
          .floor()
          .polygon(roof, { surface: { oneWay: true } }),
      ),
    );
    expect(game.hold('up').for(1.5).transitions).toEqual(['Idle → Ladder', 'Ladder → Idle']);
    expect(game.y).toBeNear(100, 2);
  });

  it('goes past the floors on its way, up and down', () => {
    const game = playWith('ladders', tower(level(), { top: 300 }).oneWay({ y: 300 }));
    expect(game.hold('up').for(2.5).y).toBeNear(300, TOUCH);
    expect(game.hold('down').for(2.5).y).toBeNear(0, TOUCH);
    expect(game.transitions).toHaveLength(4);
  });

  it('does not lead down through the one-way that it stands on', () => {
    const game = playWith('ladders', ladder(level().oneWay(), { bottom: -4 }))
      .hold('up')
      .for(0.3);
    expect(game.hold('down').for(1).state).toBe('Idle');
    expect(game.y).toBeNear(0, TOUCH);
  });

  it('with no floor above, holds it at the top, from where it steps onto a ledge', () => {
    const game = playWith('ladders', ladder(level().floor()).box({ from: 22, to: 200, top: 96 }));
    expect(game.hold('up').for(1.5).transitions).toEqual(['Idle → Ladder']);
    expect(game.y).toBeNear(96, TOUCH);
    expect(game.hold('right').for(0.5).transitions).toEqual(['Idle → Ladder', 'Ladder → Walk']);
    expect(game.y).toBeNear(96, TOUCH);
  });

  it('is left on a diagonal at its top, only toward a floor', () => {
    const toward = (x) =>
      playWith('ladders', ladder(level().floor()).box({ from: 22, to: 900, top: 96 }))
        .stick({ x, y: 1 })
        .for(1.2);
    expect([toward(1).state, toward(-1).state]).toEqual(['Walk', 'Ladder']);
  });

  it('is entered from the rim of a hatch, but not through a solid floor', () => {
    const hatch = ladder(level().floor().floor({ y: 96, to: -10 }).floor({ y: 96, from: 22, thickness: 8 }));
    expect(playWith('ladders', hatch, { x: 28, y: 96 }).hold('down').for(1.2).y).toBeNear(0, TOUCH);
    const sealed = ladder(level().floor({ y: 96, thickness: 8 }));
    expect(playWith('ladders', sealed, { y: 96 }).hold('down').for(0.2).transitions).toEqual([]);
  });

  it('Ladder → Jump, and is not grabbed again at once', () => {
    const game = climbing(level()).hold('up', 'jump');
    expect([game.for(0.25).state, game.for(0.1).state]).toEqual(['Jump', 'Ladder']);
  });

  it('Fall → Ladder stops a fall dead', () => {
    const game = playWith('ladders', ladder(level(), { bottom: -900 }))
      .for(0.6)
      .hold('up')
      .step();
    expect(game.release('up').watch(0.1).heights).toBeNear(game.y);
  });

  it('Ladder → Fall off its side, off its lower end, and when it is removed', () => {
    const leaving = climbing(level())
      .hold('right')
      .until(({ x }) => x >= 34);
    expect([leaving.state, leaving.step().state]).toEqual(['Ladder', 'Fall']);
    const hanging = playWith('ladders', ladder(level())).hold('up').for(0.2).hold('down');
    expect(hanging.for(1).transitions.slice(-1)).toEqual(['Ladder → Fall']);
    const game = climbing(level());
    game.level.remove(game.level.last);
    expect(game.step().state).toBe('Fall');
  });

  it('can be crossed when it is wide', () => {
    const net = fill(level().floor(), LADDER, { size: 32, from: -32, to: 96, top: 192 });
    const game = playWith('ladders', net).stick({ x: 1, y: 1 }).for(1);
    expect(game).toBeNear({ x: 84, y: 144 }, 0.01);
  });

  it('comes before a crouch at its top, and after a drop', () => {
    const onTop = () => playWith(['crouch', 'ladders'], tower(level()), { y: 96 }).step();
    expect(onTop().hold('down').step().state).toBe('Ladder');
    expect(onTop().hold('down', 'jump').step().state).toBe('Fall');
  });
});
