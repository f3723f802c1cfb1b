import { setSurface } from 'matter-character';
import { level, play } from '../support/index.js';

function speedOnBelt(change) {
  const game = play(level().floor({ surface: { conveyorSpeed: 60 } })).for(0.1);
  change(game.level.last);
  return game.step().watch(0.1).speeds;
}

describe('setSurface', () => {
  it('takes effect while playing', () => {
    expect(speedOnBelt((body) => setSurface(body, { conveyorSpeed: 200 }))).toBeNear(200, 0.01);
  });

  it('keeps the properties that it is not given', () => {
    expect(speedOnBelt((body) => setSurface(body, { traction: 0.5 }))).toBeNear(60, 0.01);
  });

  it('covers every part of a compound body', () => {
    const arch = [
      [-99, 60],
      [99, 60],
      [99, 0],
      [80, 0],
      [80, 50],
      [-80, 50],
      [-80, 0],
      [-99, 0],
    ];
    const game = play(
      level()
        .floor()
        .polygon(arch, { surface: { oneWay: true } }),
    )
      .hold('jump')
      .for(1);
    expect(game.y).toBeNear(60, 0.1);
  });

  it.each([
    ['oneWay', 'yes'],
    ['conveyorSpeed', NaN],
    ['traction', -1],
    ['height', -1],
    ['height', NaN],
    ['oneway', true],
    ['ladder', 1],
    ['water', 'deep'],
  ])('refuses %s: %p, and changes nothing', (name, value) => {
    const misuse = (body) =>
      expect(() => setSurface(body, { conveyorSpeed: 0, [name]: value })).toThrow(name);
    expect(speedOnBelt(misuse)).toBeNear(60, 0.01);
  });

  it('refuses what is not a body', () => {
    expect(() => setSurface(level().engine.world, { oneWay: true })).toThrow('body must');
  });
});
