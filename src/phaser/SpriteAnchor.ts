import type Phaser from 'phaser';
import { checkOneOf, checkVector } from '../core/checks.js';
import { wrapAngle } from '../geometry/scalars.js';
import { vector, type Vector } from '../geometry/Vector.js';
import type { AnchorPose } from './Interpolator.js';
import { ownBodyOf, turnsWithBody, type PhaserBody } from './spriteBody.js';
import type { CharacterOptions, CharacterSprite } from './options.js';
import { rotate } from './rotate.js';

type Drawable = CharacterSprite &
  Partial<Pick<Phaser.GameObjects.Sprite, 'width' | 'height' | 'originX' | 'originY' | 'flipX'>> &
  Partial<Pick<Phaser.GameObjects.Container, 'list' | 'getBounds'>>;

/** A part of a sprite: its centre, from the sprite's origin, and its size. Neither scaled nor flipped. */
interface Box extends Vector {
  width: number;
  height: number;
}

/** The point of a sprite that is kept at its character's soles; from above, at its centre. */
export class SpriteAnchor {
  /** Undefined where it is the whole frame, which may change as an animation plays. */
  private readonly box: Box | undefined;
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
    this.box = body ? boxOfBody(sprite, body) : boxOfChildren(sprite);
    this.placed = vector(sprite.x, sprite.y);
  }

  /** As drawn. Undefined for an object that has no size, such as a Graphics. */
  get size(): { width: number; height: number } | undefined {
    const { scaleX, scaleY } = this.sprite;
    const { width, height } = this.box ?? frameOf(this.sprite);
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
    const { x, y } = this.originToAnchor();
    sprite.x = anchor.x - x;
    sprite.y = anchor.y - y;
    this.placed = vector(sprite.x, sprite.y);
  }

  private originToAnchor(): Vector {
    const { flipX, scaleX, scaleY } = this.sprite;
    const frame = frameOf(this.sprite);
    const box = this.box ?? frame;
    // `flipX` mirrors the art within its frame, and a negative scale about the origin.
    const x = (flipX ? 2 * frame.x - box.x : box.x) * scaleX;
    const y = box.y * scaleY + (this.isUpright ? Math.abs(box.height * scaleY) / 2 : 0);
    const mirror = Boolean(flipX) !== scaleX < 0 ? -1 : 1;
    return rotate(x - mirror * this.offset.x, y - this.offset.y, this.angle);
  }
}

function frameOf({ width = 0, height = 0, originX = 0.5, originY = 0.5 }: Drawable): Box {
  return { x: (0.5 - originX) * width, y: (0.5 - originY) * height, width, height };
}

/** Round its solid parts: a platformer's compound body often has sensors at the feet and sides. */
function boxOfBody(sprite: Drawable, body: PhaserBody): Box {
  const solids = body.parts.slice(1).filter(({ isSensor }) => !isSensor);
  const corners = (solids.length > 0 ? solids : [body]).flatMap(({ position, circleRadius, vertices }) =>
    circleRadius
      ? [-circleRadius, circleRadius].map((reach) => vector(position.x + reach, position.y + reach))
      : vertices,
  );
  const box = boxAround(sprite, corners, body.position);
  return sprite.flipX ? { ...box, x: 2 * frameOf(sprite).x - box.x } : box;
}

/** A container has no size unless the game gives it one. */
function boxOfChildren(sprite: Drawable): Box | undefined {
  if (!sprite.list?.length || sprite.width) return undefined;
  const { left, top, right, bottom } = sprite.getBounds!();
  return boxAround(sprite, [vector(left, top), vector(right, bottom)], sprite);
}

function boxAround({ scaleX, scaleY }: Drawable, points: Vector[], origin: Vector): Box {
  const xs = points.map(({ x }) => (x - origin.x) / scaleX);
  const ys = points.map(({ y }) => (y - origin.y) / scaleY);
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
