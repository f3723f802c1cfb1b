import type Matter from 'matter-js';
import { SavedBody } from './SavedBody.js';

/** The one copy of a body that no step moves, and a quick way to tell that the game has left it alone. */
export class StillBody {
  readonly body: Matter.Body;
  readonly saved: SavedBody;
  private readonly numbers: readonly number[];
  /** Matter makes new axes whenever it scales a body or gives it another outline. */
  private readonly axes: unknown;
  private readonly surface: unknown;
  private readonly isSensor: boolean;

  constructor(body: Matter.Body) {
    const { position, angle, speed, friction, restitution, collisionFilter } = (this.body = body);
    const { category, mask, group } = collisionFilter;
    this.numbers = [position.x, position.y, angle, speed, friction, restitution, category!, mask!, group!];
    this.axes = body.axes;
    this.surface = body.plugin.characterSurface;
    this.isSensor = body.isSensor;
    this.saved = new SavedBody(body);
  }

  /** This is all that a tile costs. */
  get isUnchanged(): boolean {
    const { body, numbers } = this;
    const { position, collisionFilter } = body;
    return (
      body.isStatic &&
      position.x === numbers[0] &&
      position.y === numbers[1] &&
      body.angle === numbers[2] &&
      body.speed === numbers[3] &&
      body.friction === numbers[4] &&
      body.restitution === numbers[5] &&
      collisionFilter.category === numbers[6] &&
      collisionFilter.mask === numbers[7] &&
      collisionFilter.group === numbers[8] &&
      body.axes === this.axes &&
      body.plugin.characterSurface === this.surface &&
      body.isSensor === this.isSensor
    );
  }
}
