import Matter from 'matter-js';
import { setKey, setSurface, tileBodies } from 'matter-character';
import { COINS, CRATE, HEIGHT, KERB, LIFT, liftY, MAP, TILE } from './plan.js';
import { TICK_RATE, type Crate } from './state.js';

const { Bodies, Body, Composite, Engine } = Matter;

/** The Matter world. The server has one for each room, and each client has its own. */
export class Level {
  readonly engine = Engine.create();
  readonly tiles = tileBodies(MAP, { tileSize: TILE, legend: { o: 'empty' } });
  private readonly crate = Bodies.rectangle(CRATE.x, CRATE.y, CRATE.size, CRATE.size, {
    label: 'crate',
    collisionFilter: { group: -2 },
  });
  // It is never in one place for all, so it passes through the crate, which is.
  private readonly lift = Bodies.rectangle(LIFT.x, liftY(0), LIFT.width, LIFT.height, {
    label: 'lift',
    isStatic: true,
    collisionFilter: { group: -2 },
  });

  constructor() {
    const kerb = Bodies.rectangle(KERB.x, KERB.y, KERB.width, KERB.height, { label: 'kerb', isStatic: true });
    const coins = [...COINS].map(([label, { x, y }]) =>
      Bodies.circle(x, y, 10, { label, isStatic: true, isSensor: true }),
    );
    const props = [this.crate, this.lift, kerb, ...coins];
    // A character's bytes name the bodies that it touches. Keys make those names the same on every machine.
    this.tiles.forEach((tile, index) => setKey(tile, index));
    for (const prop of props) setKey(prop, prop.label);
    setSurface(this.lift, { oneWay: true });
    Composite.add(this.engine.world, [...this.tiles, ...props]);
  }

  putLiftAt(tick: number): void {
    Body.setPosition(this.lift, { x: LIFT.x, y: liftY(tick) });
  }

  /** Characters are stepped by hand, so the engine's step moves only the crate. */
  stepCrate(): void {
    Engine.update(this.engine, 1000 / TICK_RATE);
    if (this.crate.position.y > 2 * HEIGHT)
      this.putCrate({ x: CRATE.x, y: CRATE.y, angle: 0, vx: 0, vy: 0, spin: 0 });
  }

  readCrate(): CrateMotion {
    const { position, angle, velocity, angularVelocity } = this.crate;
    return { ...position, angle, vx: velocity.x, vy: velocity.y, spin: angularVelocity };
  }

  putCrate({ x, y, angle, vx, vy, spin }: CrateMotion): void {
    Body.setPosition(this.crate, { x, y });
    Body.setAngle(this.crate, angle);
    Body.setVelocity(this.crate, { x: vx, y: vy });
    Body.setAngularVelocity(this.crate, spin);
  }
}

type CrateMotion = Pick<Crate, 'x' | 'y' | 'angle' | 'vx' | 'vy' | 'spin'>;
