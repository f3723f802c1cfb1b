import type Matter from 'matter-js';
import { saveFields, undoAll, type Undo } from '../../../core/undo.js';
import { allConstraints } from '../constraints.js';
import { Absentees } from './Absentees.js';
import { Roll } from './Roll.js';

type Constraint = Matter.Constraint & { angleA: number; angleB: number; angularStiffness: number };

// prettier-ignore
const FIELDS = ['bodyA', 'bodyB', 'pointA', 'pointB', 'angleA', 'angleB', 'length', 'stiffness', 'damping', 'angularStiffness'] as const;

/** Saves the constraints of an engine. */
export class ConstraintArchive {
  private readonly roll = new Roll<Matter.Constraint>();
  private readonly absentees = new Absentees(saveConstraint);

  constructor(private readonly engine: Matter.Engine) {}

  noteAdded(constraint: Matter.Constraint): void {
    if (!this.roll.has(constraint)) this.absentees.noteAdded(constraint);
  }

  readList(): void {
    this.absentees.noteChanges(this.roll.read(allConstraints(this.engine)));
  }

  /** Read the list first. Put back which constraints are in the world before the undo. */
  save(): Undo {
    const { engine, roll, absentees } = this;
    const absent = absentees.save();
    return undoAll([
      () => absentees.restore(absent, roll.read(allConstraints(engine))),
      ...roll.items.map(saveConstraint),
    ]);
  }
}

function saveConstraint(constraint: Matter.Constraint): Undo {
  // A mouse's constraint has no second point until it takes hold.
  const points = [constraint.pointA, constraint.pointB].filter((point) => point);
  return undoAll([
    saveFields(constraint as Constraint, FIELDS),
    ...points.map((point) => saveFields(point, ['x', 'y'])),
  ]);
}
