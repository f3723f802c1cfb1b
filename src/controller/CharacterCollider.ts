import type Matter from 'matter-js';
import type { Undo } from '../core/undo.js';
import { hullPoints } from '../geometry/Convex.js';
import type { Vector } from '../geometry/Vector.js';
import type { DrivenCollider } from '../world/CharacterGrid.js';
import { Collider } from '../world/Collider.js';
import { CharacterBody } from '../world/matter/CharacterBody.js';
import { Shape } from '../world/Shape.js';
import type { World } from '../world/World.js';
import type { CharacterData } from './CharacterData.js';

/** A character as others meet it: an exact shape for our casts, and a polygon for Matter. */
export class CharacterCollider extends Collider implements DrivenCollider {
  isStale = false;
  /** The point at which it was first put. */
  madeAt: Readonly<Vector> | undefined = undefined;
  readonly inMatter: CharacterBody;

  constructor(
    readonly data: CharacterData,
    private readonly world: World,
    filter: Matter.ICollisionFilter,
    serial: number,
  ) {
    const inMatter = new CharacterBody(world.engine, data, data.settings.rules.isUpright, filter);
    super(inMatter.body, serial);
    this.inMatter = inMatter;
    this.shapes = [this.shapeOfData()];
    inMatter.reshape();
  }

  readPose(): void {
    const { data, pose } = this;
    pose.x = data.x;
    pose.y = data.y;
    pose.cos = -data.fittedUpY;
    pose.sin = data.fittedUpX;
  }

  /** Shows our casts and Matter where the character is now. */
  move(): void {
    this.world.characters.noteMove(this);
    this.inMatter.move();
  }

  /** The same, after a change of up. */
  turn(): void {
    this.world.characters.noteMove(this);
    this.inMatter.turn();
  }

  /** The same, after a change of size. */
  reshape(): void {
    this.world.characters.remove(this.shapes[0]);
    this.shapes = [this.shapeOfData()];
    this.world.characters.noteMove(this);
    this.inMatter.reshape();
  }

  /** Put its data back first. */
  save(): Undo {
    const { shapes, world } = this;
    const undoBody = this.inMatter.save();
    return () => {
      if (this.shapes !== shapes) world.characters.remove(this.shapes[0]);
      this.shapes = shapes;
      world.characters.noteMove(this);
      if (!this.present) world.bodies.remember(this);
      undoBody();
    };
  }

  private shapeOfData(): Shape {
    const { coreX, coreY, radius } = this.data.box;
    const corners = [-coreX, coreX].flatMap((x) => [-coreY, coreY].map((y) => ({ x, y })));
    return new Shape(this, this.body, 0, hullPoints(corners), radius);
  }
}

/** The character that a collider belongs to, if any. */
export function characterOf(collider: Collider | undefined): CharacterData | undefined {
  return collider instanceof CharacterCollider ? collider.data : undefined;
}
