import { level, shapes, TOUCH } from '../support/index.js';
import { anywhere, atEachRate, playWith } from './support.js';

const cliff = (level, extent) => level.floor().box({ from: 13, to: 200, top: 200, ...extent });
/** Where the soles are when it hangs from that cliff. */
const HANGING = 200 - 0.9 * 48;
const fallingPast = (level, options, moves = 'ledgeGrab') =>
  playWith(moves, level, { y: 185, ...options }).hold('right');
const hanging = (...args) =>
  fallingPast(...args)
    .until('LedgeGrab')
    .release('right')
    .for(0.2);
const grabs = (game) => game.for(0.6).transitions.includes('Fall → LedgeGrab');

anywhere('A ledge', (level) => {
  it('Fall → LedgeGrab with the stick toward it, and it hangs still', () => {
    const game = hanging(cliff(level()));
    expect(game.watch(0.2).frames).toBeNear({ x: 1, y: HANGING }, 0.01);
    expect(game.state).toBe('LedgeGrab');
  });

  it.each(['up', 'jump'])('LedgeGrab → Idle on %s, by a climb', (key) => {
    const game = hanging(cliff(level())).hold(key).step();
    expect(game.moves.ledgeGrab.climbing).toBe(true);
    expect(game.for(0.4).transitions.slice(2)).toEqual(['LedgeGrab → Idle']);
    expect(game).toBeNear({ x: 19, y: 200 }, TOUCH);
    expect(game.trail.deepest).toBeLessThan(0.05);
  });

  it('carries it, hanging and climbing', () => {
    const game = hanging(cliff(level()));
    game.move(game.level.last, (t) => ({ x: -200 * t, y: 300 * t })).for(0.5);
    expect(game).toBeNear({ x: -99, y: HANGING + 150 }, 0.01);
    expect(game.hold('up').for(0.5)).toBeNear({ x: 19 - 200, y: 500 }, TOUCH);
  });
});

describe('A ledge', () => {
  it('is not climbed from above, if the character is lifted just as it catches it from a great speed', () => {
    const tuning = { maxFallSpeed: 3000, airAcceleration: 0 };
    const game = playWith('ledgeGrab', cliff(level({ rate: 20 })), { y: 195, tuning }).step();
    game.velocity = { x: 0, y: -3000 };
    game.step().hold('right').until('LedgeGrab');
    game.controller.MoveToTarget(game.centreAt({ x: 0, y: 210 }));
    game.hold('up').step();
    expect(game.moves.ledgeGrab.climbing).toBe(false);
    expect(game.until('Idle')).toBeNear({ x: 19, y: 200 }, TOUCH);
  });

  it('is caught from a fall at full speed, at any step rate', () => {
    const caught = [600, 610, 620].flatMap((y) =>
      atEachRate((level) => {
        const game = playWith('ledgeGrab', cliff(level), { y, tuning: { airAcceleration: 0 } });
        return game.hold('right').until('LedgeGrab').for(0.2).y;
      }),
    );
    expect(caught).toBeNear(HANGING, 0.01);
  });

  it('is caught from the very top of a jump, at any step rate', () => {
    const caught = atEachRate(
      (level) =>
        playWith('ledgeGrab', cliff(level, { top: 150 }))
          .hold('right')
          .jump()
          .for(0.8).y,
    );
    expect(caught).toBeNear(150 - 0.9 * 48, 0.01);
  });

  it('is not caught with the stick at rest, away or down, nor while rising', () => {
    for (const stick of [{}, { x: -1 }, { x: 1, y: -1 }]) {
      expect(grabs(fallingPast(cliff(level())).stick(stick))).toBe(false);
    }
    const game = playWith('ledgeGrab', cliff(level(), { top: 80 }))
      .step()
      .hold('right', 'jump');
    expect([grabs(game), game.y > 79]).toEqual([false, true]);
  });

  it.each([
    ['a seam between tiles', (level) => level.tiles({ size: 32, from: 13, bottom: 0, top: 320 })],
    ['the edge of a one-way', (level) => level.oneWay({ from: 15, to: 16, y: 200 })],
    ['one so low that its feet would touch the floor', (level) => cliff(level).floor({ y: 165 })],
    ['one that canGrip refuses', (level) => cliff(level, { label: 'ice' })],
    ['a steep slope', (level) => level.slope({ from: -20, y: 100, degrees: 65 })],
  ])('is not %s', (_, build) => {
    const options = { ledgeGrab: { canGrip: (body) => body.label !== 'ice' } };
    expect(grabs(fallingPast(build(level()), { y: 178, options }))).toBe(false);
  });

  it.each([
    ['a thin shelf', (level) => level.floor({ from: 13, y: 200, thickness: 2 })],
    ['tiles', (level) => level.tiles({ size: 8, from: 13, to: 45, bottom: 136, top: 200 })],
    ['a thin post', (level) => cliff(level, { to: 21 })],
    ['an opening of exactly its height', (level) => cliff(level).ceiling({ y: 248, from: 13 })],
    ['a rising slope', (level) => level.slope({ from: 13, y: 200, degrees: 30 })],
    ['a falling slope', (level) => level.slope({ from: 13, y: 200, degrees: -30 })],
  ])('can be %s', (_, build) => {
    for (const shape of [shapes.capsule, shapes.box]) {
      const game = hanging(build(level({ shape })))
        .hold('up')
        .for(0.5);
      expect(game.transitions.slice(1)).toEqual(['Fall → LedgeGrab', 'LedgeGrab → Idle']);
      expect(game.x).toBeNear(19, 1);
    }
  });

  it.each([
    ['a low roof over it', { y: 230, from: 13 }],
    ['a roof over its own head', { y: 240, to: 5 }],
  ])('is not climbed with %s', (_, roof) => {
    const game = hanging(cliff(level()).ceiling(roof)).hold('up', 'jump');
    expect(game.watch(0.5).heights).toBeNear(HANGING, 0.01);
  });

  it.each([
    [
      'a cliff that leans back by 2°',
      (level) =>
        level.polygon([
          [9, 0],
          [99, 0],
          [99, 200],
          [16, 200],
        ]),
    ],
    [
      'one that leans back by 10°',
      (level) =>
        level.polygon([
          [-17, 0],
          [99, 0],
          [99, 200],
          [18, 200],
        ]),
    ],
    [
      'an overhang',
      (level) =>
        level.polygon([
          [80, 0],
          [99, 0],
          [99, 200],
          [13, 200],
        ]),
    ],
    [
      'a cut corner',
      (level) =>
        level.polygon([
          [13, 0],
          [99, 0],
          [99, 200],
          [18, 200],
          [13, 190],
        ]),
    ],
    ['a big crate', (level) => level.floor().crate({ x: 115, size: 200 })],
  ])('holds it still, and is climbed, on %s', (_, build) => {
    for (const shape of [shapes.capsule, shapes.box]) {
      const game = hanging(build(level({ shape })), { y: 176 }).for(0.2);
      expect(game.watch(0.2).drift).toBeLessThan(TOUCH);
      expect(game.hold('up').for(0.5).transitions.slice(1)).toEqual(['Fall → LedgeGrab', 'LedgeGrab → Idle']);
    }
  });

  it('is held as it rocks', () => {
    const game = hanging(level().floor({ from: 13, to: 200, y: 200, thickness: 20 }));
    game.move(game.level.last, (t) => ({ angle: 0.25 * Math.sin(4 * t) })).for(1.6);
    expect(game.state).toBe('LedgeGrab');
  });

  it.each([-100, 100])('is caught as it moves at %i each way', (speed) => {
    const game = fallingPast(cliff(level()), { y: 180 });
    game.move(game.level.last, (t) => ({ x: speed * t, y: speed * t })).for(0.6);
    expect(game.transitions).toEqual(['Idle → Fall', 'Fall → LedgeGrab']);
  });

  it('is climbed by a box however quick the climb', () => {
    const options = { ledgeGrab: { climbTime: 0.01 } };
    const game = hanging(cliff(level({ shape: shapes.box, rate: 30 })), { options });
    expect(game.hold('up').for(0.2)).toBeNear({ x: 19, y: 200 }, TOUCH);
  });

  it('is not climbed by a press from before the grab', () => {
    const game = fallingPast(cliff(level())).until(({ y }) => y < 179);
    expect(game.hold('jump').for(0.6).state).toBe('LedgeGrab');
  });

  it('LedgeGrab → Fall on down, and when it is removed', () => {
    const game = hanging(cliff(level())).hold('down').step().hold('right').for(0.7);
    expect(game.transitions.slice(2)).toEqual(['LedgeGrab → Fall', 'Fall → Walk']);
    const other = hanging(cliff(level()));
    other.level.remove(other.level.last);
    expect(other.step().state).toBe('Fall');
  });

  it('LedgeGrab → Jump on Jump with the stick away, but not on the stick alone', () => {
    const game = hanging(cliff(level())).hold('left').for(0.2);
    expect([game.state, game.hold('jump').step().state]).toEqual(['LedgeGrab', 'Jump']);
  });

  it('LedgeGrab → Idle when it lowers the character to the floor', () => {
    const game = hanging(cliff(level()));
    game.move(game.level.last, (t) => ({ y: -200 * t })).for(1);
    expect(game.transitions.slice(2)).toEqual(['LedgeGrab → Idle']);
  });

  it('comes before a wall slide, which takes over once it lets go', () => {
    const game = hanging(cliff(level()), {}, ['wallJump', 'ledgeGrab']).stick({ x: 1, y: -1 }).for(0.2);
    expect(game.transitions.slice(1)).toEqual(['Fall → LedgeGrab', 'LedgeGrab → Fall', 'Fall → WallSlide']);
  });
});
