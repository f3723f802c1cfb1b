import Matter from 'matter-js';
import { vector, type Vector } from '../geometry/Vector.js';
import { worldOf, type World } from '../world/World.js';
import { Build } from './Build.js';
import { Census } from './Census.js';
import { CharacterCollider } from './CharacterCollider.js';
import { wakeNeighbours } from './forces.js';
import { Move } from './Move.js';
import { Mover } from './Mover.js';
import type { Settings } from './options.js';
import { noteImpacts, releaseCarriers } from './pairs.js';
import { BATCH, Prefetcher } from './Prefetcher.js';
import { presort } from './presort.js';
import { endVisit } from './sensors.js';
import { place, step } from './step.js';

/** Sorting for Matter pays once more than one body in this many is a character. */
const CROWDED = 32;

const crowds = new WeakMap<Matter.Engine, Crowd>();

export function crowdOf(engine: Matter.Engine): Crowd {
  let crowd = crowds.get(engine);
  if (!crowd) crowds.set(engine, (crowd = new Crowd(engine)));
  return crowd;
}

type Listeners = Record<string, unknown[] | undefined>;

/** The characters of one engine, and the listener that moves them all. */
export class Crowd {
  readonly world: World;
  readonly move: Move;
  private readonly movers: Mover[] = [];
  private readonly census = new Census();
  private readonly prefetcher = new Prefetcher();

  constructor(readonly engine: Matter.Engine) {
    this.world = worldOf(engine);
    this.move = new Move(this.world);
  }

  add(settings: Settings, position: Readonly<Vector>): Mover {
    const last = this.movers.at(-1)?.build;
    const build = last?.fits(settings) ? last : new Build(settings);
    const { mover } = this.world.addCharacter(
      (serial) => new Mover(build, settings.collisionFilter, serial).collider,
    );
    this.movers.push(mover);
    this.listen();
    this.put(mover, position);
    return mover;
  }

  teleport(mover: Mover, point: Readonly<Vector>): void {
    const { world, move } = this;
    world.look();
    move.lookAround(mover);
    wakeNeighbours(move);
    mover.touching.clear();
    this.put(mover, point);
    move.outbox.deliver();
  }

  /** A game may make its character first and its level afterwards. */
  placeIfLevelChanged(mover: Mover): void {
    this.world.readList();
    if (mover.placedInLevel !== this.world.listRevision) this.put(mover, vector(mover.x, mover.y));
  }

  private put(mover: Mover, { x, y }: Readonly<Vector>): void {
    mover.x = x;
    mover.y = y;
    place(this.move, mover);
  }

  remove(mover: Mover): void {
    const { engine, move, movers } = this;
    move.lookAround(mover);
    wakeNeighbours(move);
    move.forget();
    for (const visit of mover.visits.toArray()) endVisit(engine, move.outbox, visit);
    mover.release();
    movers.splice(movers.lastIndexOf(mover), 1);
    this.world.removeCharacter(mover.collider);
    if (movers.length === 0) {
      Matter.Events.off(engine, 'afterUpdate', this.afterUpdate);
      Matter.Events.off(engine, 'collisionStart', this.beforeSolver);
    }
    move.outbox.deliver();
  }

  /** Goes first, so that the game's own listeners see where the characters ended up. */
  private listen(): void {
    const { engine } = this;
    const events = (engine as unknown as { events: Listeners | null }).events ?? {};
    if (events.afterUpdate?.includes(this.afterUpdate)) return;
    Matter.Events.on(engine, 'collisionStart', this.beforeSolver);
    const listeners = (engine as unknown as { events: Listeners }).events;
    // A new array, in case Matter is going through the old one.
    listeners.afterUpdate = [this.afterUpdate, ...(listeners.afterUpdate ?? [])];
  }

  private readonly afterUpdate = (): void => {
    const { world, move, movers } = this;
    const dt = this.engine.timing.lastDelta / 1000;
    if (!(dt > 0 && dt < Infinity)) return;
    world.look();
    move.around.step++;
    move.dt = dt;
    this.census.take(movers);
    for (let i = 0; i < movers.length; i++) {
      if (movers.length > 4 * BATCH && i % BATCH === 0) this.prefetcher.fetch(movers, i);
      this.stepOnce(movers[i]);
    }
    // In a loop of its own, the processor can fetch many bodies' vertices at once.
    for (let i = 0; i < movers.length; i++) movers[i].collider.updateBody();
    if (movers.length * CROWDED > this.engine.detector.bodies.length) presort(this.engine);
    world.forgetMotion();
    releaseCarriers(world);
    if (move.impacts.size > 0) move.impacts.clear();
    move.outbox.deliver();
  };

  private stepOnce(mover: Mover): void {
    const { move } = this;
    if (mover.steppedAt === move.around.step || !mover.collider.present) return;
    mover.steppedAt = move.around.step;
    // One who stands on another must know where that one has gone.
    const { collider } = mover.ground;
    if (collider instanceof CharacterCollider) this.stepOnce(collider.mover);
    move.around.meetsCharacters = this.census.mayMeetOthers(mover);
    step(move, mover);
  }

  private readonly beforeSolver = ({ pairs }: { pairs: Matter.Pair[] }): void => {
    noteImpacts(this.move, pairs);
    releaseCarriers(this.world);
  };
}
