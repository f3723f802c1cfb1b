// Random play with every move at once, on a random level, under a referee that shares no code with the moves.
import Matter from 'matter-js';
import { CharacterState, StateID } from 'matter-character';
import { Dice } from '../soak/Dice.js';
import { distance, level, NO_OVERLAP, penetration, shapeOf, shapes } from '../support/index.js';
import { ALL, fill, LADDER, playWith, WATER } from './support.js';

const PLOT = 128;
const PLOTS = 5;
const BUILT_IN = ['Idle', 'Walk', 'Jump', 'Fall', 'Stunned'];
/** The longest that a state may last, in seconds, whatever the input. */
const LONGEST = { Dash: 0.18, WallJump: 0.18, DoubleJump: 1 };
/** Seconds. */
const FLICKER = 0.4;

/** Each builds on a plot whose left end is `x`, over a floor at 0. */
const features = {
  tunnel(level, dice, x) {
    const bottom = level.shape.height * dice.pick([0.501, 0.55, 0.7, 0.98]);
    level.box({ from: x + 20, to: x + dice.between(50, 120), bottom, top: bottom + dice.between(4, 100) });
  },
  ladder(level, dice, x) {
    const top = 32 * dice.whole(2, 6);
    const from = x + 32;
    if (dice.chance(0.5)) fill(level, LADDER, { size: 32, from, to: from + dice.pick([32, 64]), top });
    else level.box({ from, to: from + dice.pick([6, 32]), bottom: dice.pick([-5, 0, 40]), top, ...LADDER });
    if (dice.chance(0.6)) level.oneWay({ from: x, to: x + PLOT, y: top + dice.pick([0, 0, 8, -20]) });
    if (dice.chance(0.3)) level.oneWay({ from: x, to: x + PLOT, y: top / 2 });
    if (dice.chance(0.3)) level.box({ from: from + 32, to: x + PLOT, top });
  },
  water(level, dice, x) {
    const from = x - dice.pick([0, 64]);
    const bottom = dice.pick([0, 0, 0, 64]);
    if (dice.chance(0.3)) fill(level, WATER, { size: 64, from, to: x + PLOT, bottom, top: bottom + 128 });
    else level.box({ from, to: x + PLOT, bottom, top: bottom + dice.pick([18, 24, 27, 40, 150]), ...WATER });
  },
  cliff(level, dice, x) {
    const top = dice.between(30, 220);
    level.box({ from: x + 30, to: x + dice.between(36, 110), top });
    if (dice.chance(0.3)) level.ceiling({ from: x + 30, to: x + 110, y: top + dice.pick([8, 30, 48]) });
  },
  hill(level, dice, x) {
    const peak = [x + dice.between(10, 118), dice.between(20, 110)];
    level.polygon([[x, 0], [x + PLOT, 0], peak]);
  },
};

/** A game's own state, which knows nothing of the moves. */
class Stunned extends CharacterState {
  constructor() {
    super('Stunned');
    this.SwitchAfter(0.2, StateID.CharacterFall);
  }
  Reason() {}
  Act() {
    this.applyGravity();
  }
}

export class Playtest {
  #changes = [];
  #inputSince = 0;
  #movedAt = 0;
  #placeLevel;

  constructor(seed, order = ALL) {
    const dice = (this.dice = new Dice(seed));
    const setting = {
      rate: dice.pick([30, 60, 60, 144, 240]),
      shape: dice.pick([shapes.capsule, shapes.box, shapes['rounded box'], shapes.wide]),
      side: dice.pick([1, -1]),
      turn: dice.pick([0, 0, Math.PI, dice.between(0, 6)]),
    };
    const room = level(setting)
      .floor()
      .wall({ x: -40 })
      .wall({ x: PLOT * PLOTS })
      .ceiling({ y: 400 });
    for (let x = 0; x < PLOT * PLOTS; x += PLOT) {
      features[dice.pick(['tunnel', 'ladder', 'cliff', 'hill'])](room, dice, x);
      if (dice.chance(0.3)) features.water(room, dice, x);
    }
    const bodies = Matter.Composite.allBodies(room.engine.world);
    const marked = (name) => bodies.filter((body) => body.plugin.characterSurface?.[name]);
    this.solids = bodies.filter((body) => !body.isSensor && !marked('oneWay').includes(body));
    this.sensors = { Ladder: marked('ladder'), Swim: marked('water') };
    this.seed = seed;
    this.game = playWith(order, room, { x: dice.between(0, PLOT * PLOTS - 20), y: 330 });
    if (dice.chance(0.25)) this.#sail(bodies);
    this.game.fsm.AddState(new Stunned());
    this.game.fsm.OnTransition(() => this.#changes.push([this.game.transitions.at(-1), this.game.time]));
  }

  /** Plays for some seconds, and throws at the first fault. */
  play(seconds) {
    const { game, dice } = this;
    for (const end = game.time + seconds; game.time < end;) {
      this.#changeInput();
      if (dice.chance(0.08)) this.#interfere();
      for (let steps = Math.ceil(dice.magnitude(0.03, 1) / game.dt); steps > 0; steps--) {
        const from = game.controller.position;
        game.step();
        if (distance(game.controller.position, from) > 1e-3) {
          this.#movedAt = game.time;
        }
        const fault = this.#findFault();
        if (fault) throw new Error(`Seed ${this.seed}, ${game.time} s: ${fault}, at ${game.x}, ${game.y}.`);
      }
    }
    return game;
  }

  /** The snapshots of this moment as JSON, and a function that goes back to it. */
  save() {
    const { controller, fsm, input, time } = this.game;
    const parts = [controller, fsm, input];
    const snapshots = JSON.stringify(parts.map((part) => part.Save()));
    const restore = () => {
      this.game.time = time;
      this.#placeLevel?.(time);
      parts.forEach((part, i) => part.Restore(JSON.parse(snapshots)[i]));
    };
    return { snapshots, restore };
  }

  /** Makes the whole level a ship, which heaves and sways. */
  #sail(bodies) {
    const homes = bodies.map(({ position }) => ({ ...position }));
    this.#placeLevel = (time) => {
      const offset = { x: 20 * Math.sin(3 * time), y: 15 * Math.sin(4 * time) };
      bodies.forEach((body, i) => Matter.Body.setPosition(body, Matter.Vector.add(homes[i], offset)));
    };
    this.game.always(({ time, dt }) => this.#placeLevel(time + dt));
  }

  #changeInput() {
    const { game, dice } = this;
    this.stick = { x: dice.pick([-1, -1, 0, 1, 1, dice.between(-1, 1)]), y: dice.pick([-1, 0, 0, 1]) };
    game.stick(this.stick);
    if (dice.chance(0.35)) game.jump();
    else if (dice.chance(0.5)) game.release('jump');
    if (dice.chance(0.1)) game.dash();
    game.input.Set('Run', dice.chance(0.2));
    this.#changes = [];
    this.#inputSince = this.#movedAt = game.time;
  }

  #interfere() {
    const { game, dice } = this;
    const { fsm, level } = game;
    dice.pick([
      () => fsm.Launch(level.vector({ x: dice.between(-600, 600), y: dice.between(-600, 900) })),
      () => fsm.Reset(level.point({ x: dice.between(0, PLOT * PLOTS - 20), y: 340 })),
      () => fsm.Switch('Stunned'),
    ])();
    this.#changes = [];
  }

  #findFault() {
    const { game, stick } = this;
    const { controller, fsm, state, dt } = game;
    const shape = shapeOf(controller);
    const held = Math.min(game.time - this.#inputSince, fsm.timeInState) - 2 * dt;
    if (!(penetration(shape, this.solids) < NO_OVERLAP)) return 'inside a solid';
    if (fsm.timeInState > LONGEST[state] + dt + 1e-6) return `${state} goes on`;

    const isAirborne = ['Jump', 'Fall', 'WallSlide'].includes(state);
    if (isAirborne && Math.min(game.time - this.#movedAt, held) > 0.2) return `hanging in ${state}`;
    if (state === 'WallSlide' && stick.x === 0 && held > 0.15) return 'stuck to a wall';
    if (state === 'LedgeGrab' && stick.y < 0 && held > 0.3) return 'stuck to a ledge';
    // A ladder reaches up to the floor above it.
    const margin = { Swim: 0, Ladder: 10 }[state];
    const isNear = () =>
      penetration({ ...shape, radius: shape.radius + margin + 1000 * dt }, this.sensors[state]);
    if (margin !== undefined && !isNear()) return `${state} outside its sensor`;

    const { height } = game.level.shape;
    const couldStand = game.height < height && stick.y >= 0 && controller.Fits({ height });
    if (couldStand && this.couldStand) return `still low in ${state}`;
    this.couldStand = couldStand;
    return this.#findFlicker();
  }

  /** Under one input, the same change of state three times in a moment. */
  #findFlicker() {
    const [change, time] = this.#changes.at(-1) ?? [];
    if (!change || change.split(' → ').every((state) => BUILT_IN.includes(state))) return;
    if (this.#changes.filter(([other, then]) => other === change && time - then < FLICKER).length < 3) return;
    return `flicker: ${this.#changes.map(([each]) => each).join(', ')}`;
  }
}
