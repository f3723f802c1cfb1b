import type Matter from 'matter-js';
import { restoreWorld, saveWorld, type WorldSnapshot } from '../controller/rewind/saveWorld.js';
import { forEachDespiteErrors } from '../core/errors.js';
import { isCharacterBody, matterOf } from '../world/matter/copies.js';
import type { Saveable } from './options.js';

type Member = Matter.Body | Matter.Constraint;

/** @internal A game at one moment: the worlds of its engines, and the parts that save themselves. */
export class GameSnapshot {
  private readonly worlds: Map<Matter.Engine, WorldSnapshot>;
  private readonly parts: Map<Saveable, unknown>;

  constructor(engines: Iterable<Matter.Engine>, parts: Iterable<Saveable>) {
    this.worlds = new Map(Array.from(engines, (engine) => [engine, saveWorld(engine)]));
    this.parts = new Map(Array.from(parts, (part) => [part, part.Save()]));
  }

  /** Worlds go first, since agents name their bodies. A part that throws does not stop the others. */
  restore(): void {
    const finishers = Array.from(this.worlds, ([engine, world]) => beginRestore(engine, world));
    try {
      forEachDespiteErrors(this.parts, ([part, saved]) => part.Restore(saved as never));
    } finally {
      for (const finish of finishers) finish();
    }
  }
}

/** Restores a world, and returns what to call after the parts, which may put bodies back by hand as well. */
function beginRestore(engine: Matter.Engine, world: WorldSnapshot): () => void {
  const { Composite } = matterOf(engine);
  const listMembers = (): Member[] => [
    ...Composite.allBodies(engine.world).filter((body) => !isCharacterBody(body)),
    ...Composite.allConstraints(engine.world),
  ];
  const left = new Set(listMembers());
  restoreWorld(engine, world);
  const saved = new Set(listMembers());

  return () => {
    // By hand, a velocity comes back rounded, and a body is added a second time.
    if (listMembers().every((member) => saved.has(member))) return restoreWorld(engine, world);
    // The parts have made their own anew, so the originals that came back would be doubles.
    for (const member of saved) if (!left.has(member)) Composite.remove(engine.world, member, true);
  };
}
