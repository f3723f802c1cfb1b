import { checkOneOf, checkVector } from '../core/checks.js';
import { wrapAngle } from '../geometry/scalars.js';
import { vector, type Vector } from '../geometry/Vector.js';
import type { AnchorPose } from './Interpolator.js';
import { ownBodyOf, turnsWithBody } from './spriteBody.js';
import type { CharacterOptions } from './options.js';
import { rotate } from './rotate.js';
import {
  boxOfBody,
  boxOfChildren,
  boxOfFrame,
  flipped,
  hasPivot,
  type Box,
  type Drawable,
} from './spriteBox.js';

/** The point of a sprite that is kept at its character's soles; from above, at its centre. */
export class SpriteAnchor {
  private box: Box;
  /** Whether the box is the whole frame, which may change as an animation plays. */
  private readonly followsFrame: boolean;
  private readonly isUpright: boolean;
  private readonly faces: 'right' | 'left' | false;
  private readonly offset: Readonly<Vector>;
  /** Where it was last put, to tell what the game has set. */
  private placed: Vector;
  private angle = 0;

  constructor(
    doing: string,
    private readonly sprite: Drawable,
    { view, faces = 'right', offset = vector(0, 0) }: CharacterOptions,
  ) {
    checkOneOf(doing, 'faces', faces, ['right', 'left', false]);
    checkVector(doing, 'offset', offset);
    this.isUpright = view !== 'top-down';
    this.faces = faces;
    this.offset = vector(offset.x, offset.y);
    const body = ownBodyOf(sprite);
    const fixed = body ? boxOfBody(sprite, body) : boxOfChildren(sprite);
    this.box = fixed ?? boxOfFrame(sprite);
    this.followsFrame = !fixed;
    this.placed = vector(sprite.x, sprite.y);
  }

  /** As drawn. Undefined for an object that has no size, such as a Graphics. */
  get size(): { width: number; height: number } | undefined {
    const { scaleX, scaleY } = this.sprite;
    const { width, height } = this.box;
    const size = { width: Math.abs(width * scaleX), height: Math.abs(height * scaleY) };
    return size.width > 0 && size.height > 0 ? size : undefined;
  }

  get position(): Vector {
    const { x, y } = this.originToAnchor();
    return vector(this.sprite.x + x, this.sprite.y + y);
  }

  /** Whether its art is now turned to the left. */
  get facesLeft(): boolean {
    const { flipX = false, scaleX } = this.sprite;
    return this.faces !== false && (flipX !== scaleX < 0) !== (this.faces === 'left');
  }

  /** Which of `x` and `y` the game has set. Each change is reported once. */
  takeMovedAxes(): { x: boolean; y: boolean } {
    const { sprite, placed } = this;
    this.placed = vector(sprite.x, sprite.y);
    return { x: sprite.x !== placed.x, y: sprite.y !== placed.y };
  }

  face(isLeft: boolean): void {
    const { sprite } = this;
    if (this.faces === false || isLeft === this.facesLeft) return;
    // A container has no flip. After `matter.add.gameObject`, its `scaleX` would scale the body too.
    if (sprite.flipX === undefined) Object.assign(sprite, { _scaleX: -sprite.scaleX });
    else sprite.flipX = !sprite.flipX;
  }

  /** Only a change of `angle` turns it, so that the game can spin it too. */
  moveTo({ angle, ...anchor }: AnchorPose): void {
    const { sprite } = this;
    if (angle !== this.angle && !turnsWithBody(sprite)) sprite.rotation += wrapAngle(angle - this.angle);
    this.angle = angle;
    // Frames with pivots are lined up by them, so the origin stays where it is.
    if (this.followsFrame && !hasPivot(sprite)) this.box = boxOfFrame(sprite);
    const { x, y } = this.originToAnchor();
    sprite.x = anchor.x - x;
    sprite.y = anchor.y - y;
    this.placed = vector(sprite.x, sprite.y);
  }

  private originToAnchor(): Vector {
    const { sprite, box } = this;
    const { flipX, scaleX, scaleY } = sprite;
    const x = flipped(sprite, box.x) * scaleX;
    const y = box.y * scaleY + (this.isUpright ? Math.abs(box.height * scaleY) / 2 : 0);
    const mirror = Boolean(flipX) !== scaleX < 0 ? -1 : 1;
    return rotate(x - mirror * this.offset.x, y - this.offset.y, this.angle);
  }
}
