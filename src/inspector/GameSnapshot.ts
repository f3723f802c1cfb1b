import type Matter from 'matter-js';
import type { CharacterData } from '../controller/CharacterData.js';
import { systemOf } from '../controller/CharacterSystem.js';
import { restoreWorld, saveWorld, type WorldSnapshot } from '../controller/rewind/saveWorld.js';
import { forEachDespiteErrors } from '../core/errors.js';
import { allConstraints } from '../world/matter/constraints.js';
import { isCharacterBody, matterOf } from '../world/matter/copies.js';
import { allBodies } from '../world/matter/engine.js';
import type { Saveable } from './options.js';

/** What is in a world. */
interface Roster {
  readonly members: ReadonlySet<Matter.Body | Matter.Constraint>;
  readonly characters: ReadonlySet<CharacterData>;
}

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

/** Restores a world, and returns what to call after the parts, which may put things back by hand as well. */
function beginRestore(engine: Matter.Engine, world: WorldSnapshot): () => void {
  const before = rosterOf(engine);
  restoreWorld(engine, world);
  const restored = rosterOf(engine);

  return () => {
    const after = rosterOf(engine);
    const hasNewMembers = added(restored.members, after.members).length > 0;
    const hasNewCharacters = added(restored.characters, after.characters).length > 0;
    // By hand, a velocity comes back rounded, and a body is added a second time.
    if (!hasNewMembers && !hasNewCharacters) restoreWorld(engine, world);
    // Where the parts have made their own anew, the originals that came back would be doubles.
    for (const data of hasNewCharacters ? added(before.characters, restored.characters) : []) {
      if (!data.isDestroyed) systemOf(engine).remove(data);
    }
    for (const member of hasNewMembers ? added(before.members, restored.members) : []) {
      matterOf(engine).Composite.remove(engine.world, member, true);
    }
  };
}

function rosterOf(engine: Matter.Engine): Roster {
  const bodies = allBodies(engine).filter((body) => !isCharacterBody(body));
  return {
    members: new Set([...bodies, ...allConstraints(engine)]),
    characters: new Set(systemOf(engine).characters),
  };
}

function added<T>(earlier: ReadonlySet<T>, later: ReadonlySet<T>): T[] {
  return [...later].filter((each) => !earlier.has(each));
}
