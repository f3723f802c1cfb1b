import { level, shapes, anyShape, drive, play, TOUCH } from '../support/index.js';

const oneWay = { surface: { oneWay: true } };

anyShape.everywhere('a one-way platform', (level) => {
  it('is jumped through from below, and landed on only on the way down', () => {
    const game = play(level().floor().oneWay({ y: 70 }))
      .hold('jump')
      .for(1);
    expect(game.trail.apex).toBeNear(96, 0.96);
    expect(game.y).toBeNear(70, TOUCH);
    expect(game.transitions).toEqual(['Idle → Jump', 'Jump → Fall', 'Fall → Idle']);
  });

  it('does not lift a jump that falls short', () => {
    const game = play(level().floor().oneWay({ y: 104 }))
      .hold('jump')
      .for(1);
    expect(game.trail.apex).toBeNear(96, 0.96);
    expect(game.y).toBeNear(0, TOUCH);
  });

  it.each([5, 900, 20000])('holds from above at %d px/s', (speed) => {
    const game = drive(level().oneWay({ thickness: 1 }), { y: 2 });
    game.velocity = { x: 0, y: -speed };
    expect(game.for(1).y).toBeNear(0, TOUCH);
  });

  it.each([20, 100])('is dropped through by down + Jump, but not the next one, %d px below', (gap) => {
    const game = play(level().oneWay({ y: -gap }).oneWay({ y: 0 }))
      .for(0.1)
      .hold('down', 'jump')
      .for(1);
    expect(game.y).toBeNear(-gap, TOUCH);
    expect(game.trail.apex).toBeLessThan(TOUCH);
  });

  it('holds again after a drop', () => {
    const game = play(level().floor({ y: -30 }).oneWay({ y: 0 }))
      .for(0.1)
      .hold('down', 'jump')
      .for(0.5);
    expect(game.y).toBeNear(-30, TOUCH);
    expect(game.release('down', 'jump').hold('jump').for(1).y).toBeNear(0, TOUCH);
  });

  it('is dropped through at a seam between two', () => {
    const game = play(level().floor({ y: -80 }).oneWay({ to: 1 }).oneWay({ from: 1 })).for(0.1);
    expect(game.hold('down', 'jump').for(1)).toBeNear({ x: 0, y: -80 }, TOUCH);
  });

  it('is walked through from the side', () => {
    const game = play(level().floor().oneWay({ from: 50, to: 150, y: 30, thickness: 30 }))
      .hold('right')
      .for(0.15);
    expect(game.watch(1).speeds).toBeNear(240, 0.01);
    expect(game.trail.apex).toBeLessThan(TOUCH);
  });

  it.each([
    [
      'is sloped',
      (stage) => stage.slope({ from: -100, y: -50 - (12 - stage.shape.radius) / 2, degrees: 25, ...oneWay }),
    ],
    [
      'joins the top of a slope',
      (stage) =>
        stage
          .terrain([
            [-50, 0],
            [30, 0],
            [130, 60],
          ])
          .oneWay({ from: 130, y: 60 }),
    ],
    ['joins the foot of a slope', (stage) => stage.oneWay({ to: 100 }).slope({ from: 100, degrees: 30 })],
    [
      'bends',
      (stage) =>
        stage.terrain(
          [
            [-100, 0],
            [50, 0],
            [150, 50],
            [220, 10],
            [900, 10],
          ],
          oneWay,
        ),
    ],
  ])('that %s is walked there and back as plain ground', (_, build) => {
    const game = play(build(level())).for(0.3).hold('right').for(0.15);
    const there = game.watch(1.2);
    const back = game.hold('left').for(0.25).watch(1.1);
    expect([there.alwaysGrounded, back.alwaysGrounded]).toEqual([true, true]);
    expect([...there.speeds, ...back.speeds]).toBeNear(240, 40);
    expect(there.apex).toBeGreaterThan(45);
  });

  it('overhead does not disturb a walk up a slope through it', () => {
    const slope = () => level().floor().slope({ from: 20, degrees: 30 });
    const [through, plain] = [slope().oneWay({ y: 70 }), slope()].map((stage) =>
      play(stage).hold('right').for(1.5),
    );
    expect(through).toBeNear({ x: plain.x, y: plain.y }, 0.5);
    expect(through.trail.alwaysGrounded).toBe(true);
  });
});

anyShape.bothWays('DropThrough', (level) => {
  it('says whether there was a one-way underfoot', () => {
    const results = [level().oneWay({}), level().floor(), level()].map((stage) =>
      play(stage).step().controller.DropThrough(),
    );
    expect(results).toEqual([true, false, false]);
  });

  it('leaves down + Jump a plain jump on solid ground', () => {
    expect(play(level().floor()).step().hold('down', 'jump').watch(1).apex).toBeNear(96, 0.96);
  });

  it('gives no coyote jump from the same press', () => {
    expect(play(level().oneWay({})).step().hold('down', 'jump').for(0.3).transitions).toEqual([
      'Idle → Fall',
    ]);
  });
});

it('a character stands in a wedge between the corner of a one-way and a steep face', () => {
  const wedge = level({ shape: shapes.wide })
    .floor()
    .oneWay({ from: 384, to: 512, y: 48 })
    .polygon([
      [512, 0],
      [640, 0],
      [556.9, 86.9],
    ]);
  expect(play(wedge, { x: 524.2, y: 41 }).for(1).state).toBe('Idle');
});
