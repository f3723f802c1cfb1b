import { level } from '../support/index.js';
import { ALL, anywhere, atEachRate, LADDER, playWith, WATER } from './support.js';

const atApex = (level, options) =>
  playWith('doubleJump', level.floor(), options).step().hold('jump').until('Fall');
const doubleJumps = (game) => game.transitions.filter((each) => each.endsWith('DoubleJump')).length;

anywhere('DoubleJump', (level) => {
  it('Fall → DoubleJump → Fall, once, until it lands', () => {
    const game = atApex(level());
    const from = game.y;
    expect(game.jump().watch(0.4).apex - from).toBeNear(0.85 * 96, 0.5);
    game.jump().until('Idle');
    expect(game.transitions.slice(2)).toEqual(['Fall → DoubleJump', 'DoubleJump → Fall', 'Fall → Idle']);
    expect(game.jump().for(0.1).jump().step().transitions.at(-1)).toBe('Jump → DoubleJump');
  });

  it('leaves a press just before landing to the jump buffer', () => {
    const game = atApex(level()).until(({ y }) => y < 30);
    expect(game.jump().for(0.15).state).toBe('Jump');
    expect(doubleJumps(game)).toBe(0);
  });
});

describe('DoubleJump', () => {
  it('never loses a press, whenever in a fall it comes', () => {
    const outcomes = atEachRate((level) => {
      const game = atApex(level);
      return [80, 60, 50, 40, 20].map((height) => {
        game.fsm.Reset({ x: 0, y: -120 });
        game.release('jump').until(({ y }) => y < height);
        return game.jump().for(0.2).velocity.y > 0;
      });
    });
    expect(outcomes.flat()).not.toContain(false);
  });

  it('leaves a press in coyote time to Jump, and is still there afterwards', () => {
    const game = playWith('doubleJump', level().floor({ to: 10 }))
      .hold('right')
      .until('Fall');
    expect(game.jump().step().state).toBe('Jump');
    expect(game.for(0.3).jump().step().state).toBe('DoubleJump');
  });

  it('is cut short by letting go of Jump', () => {
    const game = atApex(level());
    expect(game.release('jump').tap('jump').watch(0.4).apex - 96).toBeNear((0.85 * 96) / 3, 1);
  });

  it('never slows a faster rise', () => {
    const game = atApex(level());
    game.fsm.Launch({ x: 0, y: -1200 });
    expect(game.jump().step().velocity.y).toBeNear(1170);
    expect(game.state).toBe('DoubleJump');
  });

  it('has as many as airJumps says, and more after Refill', () => {
    const game = atApex(level(), { options: { doubleJump: { airJumps: 2 } } });
    for (let i = 0; i < 3; i++) game.jump().for(0.15);
    expect(doubleJumps(game)).toBe(2);
    game.moves.doubleJump.Refill();
    expect(doubleJumps(game.jump().step())).toBe(3);
  });

  it('works from above, and leaves the buffer its press there too', () => {
    const game = playWith('doubleJump', level(), { view: 'top-down' }).step().hold('jump').until('Fall');
    expect(game.jump().for(0.3).controller.elevation).toBeNear(96 * 1.85, 1);
    game.until('Idle').jump().until('Fall');
    game.until(({ controller }) => controller.elevation < 20);
    expect(game.jump().for(0.15).state).toBe('Jump');
  });

  it.each([
    ['Ladder', (level) => level.box({ from: 30, to: 60, bottom: -500, top: 500, ...LADDER }), { x: 1, y: 1 }],
    ['Swim', (level) => level.box({ from: -500, to: 500, bottom: -500, top: -20, ...WATER }), {}],
    ['WallSlide', (level) => level.wall({ x: 40 }), { x: 1 }],
    ['LedgeGrab', (level) => level.box({ from: 40, to: 200, bottom: -500, top: 110 }), { x: 1 }],
  ])('is given back by %s, and so is an air dash', (state, build, stick) => {
    const game = playWith(ALL, build(level()), { x: -180 }).step().dash().until('Dash').until('Fall');
    const usesLeft = () => [game.moves.doubleJump.usesLeft, game.moves.dash.usesLeft];
    game.jump().step();
    expect(usesLeft()).toEqual([0, 0]);
    game.stick(stick).until(state).step();
    expect(usesLeft()).toEqual([1, 1]);
  });
});
