import Matter from 'matter-js';
import { CharacterStateMachine, restoreWorld, saveWorld, setSurface } from 'matter-character';
import { SuperCharacterController, VirtualInput } from 'matter-character';
import * as moves from 'matter-character/moves';
import { lengthsInTuning } from '../support/Game.js';
import { HALF_WIDTH } from './arena.js';
import { Dice } from './Dice.js';

const { Body, Composite, Constraint, Events } = Matter;
const { sub, mult, normalise } = Matter.Vector;

const MOVES = {
  side: ['Crouch', 'Dash', 'DoubleJump', 'Ladders', 'LedgeGrab', 'Swimming', 'WallJump'],
  'top-down': ['Dash', 'DoubleJump'],
};

const isFree = ({ players }, body) => players.every(({ held, grip }) => held !== body && grip !== body);
const without = (list, item) => list.filter((other) => other !== item);

/** What the game does to its world, and how many times a second. */
const worldEvents = [
  [1.5, (game) => game.loose.length < 8 && game.addLoose()],
  [0.3, (game) => game.addChain()],
  [0.5, (game) => game.addFixture()],
  [0.5, (game) => game.players.length < 4 && game.addPlayer()],
  [
    1,
    (game, dice) => {
      const body = dice.pick([...game.loose, ...game.fixtures]);
      if (!body) return;
      Composite.remove(game.world, body, true);
      game.loose = without(game.loose, body);
      game.fixtures = without(game.fixtures, body);
      game.pool = [...game.pool, body];
    },
  ],
  [
    0.7,
    (game) => {
      const [body, ...rest] = game.pool;
      if (!body) return;
      Composite.add(game.world, body);
      game.pool = rest;
      game.fixtures = [...game.fixtures, body];
    },
  ],
  [
    1,
    (game, dice) => {
      const body = dice.pick(game.fixtures);
      if (!body || !isFree(game, body)) return;
      dice.pick([
        () => Body.translate(body, game.level.vector({ x: dice.between(-9, 9), y: dice.between(-9, 9) })),
        () => Body.scale(body, dice.between(0.7, 1.3), dice.between(0.7, 1.3)),
        () => body.area > 0 && body._original && Body.setStatic(body, !body.isStatic),
        () => setSurface(body, { conveyorSpeed: dice.between(-99, 99), oneWay: dice.chance(0.5) }),
        () => (body.isSensor = !body.isSensor),
        () => (body.collisionFilter.mask = ~body.collisionFilter.mask),
      ])();
    },
  ],
  [0.1, ({ engine }) => (engine.gravity.scale *= -1)],
];

/** What each player does, besides its input. */
const playerEvents = [
  [
    1,
    (game, dice, player) => {
      if (player.rope) Composite.remove(game.world, player.rope);
      const end = dice.chance(0.3) && game.loose[0] ? { bodyA: game.loose[0] } : { pointA: game.anywhere() };
      player.rope = !player.rope && Constraint.create({ ...end, bodyB: player.controller.body });
      if (player.rope) Composite.add(game.world, player.rope);
    },
  ],
  [
    1,
    (game, dice, player) => {
      const body = dice.pick([...game.loose, ...game.fixtures]);
      if (player.held) player.controller.Release(player.held);
      player.held = !player.held && body && isFree(game, body) && body;
      if (player.held) player.controller.Hold(body, game.level.vector({ x: dice.between(0, 40), y: 0 }));
    },
  ],
  [
    0.5,
    (game, dice, player) => {
      const body = dice.pick(without(Composite.allBodies(game.world), player.controller.body));
      player.grip = !player.grip && body !== player.held && body;
      if (player.grip) player.controller.AttachTo(body);
      else player.controller.Detach();
    },
  ],
  [
    1,
    (game, dice, { controller }) => {
      const body = dice.pick(game.loose);
      const speed = dice.between(0, 9) * game.level.scale;
      if (body) Body.setVelocity(body, mult(normalise(sub(controller.position, body.position)), speed));
    },
  ],
  [0.5, (game, _, { controller: { body } }) => Body.setVelocity(body, game.level.vector({ x: 3, y: 6 }))],
  [1, (game, _, { controller: { body } }) => Body.applyForce(body, body.position, { x: 0.02, y: -0.02 })],
  [
    0.5,
    (game, dice, { controller }) => controller.Resize({ height: game.size.height * dice.between(0.5, 1.2) }),
  ],
  [0.3, (game, _, { fsm }) => fsm.Reset(game.anywhere())],
  [0.3, (game, _, player) => game.removePlayer(player)],
];

/** A game in a random level, with every kind of force and move. What it does in a step depends on that step and the seed alone. */
export class Playground {
  step = 0;
  /** Names the bodies in the order of making. */
  count = 0;
  players = [];
  loose = [];
  fixtures = [];
  /** Bodies that have been taken out of the world. */
  pool = [];
  /** What listeners have been told since the last `observe`. */
  #heard = [];

  constructor(scenario) {
    const { level, size, traits } = (this.scenario = scenario);
    Object.assign(this, { level, size, traits, engine: level.engine, world: level.engine.world });
    this.seed = scenario.dice.whole(0, 1e6);
    this.dice = new Dice(this.seed);
    this.engine.enableSleeping = this.dice.chance(0.6);
    for (const { body } of scenario.pieces) this.#name(body);
    this.#name(level.box({ from: -90, to: -66, top: 200, isSensor: true, surface: { ladder: true } }).last);
    this.#name(
      level.box({ from: 120, to: HALF_WIDTH, top: 90, isSensor: true, surface: { water: true } }).last,
    );
    // Level edges make ties in Matter's sort.
    for (const y of [0, 30, 60]) this.loose.push(this.#name(level.crate({ x: -75, y, size: 30 }).last));
    for (let i = 0; i < 3; i++) this.addFixture();
    for (let i = 0; i < 2; i++) this.addPlayer();
    for (const name of ['collisionStart', 'collisionActive', 'collisionEnd']) {
      Events.on(this.engine, name, ({ pairs }) => this.#heard.push([name], ...pairs.map(describePair)));
    }
  }

  anywhere() {
    return this.level.point(this.#place());
  }

  addLoose() {
    const { level, dice } = this;
    const [place, size] = [this.#place(), dice.between(10, 40)];
    if (dice.chance(0.3)) level.circle({ ...place, radius: size / 2, isStatic: false, restitution: 0.5 });
    else if (dice.chance(0.7)) level.crate({ ...place, size, sleepThreshold: 10 });
    else {
      const { x, y } = level.point(place);
      const parts = [0, 1].map((i) => Matter.Bodies.rectangle(x, y, size / (1 + i), size / (2 - i)));
      level.add(Body.create({ parts }));
    }
    this.loose = [...this.loose, this.#name(level.last)];
  }

  /** A block or a coin, which is still until the game changes it. */
  addFixture() {
    const body = this.level.crate({ ...this.#place(), size: 30, isSensor: this.dice.chance(0.4) }).last;
    Body.setStatic(body, true);
    this.fixtures = [...this.fixtures, this.#name(body)];
  }

  /** It takes the place of the last one. */
  addChain() {
    const [top, size] = [this.anywhere(), 12 * this.level.scale];
    const link = (x, y) => this.#name(Matter.Bodies.rectangle(x, y, size, size / 2));
    const chain = Matter.Composites.stack(top.x, top.y, 3, 1, 2, 0, link);
    Matter.Composites.chain(chain, 0.4, 0, -0.4, 0);
    Composite.add(chain, Constraint.create({ pointA: top, bodyB: chain.bodies[0] }));
    Composite.remove(this.world, [...this.world.composites]);
    Composite.add(this.world, chain);
  }

  addPlayer() {
    const { dice, level, traits } = this;
    const autoStep = dice.chance(0.75);
    const controller = new SuperCharacterController(this.engine, {
      ...this.size,
      position: this.anywhere(),
      view: traits.view,
      autoStep,
      pushable: dice.chance(0.6),
      staticEvents: dice.chance(0.3),
    });
    const { label } = this.#name(controller.body);
    if (traits.view === 'side') controller.up = level.vector({ x: 0, y: 1 });
    const input = new VirtualInput({ actions: ['Dash'] });
    const fsm = new CharacterStateMachine(controller, input, this.scenario.feel);
    for (const name of lengthsInTuning) fsm.tuning[name] *= level.scale;
    for (const move of MOVES[traits.view]) moves[`add${move}`](fsm);
    for (const name of ['OnContact', 'OnContactEnd', 'OnTrigger', 'OnTriggerExit', 'OnCrush']) {
      controller[name](({ body, impactSpeed }) => this.#heard.push([label, name, body.label, impactSpeed]));
    }
    this.players = [...this.players, { controller, fsm, input, autoStep }];
  }

  removePlayer(player) {
    if (player.rope) Composite.remove(this.world, player.rope);
    player.controller.Destroy();
    this.players = without(this.players, player);
  }

  /** The game meddles both before the step and after it, so that snapshots hold changes that are yet to be seen. */
  play(seed = this.seed) {
    const dt = this.scenario.dts[this.step];
    const dice = (this.dice = new Dice(seed + 7919 * ++this.step));
    this.#meddle(dt / 2);
    if (this.step % 3 !== 0) this.scenario.placePlatforms(this.step);
    for (const { fsm, input } of this.players) {
      if (dice.chance(4 * dt)) input.Set('inputV', { x: dice.whole(-1, 1), y: dice.whole(-1, 1) });
      for (const action of ['Jump', 'Run', 'Dash'])
        if (dice.chance(3 * dt)) input.Set(action, dice.chance(0.5));
      fsm.Update(dt);
    }
    Matter.Engine.update(this.engine, dt * 1000);
    for (const { controller, autoStep } of this.players) if (!autoStep) controller.Step(dt);
    if (this.step % 3 === 2) this.scenario.placePlatforms(this.step + 1);
    this.#meddle(dt / 2);
  }

  /** Returns a function that restores it. */
  save() {
    const { step, count, loose, fixtures, pool } = this;
    const players = this.players.map((player) => ({ ...player }));
    const world = saveWorld(this.engine);
    const parts = players.flatMap(({ fsm, input }) => [fsm, input]).map((part) => [part, part.Save()]);
    return () => {
      restoreWorld(this.engine, world);
      for (const [part, saved] of parts) part.Restore(saved);
      Object.assign(this, { step, count, loose, fixtures, pool });
      this.players = players.map((player) => ({ ...player }));
    };
  }

  /** Rows of plain values. */
  observe() {
    const state = [
      [this.engine.timing.timestamp],
      ...Composite.allBodies(this.world).map(describeBody),
      ...this.engine.pairs.list.map(describePair),
      ...this.players.map(describePlayer),
    ];
    return { state, heard: this.#heard.splice(0) };
  }

  #meddle(dt) {
    const { dice } = this;
    for (const [perSecond, act] of worldEvents) if (dice.chance(perSecond * dt)) act(this, dice);
    for (const player of this.players) {
      for (const [perSecond, act] of playerEvents) if (dice.chance(perSecond * dt)) act(this, dice, player);
    }
  }

  #place() {
    return { x: this.dice.between(-HALF_WIDTH + 30, HALF_WIDTH - 30), y: this.dice.between(20, 200) };
  }

  #name(body) {
    const label = `#${this.count++}`;
    for (const part of body.parts) part.label = label;
    return body;
  }
}

function describeBody({ label, position, angle, velocity, isSleeping, isSensor, isStatic, bounds, mass }) {
  const motion = [position.x, position.y, angle, velocity.x, velocity.y, bounds.min.x, bounds.max.y];
  return [label, ...motion, isSleeping, isSensor, isStatic, mass];
}

function describePair({ bodyA, bodyB, collision: { normal, depth }, contacts: [a, b], isActive }) {
  return [bodyA.label, bodyB.label, normal.x, normal.y, depth, isActive, a.normalImpulse, b.normalImpulse];
}

function describePlayer({ controller: { velocity, height, time, elevation }, fsm }) {
  return [fsm.CurrentStateID, velocity.x, velocity.y, height, time, elevation];
}
