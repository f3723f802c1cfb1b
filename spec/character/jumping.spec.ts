import { bothWays, everywhere, level, play, NO_OVERLAP, TOUCH } from '../support/index.js';

const jumpsIn = (game) => game.transitions.filter((transition) => transition.endsWith('→ Jump')).length;

everywhere('jumping', (level) => {
  it('reaches the jump height when held, and does not jump again', () => {
    const game = play(level().floor()).hold('jump').for(2);
    expect(game.trail.apex).toBeNear(96, 0.96);
    expect(game.transitions).toEqual(['Idle → Jump', 'Jump → Fall', 'Fall → Idle']);
  });

  it('goes higher the longer Jump is held', () => {
    const apexes = [0, 0.07, 0.14, 0.4].map(
      (seconds) => play(level().floor()).hold('jump').for(seconds).release('jump').watch(1).apex,
    );
    expect(apexes[0]).toBeGreaterThan(4);
    for (let i = 1; i < apexes.length; i++) expect(apexes[i]).toBeGreaterThan(apexes[i - 1] + 4);
  });

  it('makes a full jump in coyote time, and only one', () => {
    const game = play(level().floor({ to: 20 }))
      .hold('right')
      .until('Fall')
      .step();
    const start = game.y;
    expect(game.hold('jump').watch(0.5).apex - start).toBeNear(96, 0.96);
    game.release('jump').tap('jump').for(0.2);
    expect(jumpsIn(game)).toBe(1);
  });

  it('jumps on landing if Jump was pressed just before, once', () => {
    const game = play(level().floor(), { y: 100 }).until((game) => game.y < 35);
    game.hold('jump').until('Jump', 0.2);
    expect(game.watch(2).apex).toBeNear(96, 0.96);
    expect(jumpsIn(game)).toBe(1);
  });

  it('forgets a press made long before landing', () => {
    const game = play(level().floor(), { y: 300 }).for(0.3).hold('jump').for(1);
    expect(game.transitions).toEqual(['Idle → Fall', 'Fall → Idle']);
  });

  it('is nudged past a ceiling corner that it only clips', () => {
    const game = play(level().floor().ceiling({ y: 80, from: 9 }))
      .hold('jump')
      .for(1);
    expect(game.trail.apex).toBeNear(96, 0.96);
    expect(game.trail.deepest).toBeLessThan(NO_OVERLAP);
    expect(game.x).toBeNear(-3.5, 1);
  });

  it('is not nudged past a corner that it meets squarely', () => {
    const game = play(level().floor().ceiling({ y: 80, from: -2 }))
      .hold('jump')
      .for(1);
    expect(game.trail.apex).toBeLessThan(32 + TOUCH);
    expect(game.x).toBeNear(0, 0.01);
  });

  it('is not nudged into a wall', () => {
    const game = play(level().floor().ceiling({ y: 80, from: 9 }).wall({ x: -12.5 }))
      .hold('jump')
      .for(1.5);
    expect(game.trail.deepest).toBeLessThan(NO_OVERLAP);
    expect(game.state).toBe('Idle');
  });
});

bothWays('the jump timers', (level) => {
  it('gives no coyote time for a second tap right after a jump', () => {
    const game = play(level().floor()).tap('jump').step(2).tap('jump').step(3);
    expect(jumpsIn(game)).toBe(1);
  });

  it.each([
    [0, 0.02, 0],
    [0.3, 0.25, 1],
    [0.3, 0.35, 0],
  ])('with a coyote time of %d s, a press %d s late jumps %d times', (coyoteTime, late, jumps) => {
    const game = play(level().floor({ to: 20 }), { tuning: { coyoteTime } })
      .hold('right')
      .until('Fall');
    expect(jumpsIn(game.for(late).hold('jump').for(0.1))).toBe(jumps);
  });

  it('still jumps on a fresh press with no buffer', () => {
    const game = play(level().floor(), { tuning: { jumpBufferTime: 0 } }).for(0.1);
    expect(game.hold('jump').step().state).toBe('Jump');
  });
});

describe('at timeScale 0', () => {
  function pause(game) {
    game.engine.timing.timeScale = 0;
    game.for(1);
    game.engine.timing.timeScale = 1;
    return game;
  }

  it('coyote time and timeInState stand still', () => {
    const game = play(level().floor({ to: 20 }))
      .hold('right')
      .until('Fall')
      .step();
    const { timeInState } = game.fsm;
    expect(timeInState).toBeGreaterThan(0);
    expect(pause(game).fsm.timeInState).toBe(timeInState);
    expect(game.hold('jump').step().state).toBe('Jump');
  });

  it('the jump buffer stands still', () => {
    const game = play(level().floor(), { y: 100 }).until((game) => game.y < 30);
    expect(jumpsIn(pause(game.hold('jump').step()).for(0.3))).toBe(1);
  });
});
