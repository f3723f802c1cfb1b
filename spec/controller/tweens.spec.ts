import Matter from 'matter-js';
import { Display, distance, drive, level, NO_OVERLAP, play, radians, TOUCH } from '../support/index.js';

const displays = {
  '30 fps': { fps: 30 },
  '75 fps': { fps: 75 },
  '144 fps, with up at an odd angle': { fps: 144, turn: 2, side: -1 },
  '50 fps': { fps: 50 },
  '60 fps with jitter': { fps: 60, jitter: 0.2 },
  '30 fps and 8 steps a frame': { fps: 30, rate: 240 },
  '75 fps, stepped by hand': { fps: 75, autoStep: false },
};

/** The seconds that a jump lasts. */
const FLIGHT = 2 * Math.sqrt((2 * 96) / 1800);

const deck = (stage, options) => stage.floor({ from: -400, to: 400, thickness: 20, ...options });
const toAndFro = (t, half) => half - Math.abs((t % (2 * half)) - half);

/** A game on a display, in which the body added last is tweened along `path` after a moment of rest. */
function tweened(stage, path, setting, options, start = play) {
  const body = stage.last;
  const game = start(stage, { autoStep: setting.autoStep, ...options });
  const display = new Display(game, setting).for(0.05);
  const home = stage.locate(body.position);
  /** Where its feet are, if the body's travel is taken away. */
  const spot = () => Matter.Vector.add(home, Matter.Vector.sub(game, stage.locate(body.position)));
  return { game, display: display.tween(body, path), body, spot };
}

/** Jumps, and returns how far from its spot on the body it lands, and how high above the body it gets. */
function jump({ game, display, spot }) {
  const start = spot();
  let apex = 0;
  game.hold('jump');
  display.until('Jump').until(({ state }) => ((apex = Math.max(apex, spot().y - start.y)), state === 'Idle'));
  game.release('jump');
  return { miss: distance(spot(), start), apex };
}

/** Its velocity in the world over the next tenth of a second. */
function flight({ game, display }) {
  const { x, y, time } = game;
  display.for(0.1);
  return { x: (game.x - x) / (game.time - time), y: (game.y - y) / (game.time - time) };
}

describe.each(Object.keys(displays))('a platform that is tweened at %s', (name) => {
  const setting = displays[name];
  const riding = (path, platform, options) => tweened(deck(level(setting), platform), path, setting, options);

  it.each([
    ['side', (t) => ({ x: 400 * t, y: -400 * toAndFro(t, 0.2) })],
    ['top-down', (t) => ({ x: 400 * t, y: 100 * Math.sin(4 * t) })],
  ])('carries it exactly, from the first frame, in %s view', (view, path) => {
    const platform = view === 'side' ? {} : { y: 10, surface: { height: 2 } };
    const { game, display, spot } = riding(path, platform, { view });
    const start = spot();
    while (display.frame().time < 0.6) expect(spot()).toBeNear(start, 0.01);
    expect(game.trail.alwaysGrounded).toBe(true);
  });

  it.each([
    ['a ferry', { x: 150, y: 0 }],
    ['a rising lift', { x: 0, y: 150 }],
    ['a sinking lift', { x: -90, y: -120 }],
    ['a one-way lift', { x: 0, y: 150 }, { surface: { oneWay: true } }],
  ])(
    'lends the velocity of %s to a jump, and to another at once on landing',
    (_, { x, y }, platform = {}) => {
      const ride = riding((t) => ({ x: x * t, y: y * t }), platform);
      ride.display.for(0.3);
      for (const wait of [0, 1, 0]) {
        const { miss, apex } = jump(ride);
        expect(miss).toBeLessThan(8);
        expect(apex).toBeNear(96, 8);
        ride.game.release('jump');
        if (wait) ride.display.frame();
      }
      expect(ride.game.trail.deepest).toBeLessThan(NO_OVERLAP);
    },
  );

  it.each([0, 1, 2, 3])('lends its velocity to a jump %d frames after it starts', (frames) => {
    const ride = riding((t) => ({ x: 150 * t }));
    for (let i = 0; i < frames; i++) ride.display.frame();
    ride.game.hold('jump');
    ride.display.for(0.2);
    expect(flight(ride).x).toBeNear(150, 30);
  });

  it('lends its velocity to a jump from above', () => {
    const ride = riding(
      (t) => ({ x: 120 * t, y: 90 * t }),
      { y: 10, surface: { height: 2 } },
      { view: 'top-down' },
    );
    ride.display.for(0.3);
    expect(jump(ride).miss).toBeLessThan(8);
  });

  it.each([1, 0.5])('leaves a share of %d of its velocity to one who walks off', (platformInheritance) => {
    const ride = riding((t) => ({ x: 150 * t }), { to: 80 }, { tuning: { platformInheritance } });
    ride.game.hold('right');
    ride.display.until('Fall');
    expect(flight(ride).x).toBeNear(240 + 150 * platformInheritance, 6);
  });

  it.each([
    ['has just reversed', (t) => ({ x: 150 * toAndFro(t, 0.4) }), -150, 12],
    [
      'has just turned a corner',
      (t) => ({ y: 150 * Math.min(t, 0.4), x: 150 * Math.max(t - 0.4, 0) }),
      150,
      12,
    ],
    ['is easing in', (t) => ({ x: 150 * t * t }), 150, 30],
    ['is easing out', (t) => ({ x: 300 * t - 150 * t * t }), 150, 30],
    ['stopped a tenth of a second ago', (t) => ({ x: 400 * Math.min(t, 0.38) }), 0, 1e-6],
  ])('lends its present velocity when it %s', (_, path, speed, tolerance) => {
    const ride = riding(path);
    ride.display.for(0.5);
    ride.game.hold('jump');
    ride.display.until('Jump');
    expect(flight(ride).x).toBeNear(speed, tolerance);
  });

  it('lends the velocity of the point underfoot as it turns', () => {
    const ride = riding((t) => ({ angle: radians(10) * t }), { from: -900, to: 900 }, { x: 800 });
    ride.display.for(0.3);
    const { y } = ride.game.hold('jump');
    const speed = Math.sqrt(2 * 1800 * 96) + 800 * radians(10);
    ride.display.for(0.45);
    expect(ride.game.trail.apex - y).toBeNear((speed * speed) / 3600, 8);
  });

  it('is landed on once as it rises, and lends its velocity to a buffered jump', () => {
    const ride = riding((t) => ({ x: 100 * t, y: 150 * t }), {}, { y: 250 });
    ride.display.until('Idle');
    expect(ride.game.transitions.at(-1)).toBe('Fall → Idle');
    expect(jump(ride).miss).toBeLessThan(8);
  });

  it('carries one who is attached, and leaves it its velocity', () => {
    const ladder = level(setting).box({ from: 900, to: 920, top: 400, isSensor: true });
    const ride = tweened(ladder, (t) => ({ x: 400 * t }), setting, {}, drive);
    ride.game.controller.Stop();
    ride.game.controller.AttachTo(ride.body);
    const start = ride.spot();
    ride.display.for(0.4);
    expect(ride.spot()).toBeNear(start, 0.01);
    ride.game.controller.Detach();
    expect(flight(ride)).toBeNear({ x: 400, y: 0 }, 16);
  });

  it('shoves as a wall, however thin', () => {
    const stage = level(setting).floor().box({ from: -42, to: -40, bottom: 1, top: 200 });
    const { game, display, spot } = tweened(stage, (t) => ({ x: 600 * t }), setting);
    display.for(0.4);
    expect(spot().x).toBeNear(-28, TOUCH);
    expect(game.trail.deepest).toBeLessThan(NO_OVERLAP);
  });

  it('is jumped from beside a wall of its own, with no loss of speed', () => {
    const stage = level(setting).box({ from: 12, to: 50, top: 300 });
    const wall = stage.last;
    const path = (t) => ({ x: 150 * t });
    const ride = tweened(deck(stage), path, setting);
    ride.display.tween(wall, path).for(0.5);
    ride.game.hold('jump', 'left');
    const { x } = ride.spot();
    ride.display.for(0.3);
    expect(ride.spot().x - x).toBeNear(-54, 12);
  });

  it('hits as a wall at its true speed', () => {
    const stage = level(setting).floor().box({ from: -140, to: -100, bottom: 1, top: 200 });
    const { game, display, body } = tweened(stage, (t) => ({ x: 300 * t }), setting);
    const hits = game.heard('OnContact');
    display.for(0.5);
    expect(hits.filter((hit) => hit.body === body).map((hit) => hit.impactSpeed)).toBeNear(300, 15);
  });

  it('is followed at its own pace, as a wall that gives way', () => {
    const stage = level(setting).floor().box({ from: 13, to: 50, bottom: 1, top: 200 });
    const { game, display } = tweened(stage, (t) => ({ x: 100 * t }), setting);
    game.hold('right');
    for (display.for(0.4); display.frame().time < 0.6;) expect(game.velocity.x).toBeGreaterThan(90);
  });

  it("gives its rider's body an even velocity", () => {
    const { game, display } = riding((t) => ({ x: 150 * t }));
    for (display.for(0.3); display.frame().time < 0.5;)
      expect(game.level.measure(game.controller.body.velocity).x * 60).toBeNear(150, 8);
  });

  it('does not carry when it teleports, in mid tween or after a pause', () => {
    const path = (t) => ({ x: 100 * Math.min(t, 0.4) + (t > 0.2 ? 200 : 0) + (t > 0.55 ? 150 : 0) });
    const { game, display } = riding(path, { from: -900 });
    display.for(0.7);
    expect(game.x).toBeNear(38, 2.01);
  });
});

describe('a tween', () => {
  it.each([24, 45, 55, 59, 61, 90, 120, 165, 240])(
    'at %d fps gives a jump its velocity on any frame',
    (fps) => {
      const { game, display } = tweened(deck(level()), (t) => ({ x: 150 * t }), { fps });
      const { controller } = game;
      const speeds = [];
      display.for(1.1);
      game.always(() => {
        // Try a leap, and take it back.
        const [before, { x }] = [controller.Save(), game];
        controller.verticalSpeed = 600;
        Matter.Engine.update(game.engine, 1000 / 60);
        speeds.push((game.x - x) * 60);
        controller.Restore(before);
      });
      display.for(1.1);
      expect(speeds).toBeNear(150, 8 / FLIGHT);
    },
  );

  it('of a lift catches up with a jump, which lands on it once', () => {
    const { game, display } = tweened(deck(level(), { y: -150 }), (t) => ({ y: 900 * t }), { fps: 30 });
    game.fsm.Launch(game.level.vector({ x: 0, y: 600 }));
    display.until('Idle').for(0.3);
    expect(game.transitions.filter((each) => each.includes('Idle →'))).toHaveLength(1);
    expect([game.state, game.trail.deepest < NO_OVERLAP]).toEqual(['Idle', true]);
  });

  it('of a sensor sweeps it across the character, with 8 steps a frame', () => {
    const setting = { fps: 30, rate: 240 };
    const stage = level(setting).floor().box({ from: -452, to: -450, top: 200, isSensor: true });
    const { game, display } = tweened(stage, (t) => ({ x: 3000 * t }), setting);
    const triggers = game.heard('OnTrigger');
    display.for(0.3);
    expect(triggers).toHaveLength(1);
  });

  it('that is faster than maxCarrySpeed does not carry', () => {
    const setting = { fps: 30, rate: 240 };
    const { game, display } = tweened(deck(level(setting)), (t) => ({ x: 200 * t }), setting, {
      maxCarrySpeed: 100,
    });
    display.for(0.5);
    expect(game.trail.drift).toBeLessThan(0.01);
  });
});

describe('a platform that is moved on every step lends the velocity of its last step', () => {
  const paths = {
    'starts and stops dead': (t) => ({ x: 300 * Math.min(Math.max(t - 0.11, 0), 0.3) }),
    'pauses and goes on': (t) => ({ x: 300 * (t - Math.min(Math.max(t - 0.2, 0), 0.1)) }),
    reverses: (t) => ({ x: 300 * toAndFro(t, 0.175) }),
    'changes speed': (t) => ({ x: 100 * t + 100 * Math.max(t - 0.3, 0) }),
    'turns a corner': (t) => ({ x: 200 * t, y: 200 * Math.max(t - 0.305, 0) }),
    bounces: (t) => ({ x: 80 * Math.abs(Math.sin(9 * t)) }),
    trembles: (t) => ({ x: 100 * t + 3 * Math.sin(25 * t) }),
    circles: (t) => ({ x: 100 * Math.sin(6 * t), y: 40 * (1 - Math.cos(6 * t)) }),
  };

  it.each(Object.keys(paths))('when it %s', (name) => {
    const path = paths[name];
    for (let steps = 1; steps < 36; steps++) {
      const game = drive(deck(level()));
      game.move(game.level.last, path).step(steps);
      const { x } = game;
      game.controller.verticalSpeed = 2000;
      const last = path((steps + 1) / 60).x - path(steps / 60).x;
      expect(game.step(2).x - x).toBeNear(2 * last, 1e-4);
    }
  });
});

describe('a snapshot', () => {
  const sizeOf = ({ controller }) => Object.values(controller.Save()).flat().length;

  it('holds what is known of a tween, so that a jump is the same after a rollback', () => {
    const game = drive(deck(level()));
    const {
      controller,
      level: { last: body },
    } = game;
    const start = { ...body.position };
    const put = (step) =>
      Matter.Body.setPosition(body, { x: start.x + 2 * Math.floor(step * 1.25), y: start.y });
    const run = (from, to) => {
      for (let step = from; step < to; step++) {
        put(step + 1);
        if (step === 22) controller.verticalSpeed = 100;
        game.step();
      }
      return controller.Save();
    };
    const saved = JSON.stringify(run(0, 20));
    const end = run(20, 60);
    put(20);
    controller.Restore(JSON.parse(saved));
    expect(run(20, 60)).toEqual(end);
  });

  it('does not grow with tweens that are far away, or over', () => {
    const stage = level().floor();
    const game = play(stage);
    const display = new Display(game, { fps: 75 }).for(0.1);
    const size = sizeOf(game);
    for (let i = 0; i < 10; i++) display.tween(deck(stage, { y: 600 + 30 * i }).last, (t) => ({ x: 99 * t }));
    display.tween(deck(stage, { y: 100 }).last, (t) => ({ x: 99 * Math.min(t, 0.3) })).for(0.5);
    expect(sizeOf(game)).toBe(size);
  });
});
