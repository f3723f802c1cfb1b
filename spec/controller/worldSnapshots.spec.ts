import Matter from 'matter-js';
import { raycast, restoreWorld, saveWorld, setSurface, SuperCharacterController } from 'matter-character';
import { join, level, play } from '../support/index.js';

const { Bodies, Body, Composite, Composites, Constraint, Engine, Events } = Matter;

const stateOf = (engine) => [
  engine.timing.timestamp,
  engine.pairs.list.map(({ id }) => id),
  ...Composite.allBodies(engine.world).map(({ position, angle, velocity, vertices, isSleeping }) => [
    [position.x, position.y, angle, velocity.x, velocity.y, isSleeping],
    vertices.flatMap(({ x, y }) => [x, y]),
  ]),
];

/** Saves a game, and returns what restores it. */
function save({ engine, fsm, input }) {
  const saved = [saveWorld(engine), fsm.Save(), input.Save()];
  return () => {
    restoreWorld(engine, saved[0]);
    fsm.Restore(saved[1]);
    input.Restore(saved[2]);
  };
}

/** Runs `script` from a snapshot, twice, with `detour` in between. */
function expectSameRun(game, script, detour = () => {}) {
  const restore = save(game);
  const start = stateOf(game.engine);
  script();
  const end = stateOf(game.engine);
  detour();
  restore();
  expect(stateOf(game.engine)).toEqual(start);
  script();
  expect(stateOf(game.engine)).toEqual(end);
  expect(end).not.toEqual(start);
}

describe('restoreWorld', () => {
  it('runs a tumbling pile and a chain again bit for bit, as they fall asleep, with no character', () => {
    const { engine } = level().floor();
    engine.enableSleeping = true;
    const link = (x, y) => Bodies.rectangle(x, y, 20, 8);
    const chain = Composites.chain(Composites.stack(200, -150, 5, 1, 2, 0, link), 0.4, 0, -0.4, 0);
    Composite.add(chain, Constraint.create({ pointA: { x: 200, y: -160 }, bodyB: chain.bodies[0] }));
    const pile = Composites.stack(0, -200, 3, 4, 1, 5, (x, y) => Bodies.rectangle(x + (y % 7), y, 20, 20));
    Composite.add(engine.world, [chain, pile]);
    const run = () => {
      for (let i = 0; i < 40; i++) Engine.update(engine);
      return stateOf(engine);
    };
    for (let i = 0; i < 6; i++) {
      const snapshot = saveWorld(engine);
      const first = run();
      restoreWorld(engine, snapshot);
      expect(run()).toEqual(first);
    }
    expect(pile.bodies.some(({ isSleeping }) => isSleeping)).toBe(true);
  });

  it('runs a character that pushes a row of crates again', () => {
    const game = play(level().floor().crate({ x: 60 }).crate({ x: 101 }))
      .hold('right')
      .for(0.5);
    expectSameRun(game, () => game.for(0.5));
  });

  it('puts back a tile that first moves after the save', () => {
    const ground = level().tiles({ size: 32, from: -320, to: 320 }).floor({ from: -20, to: 20, y: 30 });
    const lift = ground.last;
    const game = play(ground, { y: 30 }).step(2);
    expectSameRun(game, () => {
      for (let i = 0; i < 20; i++) {
        Body.translate(lift, { x: 0.1, y: -0.7 });
        game.step();
      }
    });
    expect(game.y).toBeNear(44, 0.2);
  });

  it('puts back the corners of a lift that has come back to the same place', () => {
    const ground = level().floor({ from: -20.1, to: 20.3 });
    const lift = ground.last;
    const game = play(ground).step(2);
    const [restore, start, home] = [save(game), stateOf(game.engine), { ...lift.position }];
    Body.setAngle(lift, 0.1);
    game.step();
    Body.setAngle(lift, 0);
    expect([lift.position, lift.angle]).toEqual([home, 0]);
    expect(stateOf(game.engine)[2]).not.toEqual(start[2]);
    restore();
    expect(stateOf(game.engine)).toEqual(start);
  });

  it.each([
    ['made a sensor', (floor) => (floor.isSensor = true)],
    ['filtered out', (floor) => (floor.collisionFilter.mask = 0)],
    ['given a frozen filter', (floor) => (floor.collisionFilter = Object.freeze({ category: 2, mask: 0 }))],
    ['made a conveyor', (floor) => setSurface(floor, { conveyorSpeed: 100 })],
    ['given a velocity', (floor) => Body.setVelocity(floor, { x: 2, y: 0 })],
    ['made slippery', (floor) => (floor.friction = 0)],
    ['made bouncy', (floor) => (floor.restitution = 1)],
    ['scaled', (floor) => Body.scale(floor, 1, 0.5)],
    ['given another outline', (floor) => Body.setVertices(floor, Bodies.polygon(0, 0, 5, 30).vertices)],
  ])('undoes a floor being %s', (_, change) => {
    const ground = level().floor();
    const floor = ground.last;
    const game = play(ground.crate({ x: 100, y: 20 })).step();
    Body.setVelocity(ground.last, { x: 3, y: 0 });
    expectSameRun(
      game,
      () => game.for(0.5),
      () => (change(floor), game.step()),
    );
  });

  it("puts back gravity, a constraint's length and the clock", () => {
    const game = play(level().floor(), { y: 50, pushable: true });
    const rope = Constraint.create({ pointA: { x: 60, y: -160 }, bodyB: game.controller.body });
    Composite.add(game.engine.world, [rope, Bodies.circle(200, -300, 9)]);
    expectSameRun(
      game,
      () => game.for(0.3),
      () => ([rope.length, game.engine.gravity.x, game.engine.timing.timeScale] = [5, 1, 0.5]),
    );
  });

  it('brings back what was removed, takes out what was added, and tells nobody', () => {
    const ground = level().floor().box({ from: 40, to: 50, top: 30, isSensor: true });
    const coin = ground.last;
    const game = play(ground).step();
    const { world } = game.engine;
    const found = game.heard('OnTrigger');
    game.controller.OnTrigger(({ body }) => Composite.remove(world, body));
    const [restore, bodies] = [save(game), [...world.bodies]];
    game.hold('right').for(0.5);
    Composite.add(world, Composite.create({ bodies: [Bodies.circle(0, -99, 5)] }));
    const heard = jest.fn();
    Events.on(world, 'afterAdd afterRemove', heard);

    restore();
    expect(Composite.allBodies(world).map(({ id }) => id)).toEqual(bodies.map(({ id }) => id));
    expect([world.composites.length, found.length, heard.mock.calls.length]).toEqual([0, 1, 0]);
    game.hold('right').for(0.5);
    expect(found.map(({ body }) => body === coin)).toEqual([true, true]);
  });

  it('puts back a body that was waiting out of the world to be used again', () => {
    const ground = level().floor().crate({ x: 100, y: 200 });
    const bullet = ground.last;
    const game = play(ground);
    saveWorld(game.engine);
    game.step(5).level.remove(bullet);
    expectSameRun(game, () => (ground.add(bullet), game.for(0.3)));
  });

  it.each([
    ['never in the world', () => {}],
    [
      'long gone',
      (game, things) => {
        saveWorld(game.engine);
        game.level.add(things);
        game.step(2).level.remove(things);
      },
    ],
  ])('puts back forty bodies and a joint that were %s, as they were when added', (_, prepare) => {
    const game = play(level().floor());
    const things = Composites.stack(100, -60, 20, 2, 1, 1, (x, y) => Bodies.rectangle(x, y, 9, 9));
    const [bodyA, bodyB] = things.bodies;
    Composite.add(things, Constraint.create({ bodyA, bodyB, pointA: { x: 2, y: 4 }, length: 4 }));
    prepare(game, things);
    expectSameRun(game, () => (game.level.add(things), game.for(0.2)));
  });

  it('puts back a rope that was waiting out of the world to be used again', () => {
    const ground = level().floor().crate({ x: 100, y: 100 });
    const rope = Constraint.create({
      pointA: { x: 60, y: -200 },
      bodyB: ground.last,
      pointB: { x: 9, y: 0 },
    });
    const game = play(ground.add(rope));
    saveWorld(game.engine);
    game.step(5).level.remove(rope);
    expectSameRun(
      game,
      () => (ground.add(rope), game.for(0.3)),
      () => (rope.length = 5),
    );
  });

  it('puts back bodies that have been joined into one, and one that has been broken up', () => {
    const ground = level().floor();
    const parts = [100, 145].map((x) => ground.crate({ x }).last);
    const game = play(ground).step(3);
    let whole;
    const glue = () => ground.remove(parts).add((whole = Body.create({ parts: [...parts] })));
    const shatter = () => ground.remove(whole).add(parts.map((part) => (part.parent = part)));
    const fall = () => (Body.setVelocity(parts[0].parent, { x: 1, y: -2 }), game.for(0.3));
    expectSameRun(game, fall, () => (glue(), game.step(2)));
    glue();
    saveWorld(game.engine);
    shatter();
    expectSameRun(game, fall);
  });

  it('runs again a crate that lands on a floor which was added twice', () => {
    const ground = level().floor();
    const game = play(ground.add(ground.last).crate({ x: 100, y: 3, restitution: 0.5 }));
    for (let i = 0; i < 15; i++) expectSameRun(game, () => game.step(2));
  });

  it('wakes a level that has fallen asleep since sleeping was turned on', () => {
    const game = play(level().floor({ sleepThreshold: 2 }));
    expectSameRun(game, () => ((game.engine.enableSleeping = true), game.step(3)));
  });

  it('puts back the corners of a door that has opened and shut, with no character', () => {
    const { engine, last: door } = level().floor({ from: -20.1, to: 20.3 });
    const [snapshot, start] = [saveWorld(engine), stateOf(engine)];
    for (const angle of [0.1, 0]) {
      Body.setAngle(door, angle);
      Engine.update(engine);
    }
    restoreWorld(engine, snapshot);
    expect(stateOf(engine)).toEqual(start);
  });

  it('brings back a destroyed character, with its listeners and their unsubscribers', () => {
    const game = play(level().floor().wall({ x: 60 })).step();
    const { controller } = game;
    const [contacts, ends, unheard] = [game.heard('OnContact'), game.heard('OnContactEnd'), jest.fn()];
    const unsubscribe = controller.OnContact(unheard);
    const restore = save(game);
    controller.Destroy();
    game.step(3);
    restore();
    unsubscribe();
    contacts.length = ends.length = 0;

    game.hold('right').for(0.5).hold('jump').for(0.1);
    expect([controller.destroyed, game.state]).toEqual([false, 'Jump']);
    expect([contacts.length, ends.length, unheard.mock.calls.length]).toEqual([1, 1, 0]);
  });

  it('destroys a character that was made since, and brings it back with a later snapshot', () => {
    const game = play(level().floor()).step();
    const before = save(game);
    const other = join(game, { x: 60 });
    game.step();
    const after = save(game);

    before();
    expect(other.controller.destroyed).toBe(true);
    expect(game.hold('right').for(0.5).x).toBeGreaterThan(80);
    after();
    expect(other.controller.destroyed).toBe(false);
    expect(game.hold('right').for(0.5).x).toBeNear(36, 0.2);
  });

  it('gives equal Save() to a peer that has undone a spawn, and to one that never saw it', () => {
    const [undone, plain] = [0, 1].map(() => play(level().floor()).step());
    const restore = save(undone);
    undone.level.crate({ x: 300 });
    join(undone, { x: -200 }).controller.Stop();
    undone.step(3);
    restore();
    for (const game of [undone, plain]) {
      game.level.box({ from: 30, to: 300, top: 6 });
      game.hold('right').for(0.5);
    }
    expect(undone.controller.Save()).toEqual(plain.controller.Save());
  });

  it('settles a tie as if a body that was added in undone steps had never been met', () => {
    const hits = [true, false].map((isUndone) => {
      const game = play(level().floor()).step();
      const [undone, passing, other] = ['undone', 'passing', 'other'].map((label) =>
        Bodies.rectangle(100, -50, 20, 20, { isStatic: true, label }),
      );
      const restore = save(game);
      const add = (body) => (game.level.add(body), game.step());
      if (isUndone) add(undone);
      restore();
      add(passing).level.remove(passing);
      [other, undone].forEach(add);
      return raycast(game.engine, { x: 100, y: -99 }, { x: 100, y: 0 }).body.label;
    });
    expect(hits).toEqual(['other', 'other']);
  });

  it('brings back a destroyed character whose body was waiting out of the world', () => {
    const game = play(level().floor()).step();
    const { controller } = game;
    game.level.remove(controller.body);
    game.hold('right').step();
    expectSameRun(
      game,
      () => (game.level.add(controller.body), game.for(0.2)),
      () => controller.Destroy(),
    );
  });

  it('leaves another engine alone', () => {
    const [game, other] = [0, 1].map(() => play(level().floor().crate({ x: 99, y: 99 })));
    const restore = save(game);
    for (const each of [game, other]) each.step(9);
    const [before, id] = [stateOf(other.engine), Matter.Common.nextId()];
    restore();
    expect(stateOf(other.engine)).toEqual(before);
    expect(Matter.Common.nextId()).toBe(id + 1);
  });
});

describe('restoreWorld from a listener', () => {
  /** A crate that bounces, so that its pairs begin and end. */
  function bouncing() {
    const game = play(level().floor().crate({ x: 100, y: 5, restitution: 0.9 })).hold('left');
    return game.step(3);
  }

  function once(engine, name, act) {
    const state = { hasFired: false };
    Events.on(engine, name, () => state.hasFired || ((state.hasFired = true), act()));
    return () => state.hasFired;
  }

  it.each(['beforeSolve', 'collisionStart', 'collisionEnd', 'afterUpdate'])(
    'of %s ends that step at the snapshot',
    (name) => {
      const game = bouncing().for(0.3);
      Body.setVelocity(game.level.last, { x: 0, y: -4 });
      const [snapshot, saved] = [saveWorld(game.engine), stateOf(game.engine)];
      game.until(once(game.engine, name, () => restoreWorld(game.engine, snapshot)));
      expect(stateOf(game.engine)).toEqual(saved);
    },
  );

  it.each(['between steps', 'in beforeUpdate'])('of beforeUpdate takes that step from a save %s', (when) => {
    const game = bouncing();
    const { engine } = game;
    let snapshot;
    const take = () => (snapshot = saveWorld(engine));
    if (when === 'between steps') take();
    else once(engine, 'beforeUpdate', take);
    const run = () => Array.from({ length: 30 }, () => (Engine.update(engine), stateOf(engine)));
    const first = run();
    once(engine, 'beforeUpdate', () => restoreWorld(engine, snapshot));
    expect(run()).toEqual(first);
  });

  it("of the character's own tells no more of the step that it undoes", () => {
    const spike = { from: 40, to: 50, top: 30, isSensor: true };
    const game = play(level().floor().box(spike).box(spike)).step();
    const [snapshot, saved] = [saveWorld(game.engine), stateOf(game.engine)];
    const hits = game.heard('OnTrigger');
    game.controller.OnTrigger(() => restoreWorld(game.engine, snapshot));
    game.hold('right').until(() => hits.length > 0);
    expect([hits.length, stateOf(game.engine)]).toEqual([1, saved]);
  });

  it('works after a listener has thrown half way through a step', () => {
    const game = play(level().floor(), { y: 50, pushable: true });
    Composite.add(
      game.engine.world,
      Constraint.create({ pointA: { x: 60, y: -160 }, bodyB: game.controller.body }),
    );
    const crash = () => {
      once(game.engine, 'beforeSolve', () => JSON.parse('{'));
      expect(() => game.step()).toThrow(SyntaxError);
    };
    expectSameRun(game, () => (saveWorld(game.engine), game.for(0.3)), crash);
  });
});

describe('is refused, and nothing changes:', () => {
  it.each([
    ['a snapshot of another engine', () => saveWorld(play(level().floor()).engine), /of another engine/],
    ['a copy', ({ engine }) => structuredClone(saveWorld(engine)), /no copy of it/],
    ["a controller's snapshot", ({ controller }) => controller.Save(), /that saveWorld returned/],
    ['nothing', () => undefined, /that saveWorld returned/],
  ])('%s', (_, make, message) => {
    const game = play(level().floor().crate({ x: 99, y: 99 }));
    const snapshot = make(game);
    const before = stateOf(game.step(5).engine);
    expect(() => restoreWorld(game.engine, snapshot)).toThrow(message);
    expect(stateOf(game.engine)).toEqual(before);
  });

  it('what is no engine', () => {
    const { engine } = level();
    expect(() => saveWorld(engine.world)).toThrow(/must be a Matter engine/);
    expect(() => restoreWorld(saveWorld(engine))).toThrow(/must be a Matter engine/);
  });

  it('a save from a collision listener', () => {
    const game = play(level().floor().crate({ x: 99, y: 5 }));
    const tries = [];
    Events.on(game.engine, 'collisionStart', () => {
      tries.push(expect(() => saveWorld(game.engine)).toThrow(/half way through a step/));
    });
    game.for(0.5);
    expect(tries.length).toBeGreaterThan(0);
    expect(saveWorld(game.engine).kind).toBe('world');
  });
});

describe('isResimulating', () => {
  /** Plays a jump onto a coin, and logs what is heard while the flag is false. */
  function noisy(options) {
    const game = play(level().floor().box({ from: -9, to: 9, bottom: 70, top: 80, isSensor: true }), options);
    const { controller, fsm } = game;
    const sounds = [];
    const sound = (name) => () => controller.isResimulating || sounds.push(`${name} ${controller.time}`);
    for (const name of ['OnContact', 'OnTrigger', 'OnTriggerExit']) controller[name](sound(name));
    fsm.OnTransition(sound('OnTransition'));
    const step = () => {
      game.input.Set('Jump', controller.time > 0.1);
      game.step();
      if (game.stepsByHand) controller.Step(game.dt);
    };
    return { game, sounds, step };
  }

  const savers = {
    restoreWorld: save,
    Restore({ controller, fsm, input }) {
      const saved = [controller, fsm, input].map((part) => [part, part.Save()]);
      return () => saved.forEach(([part, snapshot]) => part.Restore(snapshot));
    },
  };

  it.each([
    ['restoreWorld', true],
    ['restoreWorld', false],
    ['Restore', true],
    ['Restore', false],
  ])('lets each sound play once, however often %s goes back (autoStep %s)', (name, autoStep) => {
    const [straight, rolled] = [noisy({ autoStep }), noisy({ autoStep })];
    const restores = [];
    for (let i = 0; i < 60; i++) {
      straight.step();
      restores.push(savers[name](rolled.game));
      rolled.step();
      const back = Math.min(i, i % 4);
      restores[i - back]();
      for (let j = 0; j <= back; j++) rolled.step();
    }
    expect(straight.sounds.length).toBeGreaterThan(6);
    expect(rolled.sounds).toEqual(straight.sounds);
  });

  it.each([
    ['destroyed', ({ controller }) => controller.Destroy()],
    ['out of the world', ({ controller, level }) => level.remove(controller.body)],
  ])('is true in all the undone steps for a character that was %s in them', (_, end) => {
    const game = play(level().floor()).step(5);
    const restore = save(game);
    end(game.step());
    for (let i = 0; i < 2; i++) Engine.update(game.engine, game.dt * 1000);
    restore();
    const flags = [0, 1, 2, 3].map(() => [game.controller.isResimulating, game.step()][0]);
    expect(flags).toEqual([true, true, true, false]);
  });

  it('is true for a character that is made again in a step that is run again', () => {
    const game = play(level().floor()).step(5);
    const restore = save(game);
    game.step(3);
    restore();
    game.step();
    const made = new SuperCharacterController(game.engine, { position: { x: 99, y: -99 } });
    expect([0, 1, 2].map(() => [made.isResimulating, game.step()][0])).toEqual([true, true, false]);
  });
});
