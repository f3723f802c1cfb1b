import { join, level, shapes, TOUCH } from '../support/index.js';
import { anywhere, atEachRate, playWith } from './support.js';

const sliding = (level, options, moves = 'wallJump') =>
  playWith(moves, level.floor().wall({ x: 20 }), { y: 300, ...options })
    .hold('right')
    .until('WallSlide')
    .for(0.2);

anywhere('A wall', (level) => {
  it('Fall → WallSlide with the stick into it, slowly, down to the floor', () => {
    const game = sliding(level(), { y: 100 });
    expect(game.watch(0.1).speeds).toBeNear(110, 0.01);
    expect(game.x).toBeNear(8, TOUCH);
    expect(game.for(1).transitions).toEqual(['Idle → Fall', 'Fall → WallSlide', 'WallSlide → Walk']);
  });

  it('WallSlide → WallJump → Fall: up by a jump, and away', () => {
    const game = sliding(level());
    const from = game.y;
    const trail = game.hold('jump').watch(0.4);
    expect(game.transitions.slice(2)).toEqual(['WallSlide → WallJump', 'WallJump → Fall']);
    expect(trail.apex - from).toBeNear(96, 0.5);
    expect(Math.max(...trail.xs) - Math.min(...trail.xs)).toBeNear(54 + 28, 4);
  });

  it('carries a slide as it moves', () => {
    const game = sliding(level());
    const { x, y } = game;
    game.move(game.level.last, (t) => ({ x: 300 * t, y: 200 * t })).for(0.5);
    expect(game.state).toBe('WallSlide');
    expect(game).toBeNear({ x: x + 150, y: y + 45 }, 0.1);
  });
});

describe('A wall', () => {
  it('is not slid on while rising, with the stick at rest, or from a distance', () => {
    const beside = (x) => playWith('wallJump', level().floor().wall({ x })).step();
    expect(beside(12).hold('right', 'jump').for(0.3).state).toBe('Jump');
    expect(beside(12).hold('jump').for(0.5).state).toBe('Fall');
    expect(beside(20).hold('jump').for(0.35).jump().step().state).toBe('Fall');
  });

  it.each([
    ['a steep slope', (level) => level.slope({ from: 0, y: -500, degrees: 70 }), 130],
    ['a one-way', (level) => level.wall({ x: 20, surface: { oneWay: true } }), 0],
    ['a sensor', (level) => level.wall({ x: 20, isSensor: true }), 0],
    ['a body that canGrip refuses', (level) => level.wall({ x: 20, label: 'glass' }), 0],
  ])('is not %s', (_, build, x) => {
    const options = { wallJump: { canGrip: (body) => body.label !== 'glass' } };
    const game = playWith('wallJump', build(level()), { x, options }).hold('right').for(0.3).jump().for(0.1);
    expect(game.transitions).toEqual(['Idle → Fall']);
  });

  it('is not another character', () => {
    const game = playWith(['wallJump', 'ledgeGrab'], level({ shape: shapes.box }).floor(), { y: 180 });
    join(game, { x: 25, height: 200 });
    expect(game.hold('right').for(0.8).transitions).toEqual(['Idle → Fall', 'Fall → Walk']);
  });

  it('WallSlide → Fall a moment after the stick lets go, and where the wall ends', () => {
    const game = sliding(level()).hold('left');
    expect([game.for(0.1).state, game.for(0.05).state]).toEqual(['WallSlide', 'Fall']);
    const short = playWith('wallJump', level().box({ from: 13, to: 50, bottom: 0, top: 200 }), { y: 10 });
    expect(short.hold('right').for(0.6).transitions.slice(1)).toEqual([
      'Fall → WallSlide',
      'WallSlide → Fall',
    ]);
  });

  it('takes "away, then Jump" as a wall jump', () => {
    expect(sliding(level()).hold('left').for(0.08).jump().step().state).toBe('WallJump');
  });

  it('Jump → WallJump beside it, without a slide and without spending the double jump', () => {
    const game = playWith(['doubleJump', 'wallJump'], level().floor().wall({ x: 13 })).step();
    expect(game.jump().step().state).toBe('Jump');
    expect(game.for(0.2).jump().step().state).toBe('WallJump');
    expect(game.for(0.1).jump().step().state).toBe('DoubleJump');
  });

  it('is slid down without a break when it is made of tiles', () => {
    const game = playWith('wallJump', level().tiles({ size: 16, from: 16, bottom: 0, top: 192 }), { y: 120 });
    expect(game.hold('right').for(1).transitions).toEqual(['Idle → Fall', 'Fall → WallSlide']);
  });

  it('lets a shaft be climbed from side to side', () => {
    const game = playWith('wallJump', level().floor().wall({ x: 50 }).wall({ x: -50 }))
      .step()
      .hold('jump');
    for (const key of ['right', 'left', 'right', 'left']) game.hold(key).until('WallSlide').jump().step();
    expect(game.y).toBeGreaterThan(350);
  });

  it.each([
    [0.18, false],
    [0.05, true],
  ])('with a kickTime of %p, can be climbed alone: %p', (kickTime, gains) => {
    const game = sliding(level(), { options: { wallJump: { kickTime } } });
    const { y } = game;
    expect(game.hold('run').jump().step().until('WallSlide').y > y).toBe(gains);
  });

  it('kicks as far at any step rate', () => {
    const reach = (level) => sliding(level).hold('jump').for(0.5).x;
    expect(atEachRate(reach)).toBeNear(reach(level()), 1);
  });

  it('sends a dash away from itself', () => {
    expect(sliding(level(), {}, ['dash', 'wallJump']).dash().step().velocity.x).toBe(-760);
  });
});
