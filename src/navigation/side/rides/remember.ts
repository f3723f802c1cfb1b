import type { Terrain } from '../terrain/Terrain.js';

const MOST_ANSWERS = 2000;

const answersOf = new WeakMap<Terrain, Map<string, unknown>>();

/**
 * Works a thing out once for all the agents of a mesh. The key must stand for all that the answer depends on, so that
 * it outlasts changes elsewhere in the level, and a rollback need not know of it.
 */
export function remember<T>(terrain: Terrain, key: string, workOut: () => T): T {
  const answers = answersOf.get(terrain) ?? new Map<string, unknown>();
  answersOf.set(terrain, answers);
  if (!answers.has(key)) {
    if (answers.size >= MOST_ANSWERS) answers.delete(answers.keys().next().value!);
    answers.set(key, workOut());
  }
  return answers.get(key) as T;
}
