import Matter from 'matter-js';
import { shapeOf, crosses, penetration } from '../support/oracle.js';
import { distance } from '../support/shapes.js';
import { HALF_WIDTH, HEIGHT } from './arena.js';

const { add, sub, mult, rotate } = Matter.Vector;

const DEEPEST_ALLOWED = 0.5;
/** How many times a tween's top speed a character may take from it. */
const ESTIMATE_ALLOWED = 1.5;

/** A broken promise. Faults of one `kind` are counted together. */
export class Fault extends Error {
  constructor(kind, detail) {
    super(`${kind}: ${detail}`);
    this.kind = kind;
  }
}

/** Watches one character, and throws a `Fault` at the first step that breaks a rule. */
export class Referee {
  /** From a reported crush until the character is clear again, it may be inside a body, and moving ones may pass through it. */
  crushed = false;
  #crushReported = false;
  /** A crate that it stands on may crush it, though nothing static moves. */
  #byCrate = false;
  #before;
  /** Its own velocity as the step began, and the fastest that anything could have carried it so far. */
  #velocity;
  #fastestCarrier = 0;

  constructor(scenario, controller) {
    Object.assign(this, { scenario, controller });
    this.solids = scenario.pieces.filter(({ surface }) => !surface.oneWay);
    this.stillSolids = this.solids.filter(({ path }) => !path);
    controller.OnCrush(({ body }) => {
      this.#crushReported = true;
      this.#byCrate = scenario.crates.includes(body);
    });
    Matter.Events.on(
      controller.engine,
      'beforeUpdate',
      () => (this.#velocity = controller.destroyed || controller.velocity),
    );
    this.#remember();
  }

  /** The solid that a character at `position`, and of this size, would be deepest in; and how deep. */
  overlapAt(position, { width, height } = this.controller, solids = this.solids) {
    const { up, view, elevation } = this.controller;
    const shape = shapeOf({ position, up, width, height, view, cornerRadius: this.#radiusAt(width, height) });
    let deepest = { depth: 0 };
    for (const piece of solids) {
      const depth = Math.min(
        penetration(shape, [piece.body]),
        (piece.surface.height ?? Infinity) - elevation,
      );
      if (depth > deepest.depth) deepest = { depth, piece };
    }
    return deepest;
  }

  get inArena() {
    const { x, y } = this.scenario.level.locate(this.controller.position);
    return Math.abs(x) < HALF_WIDTH && y > 0 && y < HEIGHT;
  }

  afterStep() {
    const { position, velocity, heading, elevation, body } = this.controller;
    const numbers = [
      position.x,
      position.y,
      velocity.x,
      velocity.y,
      heading,
      elevation,
      body.position.x,
      body.position.y,
    ];
    if (!numbers.every(Number.isFinite)) throw new Fault('not finite', numbers.join(', '));
    const { depth, piece } = this.overlapAt(position);
    const { moving, up, characters } = this.scenario.traits;
    if (this.#crushReported && !this.#byCrate && !moving && up !== 'turning' && characters === 1) {
      throw new Fault('crushed by nothing', 'no static body moves in this level');
    }
    this.crushed ||= this.#crushReported;
    if (!this.crushed && depth > DEEPEST_ALLOWED)
      throw new Fault(`inside ${this.#sortOf(piece)}`, `${depth} px in ${this.#name(piece)}`);
    // Only a turn that there is no room for can put it inside what stands still.
    const inStill = this.crushed && up !== 'turning' && this.overlapAt(position, undefined, this.stillSolids);
    if (inStill?.depth > DEEPEST_ALLOWED)
      throw new Fault('crushed into static ground', `${inStill.depth} px in ${this.#name(inStill.piece)}`);
    this.#checkCrossing(position);
    if (!this.inArena) throw new Fault('out of the arena', 'it has passed a boundary');
    this.#checkFlight(position, velocity);
    this.crushed &&= this.#crushReported || depth > DEEPEST_ALLOWED;
    this.#crushReported = false;
    this.#remember();
  }

  /** Changes the character's size, and checks the answer against the level. */
  resize(size, platformsHaveMoved) {
    const { controller, scenario } = this;
    const { position, up, view, height } = controller;
    const onSoles = add(position, mult(up, view === 'side' ? (size.height - height) / 2 : 0));
    const isAlone = scenario.crates.length === 0 && scenario.traits.characters === 1;
    // Ground that has moved ahead of the step has yet to carry it, so what moves is not where it will be met.
    const isAhead = platformsHaveMoved && scenario.traits.moving;
    const hasRoom = isAlone && !isAhead && this.overlapAt(onSoles, size).depth === 0;
    const before = this.overlapAt(position).depth;
    const fits = controller.Fits(size);
    const hasResized = controller.Resize(size);

    if (hasRoom && !fits) throw new Fault('does not fit where there is room', JSON.stringify(size));
    if (fits && !hasResized && !controller.ground?.body?.plugin.characterSurface?.oneWay)
      throw new Fault('fits, but is not resized', JSON.stringify(size));
    // From above it may grow onto what is lower than a step, and the next step lifts it.
    const walls = (isAhead ? this.stillSolids : this.solids).filter(
      ({ surface }) => !(surface.height <= controller.elevation + controller.stepHeight),
    );
    const { depth, piece } = this.overlapAt(controller.position, undefined, walls);
    if (depth > before + DEEPEST_ALLOWED)
      throw new Fault('resized into a body', `${depth} px in ${this.#name(piece)}`);
    this.#before.position = add(this.#before.position, sub(controller.position, position));
  }

  #radiusAt(width, height) {
    const shorter = this.controller.view === 'side' ? Math.min(width, height) : width;
    return Math.min(this.scenario.size.cornerRadius ?? Infinity, shorter / 2);
  }

  #checkCrossing(position) {
    const { width, height } = this.controller;
    this.solids.forEach((piece, i) => {
      if (piece.surface.height !== undefined || (piece.path && this.crushed)) return;
      // The move as the body saw it.
      const { body } = piece;
      const was = this.#before.poses[i];
      const from = add(body.position, rotate(sub(this.#before.position, was), body.angle - was.angle));
      const travel = distance(from, position);
      if (
        travel < Math.min(width, height) / 4 ||
        !crosses(from, position, body, 1.5 * travel + Math.max(width, height))
      )
        return;
      throw new Fault(`through ${this.#sortOf(piece)}`, `it crossed ${this.#name(piece)}`);
    });
  }

  /** Clear of everything, it moves by its own velocity, and by what a platform or a belt could have given it. */
  #checkFlight(position, velocity) {
    const { traits, pieces, level, players } = this.scenario;
    if (this.scenario.crates.length > 0 || traits.characters > 1 || !traits.autoStep) return;
    for (const { body, path, surface } of pieces) {
      const speed = path ? path.topSpeed + Math.abs(path.spin) * distance(position, body.position) : 0;
      this.#fastestCarrier = Math.max(this.#fastestCarrier, speed + Math.abs(surface.conveyorSpeed ?? 0));
    }
    // A tween carries one who is attached by a frame's motion at a time.
    if (traits.fps && players[0].isAttached) return;

    const dt = level.engine.timing.lastDelta / 1000;
    const travel = sub(position, this.#before.position);
    const gained = distance(mult(travel, 1 / dt), this.#velocity) - distance(velocity, this.#velocity);
    if (gained <= this.#fastestCarrier * (traits.fps ? ESTIMATE_ALLOWED : 1.05) + 1) return;
    const { width, height } = this.controller;
    const radius = Matter.Vector.magnitude(travel) + Math.hypot(width, height);
    if (
      penetration(
        { foot: position, head: position, radius },
        pieces.map(({ body }) => body),
      ) === 0
    )
      throw new Fault(
        'speed from nowhere',
        `${gained} px/s, where nothing is faster than ${this.#fastestCarrier}`,
      );
  }

  #remember() {
    const poses = this.solids.map(({ body }) => ({
      x: body.position.x,
      y: body.position.y,
      angle: body.angle,
    }));
    this.#before = { position: this.controller.position, poses };
  }

  #sortOf(piece) {
    return piece.path ? 'a moving body' : 'static ground';
  }

  #name(piece) {
    return `${piece.kind} #${this.scenario.pieces.indexOf(piece)}`;
  }
}
