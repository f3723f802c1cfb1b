import { anyShape, drive, NO_OVERLAP, play, TOUCH } from '../support/index.js';

anyShape.everywhere('obstacles', (level) => {
  it('a flat ceiling ends a jump at once', () => {
    const stage = level().floor();
    const game = play(stage.ceiling({ y: stage.shape.height + 22 })).hold('jump');
    game.until(() => game.controller.contacts.some(({ body }) => body === game.level.last), 0.15);
    expect(game.y).toBeNear(22, TOUCH);
    const atCeiling = game.y;
    expect(game.step().state).toBe('Fall');
    expect(game.y).toBeLessThan(atCeiling);
  });

  it.each([
    [
      'a shallow wedge',
      [
        [20, 60],
        [400, 20],
        [400, 100],
        [20, 100],
      ],
    ],
    [
      'a steep wedge',
      [
        [40, 100],
        [120, 0],
        [120, 100],
      ],
    ],
    [
      'a spike at head height',
      [
        [60, 42],
        [200, 30],
        [200, 60],
      ],
    ],
    [
      'a spike at waist height',
      [
        [60, 24],
        [200, 20],
        [200, 28],
      ],
    ],
    [
      'a gap a little too low',
      [
        [60, 46],
        [200, 46],
        [200, 100],
        [60, 100],
      ],
    ],
  ])('%s stops it, still and clear', (_, corners) => {
    const stage = level().floor();
    const toSize = ([x, y]) => [x, (y * stage.shape.height) / 48];
    const game = play(stage.polygon(corners.map(toSize)), {
      stepHeight: (stage.scale * stage.shape.height) / 4,
    })
      .hold('right', 'run')
      .for(1.5);
    expect(game.watch(0.5).drift).toBeLessThan(0.01);
    expect(game.trail.deepest).toBeLessThan(NO_OVERLAP);
    expect(game.trail.alwaysGrounded).toBe(true);
    const stopped = game.x;
    expect(game.hold('left').for(0.5).x).toBeLessThan(stopped - 100);
  });

  it('a slope that runs up under a ceiling stops it, still and clear', () => {
    const game = play(level().floor().slope({ from: 20, degrees: 30 }).ceiling({ y: 90 }))
      .hold('right')
      .for(1.5);
    expect(game.watch(0.5).drift).toBeLessThan(0.01);
    expect(game.trail.deepest).toBeLessThan(NO_OVERLAP);
  });

  it.each([32, 64, 200])('a slope %d px long leads it into a tunnel of exactly its height', (run) => {
    const crest = 60 + run;
    const stage = level().floor();
    stage.terrain([[60, 0], [crest, 32], [1000, 32]]); // prettier-ignore
    const game = play(stage.ceiling({ from: crest, y: 32 + stage.shape.height })).hold('right');
    expect(game.for(2).x).toBeGreaterThan(crest + 100);
  });

  it('a tunnel and a shaft a pixel bigger than itself let it through', () => {
    const stage = level().floor();
    expect(
      play(stage.ceiling({ from: 30, y: stage.shape.height + 1 }))
        .hold('right')
        .for(1).x,
    ).toBeGreaterThan(220);
    expect(
      play(level().wall({ x: 12.5 }).wall({ x: -12.5 }))
        .hold('right')
        .for(0.5).y,
    ).toBeNear(-225, 0.01);
  });

  it.each([
    ['wall', (stage) => stage.wall({ x: 500, thickness: 1 }), { x: 20000, y: 0 }, { x: 488, y: 0 }],
    [
      'wall, along the ground',
      (stage) => stage.floor().wall({ x: 500, thickness: 1 }),
      { x: 20000, y: 0 },
      { x: 488, y: 0 },
    ],
    ['floor', (stage) => stage.floor({ y: -500, thickness: 1 }), { x: 0, y: -20000 }, { x: 0, y: -500 }],
    [
      'ceiling',
      (stage) => stage.floor({ y: 453 + stage.shape.height, thickness: 1 }),
      { x: 0, y: 20000 },
      { x: 0, y: 452 },
    ],
  ])('a 1 px %s stops it at 20,000 px/s', (_, build, velocity, end) => {
    const game = drive(build(level()));
    game.controller.EnableClamping();
    game.velocity = velocity;
    expect(game.for(0.2)).toBeNear(end, 2 * TOUCH);
  });
});
