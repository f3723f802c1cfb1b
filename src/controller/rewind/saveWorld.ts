import type Matter from 'matter-js';
import { fail, refuse } from '../../core/errors.js';
import type { Undo } from '../../core/undo.js';
import { checkEngine } from '../../world/matter/copies.js';
import type { AnyEngine } from '../../world/matter/types.js';
import { systemOf } from '../CharacterSystem.js';
import { Rewinder } from './Rewinder.js';

/** One engine at one moment. It is opaque, and cannot be copied or sent. */
export interface WorldSnapshot {
  readonly kind: 'world';
}

class Snapshot implements WorldSnapshot {
  readonly kind = 'world';
  readonly #engine: Matter.Engine;
  readonly #undo: Undo;

  constructor(engine: Matter.Engine, undo: Undo) {
    this.#engine = engine;
    this.#undo = undo;
  }

  restore(doing: string, engine: Matter.Engine): void {
    if (engine !== this.#engine) {
      fail(
        doing,
        'the snapshot is of another engine',
        "Restore it to the one that it was saved from. To move a character between engines, use its controller's Save().",
      );
    }
    this.#undo();
  }
}

/**
 * Saves every body, constraint, contact and controller of an engine, and which of them exist. Machines, inputs
 * and agents save themselves.
 */
export function saveWorld(engine: AnyEngine): WorldSnapshot {
  checkEngine('save the world', engine);
  const system = systemOf(engine);
  system.rewinder ??= new Rewinder(engine, system);
  return new Snapshot(engine, system.rewinder.save());
}

/** Goes back, or forward, to a snapshot of this engine, and tells no listener. The run that follows is exact. */
export function restoreWorld(engine: AnyEngine, snapshot: WorldSnapshot): void {
  const doing = 'restore the world';
  checkEngine(doing, engine);
  if (!(snapshot instanceof Snapshot)) {
    refuse(doing, 'snapshot', 'the very object that saveWorld returned, and no copy of it', snapshot);
  }
  snapshot.restore(doing, engine);
}
