import { level, TOUCH } from '../support/index.js';
import { anywhere, atEachRate, fill, playWith, WATER } from './support.js';

const pool = (level) => level.floor({ y: -200 }).box({ from: -400, to: 400, bottom: -200, top: 0, ...WATER });
/** Where the soles are when it floats. */
const AFLOAT = -30;
const afloat = (level, options) => playWith('swimming', pool(level), { y: AFLOAT, ...options }).step();

anywhere('Water', (level) => {
  it('Fall → Swim: it plunges, and comes to rest with its head out', () => {
    const game = playWith('swimming', pool(level()), { y: 40 }).for(2.5);
    expect(game.transitions).toEqual(['Idle → Fall', 'Fall → Swim']);
    expect(Math.min(...game.trail.heights)).toBeLessThan(-50);
    expect(game.watch(0.1).heights).toBeNear(AFLOAT, 0.1);
  });

  it('Swim → Jump at the surface, out onto a bank', () => {
    const game = afloat(level().box({ from: 30, to: 400, bottom: -200, top: 20 })).hold('right', 'jump');
    expect(game.for(0.7).transitions).toEqual(['Idle → Swim', 'Swim → Jump', 'Jump → Fall', 'Fall → Walk']);
    expect(game.y).toBeNear(20, TOUCH);
  });

  it('is one pool when it is made of tiles, even along a seam', () => {
    const tiled = fill(level(), WATER, { size: 32, from: -32, to: 64, bottom: -128, top: 0 });
    const game = playWith('swimming', tiled, { y: -120 }).hold('up').for(1.3);
    expect(game.y).toBeNear(AFLOAT, 0.5);
    expect(game.hold('right').for(0.3).transitions).toEqual(['Idle → Swim']);
  });

  it('carries a swimmer as it moves', () => {
    const game = afloat(level());
    game.move(game.level.last, (t) => ({ x: 100 * t, y: 60 * t })).for(0.5);
    expect(game).toBeNear({ x: 50, y: AFLOAT + 30 }, 0.1);
  });
});

describe('Water', () => {
  it('is waded while the centre is above it', () => {
    const game = playWith(
      'swimming',
      level()
        .floor()
        .box({ from: 20, to: 400, top: 23, ...WATER }),
    );
    expect(game.hold('right').for(0.5).transitions).toEqual(['Idle → Walk']);
  });

  it('is not a plain sensor', () => {
    const game = playWith('swimming', level().floor().box({ from: -50, to: 50, top: 99, isSensor: true }));
    expect(game.for(0.1).state).toBe('Idle');
  });

  it('is dived in to the bottom, where Jump only swims upward', () => {
    const game = afloat(level()).hold('down').for(1.5);
    expect(game.y).toBeNear(-200, TOUCH);
    expect(game.release('down').hold('jump').for(0.5).velocity.y).toBeNear(156);
    expect(game.for(1.5).transitions).toEqual(['Idle → Swim']);
  });

  it('is dived in through a one-way, with down and Jump', () => {
    const game = afloat(level().oneWay({ y: -80 }))
      .hold('down')
      .for(0.6);
    expect(game.y).toBeNear(-80, TOUCH);
    expect(game.tap('jump').for(0.6).y).toBeLessThan(-140);
  });

  it('is swum in alike at any step rate', () => {
    const end = (level) => afloat(level).stick({ x: 1, y: -1 }).for(0.5).stick({}).for(0.5);
    expect(atEachRate(end).map(({ x, y }) => ({ x, y }))).toBeNear(end(level()), 1);
  });

  it.each([10, 25, 45])('Walk → Swim → Walk on a beach of %i°, once each way', (degrees) => {
    const beach = level().floor({ to: 0, y: 10 }).slope({ from: 0, y: 10, degrees: -degrees });
    const game = playWith('swimming', beach.box({ from: 0, to: 900, bottom: -300, top: 0, ...WATER }), {
      y: 10,
    });
    game
      .hold('right')
      .for(1.5)
      .hold('left')
      .until(({ x }) => x < 0);
    expect(game.transitions).toEqual(['Idle → Walk', 'Walk → Swim', 'Swim → Walk']);
  });

  it('Swim → Fall out of its side, and when it is drained', () => {
    expect(afloat(level(), { x: 380 }).hold('right').until('Fall').x).toBeNear(406, 3);
    const game = afloat(level());
    game.level.remove(game.level.last);
    expect(game.step().state).toBe('Fall');
  });

  it('with no buoyancy, holds it at its depth', () => {
    const game = afloat(level(), { y: -100, options: { swimming: { buoyancy: 0 } } });
    expect(game.watch(0.3).heights).toBeNear(-100);
  });

  it('can be crouched in, where it is too shallow to swim in', () => {
    const shallows = level()
      .floor()
      .box({ from: -50, to: 50, top: 18, ...WATER });
    const game = playWith(['swimming', 'crouch'], shallows).hold('down').for(0.3);
    expect(game.transitions).toEqual(['Idle → Crouch']);
  });
});
