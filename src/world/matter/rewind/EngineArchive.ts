import type Matter from 'matter-js';
import { ListArchive } from '../../../core/ListArchive.js';
import { saveFields, undoAll, type Undo } from '../../../core/undo.js';
import { allConstraints } from '../constraints.js';
import { pairsOf } from '../pairs.js';
import { BodyArchive } from './BodyArchive.js';
import { SavedPair } from './SavedPair.js';
import { TreeArchive } from './TreeArchive.js';

type Constraint = Matter.Constraint & { angleA: number; angleB: number; angularStiffness: number };

// prettier-ignore
const CONSTRAINT_FIELDS = ['bodyA', 'bodyB', 'pointA', 'pointB', 'angleA', 'angleB', 'length', 'stiffness', 'damping', 'angularStiffness'] as const;
// prettier-ignore
const ENGINE_FIELDS = ['gravity', 'enableSleeping', 'positionIterations', 'velocityIterations', 'constraintIterations'] as const;

/** Saves all that Matter knows of one engine, but for the bodies of its characters. */
export class EngineArchive {
  readonly bodies: BodyArchive;
  private readonly tree: TreeArchive;
  private readonly sweepOrder = new ListArchive<Matter.Body>();

  constructor(private readonly engine: Matter.Engine) {
    this.bodies = new BodyArchive(engine);
    this.tree = new TreeArchive(engine);
  }

  save(): Undo {
    const { engine } = this;
    const tree = this.tree.save();
    const bodies = this.bodies.save();
    return undoAll([
      () => this.tree.restore(tree),
      () => this.bodies.restore(bodies),
      this.saveDetector(),
      savePairs(engine),
      ...allConstraints(engine).map((constraint) => saveConstraint(constraint as Constraint)),
      saveFields(engine, ENGINE_FIELDS),
      saveFields(engine.gravity, ['x', 'y', 'scale']),
      saveFields(engine.timing, ['timestamp', 'lastDelta', 'timeScale']),
    ]);
  }

  /** Bodies whose left edges are level stay in their old order, and pairs are solved in the order found. */
  private saveDetector(): Undo {
    const { world, detector } = this.engine;
    const { isModified } = world;
    const order = isModified ? undefined : this.sweepOrder.save(detector.bodies);
    return () => {
      world.isModified = isModified;
      order?.writeTo(detector.bodies);
    };
  }
}

function savePairs(engine: Matter.Engine): Undo {
  const pairs = pairsOf(engine);
  const list = pairs.list.map((pair) => new SavedPair(pair));
  const [started, active, ended] = [
    [...pairs.collisionStart],
    [...pairs.collisionActive],
    [...pairs.collisionEnd],
  ];
  return () => {
    // New lists, since a listener may be going through the old.
    pairs.collisionStart = [...started];
    pairs.collisionActive = [...active];
    pairs.collisionEnd = [...ended];
    pairs.table = Object.create(null);
    pairs.list = list.map((saved) => {
      saved.restore();
      return (pairs.table[saved.pair.id] = saved.pair);
    });
  };
}

function saveConstraint(constraint: Constraint): Undo {
  // A mouse's constraint has no second point until it takes hold.
  const points = [constraint.pointA, constraint.pointB].filter((point) => point);
  return undoAll([
    saveFields(constraint, CONSTRAINT_FIELDS),
    ...points.map((point) => saveFields(point, ['x', 'y'])),
  ]);
}
