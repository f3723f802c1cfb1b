import { level, play } from '../support/index.js';

const runAndJump = (game, seconds) => game.hold('right', 'jump').for(seconds);

describe('step rates', () => {
  it.each([20, 30, 60, 144, 240])('a full jump at %d Hz is within 1%% of the jump height', (rate) => {
    expect(play(level({ rate }).floor()).hold('jump').watch(1).apex).toBeNear(96, 0.96);
  });

  it('uneven steps follow the same arc', () => {
    const even = runAndJump(play(level().floor()), 0.5);
    const uneven = play(level().floor()).hold('right', 'jump');
    for (const dt of [0.004, 0.05, 0.016, 0.03, 0.05, 0.1, 0.001, 0.049, 0.05, 0.05, 0.1])
      Object.assign(uneven, { dt }).step();
    expect(uneven).toBeNear({ x: even.x, y: even.y }, 0.01);
  });

  it('timeScale 0.25 is slow motion of the same path', () => {
    const slow = play(level().floor());
    slow.engine.timing.timeScale = 0.25;
    const { frames } = runAndJump(slow, 2.4).trail;
    runAndJump(play(level().floor()), 0.6).trail.frames.forEach(({ x, y }, i) => {
      expect(frames[4 * i]).toBeNear({ x, y }, 0.01);
    });
  });

  it('timeScale 0 freezes it, even with instant commands, and play goes on unchanged', () => {
    const [paused, straight] = [1, 2].map(() =>
      runAndJump(play(level().floor(), { tuning: { airAcceleration: Infinity } }), 0.2),
    );
    paused.engine.timing.timeScale = 0;
    expect(paused.watch(1).drift).toBe(0);
    paused.engine.timing.timeScale = 1;
    expect(paused.watch(1)).toEqual(straight.watch(1));
  });
});

describe('a level a million pixels from the origin', () => {
  it('gives the same run', () => {
    const [near, far] = [0, 1e6].map((x) => {
      const stage = level({ origin: { x, y: x } })
        .floor()
        .slope({ from: 50, degrees: 20, length: 150 })
        .stairs({ from: 300, riser: 11 });
      return play(stage).hold('right').for(2).hold('jump').for(1);
    });
    expect(far.transitions).toEqual(near.transitions);
    near.trail.frames.forEach(({ x, y }, i) => expect(far.trail.frames[i]).toBeNear({ x, y }, 0.01));
  });
});
