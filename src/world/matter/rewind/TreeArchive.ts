import type Matter from 'matter-js';
import { ListArchive, type SavedList } from '../../../core/ListArchive.js';
import { matterOf } from '../copies.js';
import { allBodies } from '../engine.js';

/** Follows all that is in a composite. */
const END = { type: 'end' };

type Member = Matter.Body | Matter.Constraint | Matter.Composite | typeof END;

/** Its types leave this out. */
type Composites = typeof Matter.Composite & {
  setModified(composite: Matter.Composite, isModified: boolean): void;
};

export type SavedTree = SavedList<Member>;

/** Saves which bodies, constraints and composites are in an engine's world, and where. */
export class TreeArchive {
  private readonly members = new ListArchive<Member>();
  private latest: SavedTree | undefined = undefined;
  /** Matter's list of bodies then. Any change to the tree makes a new one. */
  private listed: readonly Matter.Body[] | undefined = undefined;

  constructor(private readonly engine: Matter.Engine) {}

  save(): SavedTree {
    return this.current ?? this.keep(this.members.save(flatten(this.engine.world, [])));
  }

  /** Fires none of Matter's events. */
  restore(tree: SavedTree): void {
    if (tree === this.current) return;
    const open: Matter.Composite[] = [];
    for (const member of tree.writeTo([])) {
      const parent = open[open.length - 1];
      if (member.type === 'body') parent.bodies.push(member as Matter.Body);
      else if (member.type === 'constraint') parent.constraints.push(member as Matter.Constraint);
      else if (member === END) open.pop();
      else open.push(this.empty(member as Matter.Composite, parent));
    }
    this.keep(tree);
  }

  private get current(): SavedTree | undefined {
    return allBodies(this.engine) === this.listed ? this.latest : undefined;
  }

  private keep(tree: SavedTree): SavedTree {
    this.listed = allBodies(this.engine);
    return (this.latest = tree);
  }

  private empty(composite: Matter.Composite, parent: Matter.Composite | undefined): Matter.Composite {
    composite.bodies.length = composite.constraints.length = composite.composites.length = 0;
    composite.parent = parent ?? null;
    parent?.composites.push(composite);
    (matterOf(this.engine).Composite as Composites).setModified(composite, true);
    return composite;
  }
}

function flatten(composite: Matter.Composite, members: Member[]): Member[] {
  members.push(composite);
  for (const body of composite.bodies) members.push(body);
  for (const constraint of composite.constraints) members.push(constraint);
  for (const child of composite.composites) flatten(child, members);
  members.push(END);
  return members;
}
