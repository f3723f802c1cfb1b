import type Matter from 'matter-js';
import { ListArchive } from '../../../core/ListArchive.js';
import { saveFields, undoAll, type Undo } from '../../../core/undo.js';
import { matterOf } from '../copies.js';
import { pairsOf } from '../pairs.js';
import { BodyArchive } from './BodyArchive.js';
import { ConstraintArchive } from './ConstraintArchive.js';
import { SavedPair } from './SavedPair.js';
import { TreeArchive } from './TreeArchive.js';

/** What `Composite.add` takes. */
type Addition = { readonly type: string };

// prettier-ignore
const ENGINE_FIELDS = ['gravity', 'enableSleeping', 'positionIterations', 'velocityIterations', 'constraintIterations'] as const;

/** Saves all that Matter knows of one engine, but for the bodies of its characters. */
export class EngineArchive {
  readonly bodies: BodyArchive;
  private readonly constraints: ConstraintArchive;
  private readonly tree: TreeArchive;
  private readonly sweepOrder = new ListArchive<Matter.Body>();

  constructor(private readonly engine: Matter.Engine) {
    this.bodies = new BodyArchive(engine);
    this.constraints = new ConstraintArchive(engine);
    this.tree = new TreeArchive(engine);
    matterOf(engine).Events.on(engine.world, 'afterAdd', ({ object }) => this.noteAdded(object));
  }

  /** Notices what has come and gone. Call it on every step, and before a restore. */
  readLists(): void {
    this.bodies.readList();
    this.constraints.readList();
  }

  save(): Undo {
    const { engine } = this;
    this.readLists();
    const tree = this.tree.save();
    return undoAll([
      () => this.tree.restore(tree),
      this.bodies.save(),
      this.constraints.save(),
      this.saveDetector(),
      savePairs(engine),
      saveFields(engine, ENGINE_FIELDS),
      saveFields(engine.gravity, ['x', 'y', 'scale']),
      saveFields(engine.timing, ['timestamp', 'lastDelta', 'timeScale']),
    ]);
  }

  private noteAdded(added: Addition | readonly Addition[]): void {
    for (const each of [added].flat()) {
      if (each.type === 'body') this.bodies.noteAdded(each as Matter.Body);
      else if (each.type === 'constraint') this.constraints.noteAdded(each as Matter.Constraint);
      else if (each.type === 'composite') {
        const { bodies, constraints, composites } = each as Matter.Composite;
        this.noteAdded([...bodies, ...constraints, ...composites]);
      }
    }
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
  // A body that was added twice makes two pairs with one id, and the first to end takes that out of the table.
  const filed = pairs.list.filter((pair) => pairs.table[pair.id] === pair);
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
    for (const pair of filed) pairs.table[pair.id] = pair;
    pairs.list = list.map(({ pair }) => pair);
    for (const saved of list) saved.restore();
  };
}
