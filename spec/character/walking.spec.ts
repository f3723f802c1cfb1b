import { bothWays, everywhere, level, play } from '../support/index.js';

everywhere('walking', (level) => {
  it('reaches walk speed at the walk acceleration, and stops as quickly', () => {
    const game = play(level().floor()).hold('right').for(1);
    expect(game.velocity).toBeNear({ x: 240, y: 0 }, 1e-3);
    expect(game.x).toBeNear(240 - 12, 0.5);
    game.release('right').for(0.15);
    expect(game.watch(0.5).drift).toBeLessThan(1e-6);
  });

  it.each([0.25, 0.5, 0.75])('walks at %d of its speed with the stick that far over', (x) => {
    const game = play(level().floor()).stick({ x }).for(0.3);
    expect(game.watch(0.2).speeds).toBeNear(240 * x, 0.01);
  });

  it('blends up to run speed, and down again', () => {
    const game = play(level().floor()).hold('right').for(0.3);
    const up = game.hold('run').watch(1).speeds;
    const down = game.release('run').watch(1).speeds;
    expect(up[0]).toBeLessThan(310);
    expect(up.at(-1)).toBeNear(380, 0.01);
    expect(down[0]).toBeGreaterThan(310);
    expect(down.at(-1)).toBeNear(240, 0.01);
    expect([...up, ...down]).toBeNear(310, 70.01);
  });
});

bothWays('steering', (level) => {
  it('turns round without first going further the wrong way', () => {
    const game = play(level().floor()).hold('left').for(0.5).release('left').for(0.5);
    expect(game.hold('right').watch(0.5).backslide).toBe(0);
    expect(game.level.measure(game.controller.GetForward())).toBeNear({ x: 1, y: 0 });
  });

  it('keeps facing the way it last walked', () => {
    const game = play(level().floor()).hold('left').for(0.5).release('left').for(1);
    expect(game.level.measure(game.controller.GetForward())).toBeNear({ x: -1, y: 0 });
  });

  it.each(['run', 'up', 'down'])('stays put when only %s is held', (key) => {
    const game = play(level().floor()).step();
    expect(game.hold(key).watch(0.5).drift).toBeLessThan(1e-6);
  });

  it('steers in the air at the air acceleration, up to walk speed', () => {
    const game = play(level()).until('Fall').hold('right').for(0.1);
    expect(game.velocity.x).toBeNear(160, 1e-3);
    expect(game.for(0.5).velocity.x).toBeNear(240, 1e-3);
  });

  it('cannot steer with no air acceleration, and keeps its speed', () => {
    const game = play(level().floor(), { tuning: { airAcceleration: 0 } });
    game.hold('right').for(0.3).hold('jump').step().hold('left').for(0.4);
    expect(game.velocity.x).toBeNear(240, 1e-3);
  });
});

describe('tuning', () => {
  it('has the documented defaults, under whatever is given', () => {
    expect(play(level(), { tuning: { gravity: 900 } }).fsm.tuning).toMatchObject({
      walkSpeed: 240,
      runSpeed: 380,
      walkAcceleration: 2400,
      airAcceleration: 1600,
      turnSpeed: 18,
      gravity: 900,
      jumpHeight: 96,
      maxFallSpeed: 900,
      coyoteTime: 0.1,
      jumpBufferTime: 0.12,
      clamping: true,
      limitSlopes: true,
    });
  });

  it('belongs to one character', () => {
    const shared = { walkSpeed: 100 };
    const [one, other] = [play(level(), { tuning: shared }), play(level(), { tuning: shared })];
    one.fsm.tuning.walkSpeed = 50;
    one.fsm.tuning.gravity = 50;
    expect(other.fsm.tuning).toMatchObject({ walkSpeed: 100, gravity: 1800 });
  });

  it('takes new speeds and heights while playing', () => {
    const game = play(level().floor()).hold('right').for(0.3);
    Object.assign(game.fsm.tuning, { walkSpeed: 100, jumpHeight: 200, gravity: 900 });
    expect(game.for(0.3).velocity.x).toBeNear(100, 1e-3);
    expect(game.hold('jump').watch(1).apex).toBeNear(200, 2);
  });

  it('takes a new fall speed in mid-fall', () => {
    const game = play(level()).for(1);
    expect(game.velocity.y).toBeNear(-900);
    game.fsm.tuning.maxFallSpeed = 100;
    expect(game.for(1).velocity.y).toBeNear(-100);
  });

  it('flies off a crest once clamping is switched off, with no change of state first', () => {
    const game = play(level().floor({ to: 200 }).slope({ from: 200, degrees: -40 }))
      .hold('right')
      .for(0.3);
    game.fsm.tuning.clamping = false;
    expect(game.hold('run').watch(1).alwaysGrounded).toBe(false);
  });

  it('walks on flat ground with clamping off', () => {
    const game = play(level().floor(), { tuning: { clamping: false } })
      .hold('right')
      .for(1);
    expect(game.transitions).toEqual(['Idle → Walk']);
  });

  it('climbs a steep slope once the limit is switched off', () => {
    const game = play(level().floor().slope({ from: 50, degrees: 60 }))
      .hold('right')
      .for(1);
    expect(game.y).toBeLessThan(1);
    game.fsm.tuning.limitSlopes = false;
    expect(game.for(1).y).toBeGreaterThan(100);
  });

  it('has clamping and the slope limit on when grounded, and off in the air', () => {
    const game = play(level().floor());
    const switches = () => [game.state, game.controller.IsClamping(), game.controller.IsSlopeLimited()];
    expect(game.step() && switches()).toEqual(['Idle', true, true]);
    expect(game.hold('jump').step() && switches()).toEqual(['Jump', false, false]);
    expect(game.until('Fall') && switches()).toEqual(['Fall', false, false]);
    expect(game.hold('right').until('Walk') && switches()).toEqual(['Walk', true, true]);
  });
});
