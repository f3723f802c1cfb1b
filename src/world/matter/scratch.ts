// Engines of the package's own, in which it tries things out.
import type Matter from 'matter-js';
import { matterOf, useMatter } from './copies.js';

/** An empty engine from the same copy of Matter as another. */
export function scratchEngine(model: Matter.Engine): Matter.Engine {
  const matter = matterOf(model);
  const scratch = unnoticed(model, () => matter.Engine.create());
  useMatter(scratch, matter);
  return scratch;
}

/** Matter numbers bodies and draws random numbers from counters that all its engines share. This puts them back. */
export function unnoticed<Result>(engine: Matter.Engine, act: () => Result): Result {
  const common = matterOf(engine).Common as unknown as Record<string, unknown>;
  const { _nextId, _seed } = common;
  try {
    return act();
  } finally {
    common._nextId = _nextId;
    common._seed = _seed;
  }
}
