// Phaser's copy of Matter. This entry cannot import it, because Phaser does not load in Node.
import type Phaser from 'phaser';
import { fail } from '../core/errors.js';
import { isPhasers, useModules } from '../world/matter/copies.js';

/** A body, a composite or a constraint. */
type Added = { type?: string };

/** A scene hands out every module that makes bodies, pairs or constraints. */
export function useMatterOf(physics: Phaser.Physics.Matter.MatterPhysics): void {
  const modules = {
    Bodies: physics.bodies,
    Body: physics.body,
    Bounds: physics.bounds,
    Collision: physics.collision,
    Composite: physics.composite,
    Constraint: physics.constraint,
    Detector: physics.detector,
    Pair: physics.pair,
    Pairs: physics.pairs,
    Vertices: physics.vertices,
  };
  useModules(physics.world.engine, modules);
}

/** For the world's `beforeadd`. Phaser would take such a body, and crash in its next step. */
export function refuseOtherCopies({ object }: { object: Added | Added[] }): void {
  const isForeign = (each: Added): boolean =>
    (each.type === 'body' || each.type === 'composite') && !isPhasers(each);
  if (![object].flat().some(isForeign)) return;
  fail(
    "add a body to Phaser's world",
    'another copy of Matter made it',
    'Give tileBodies, loadTiled and loadLDtk the option matter: Phaser.Physics.Matter.Matter, ' +
      'and make other bodies with this.matter.',
  );
}
