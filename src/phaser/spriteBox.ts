// The part of a sprite that its character stands for.
import type Phaser from 'phaser';
import { vector, type Vector } from '../geometry/Vector.js';
import type { CharacterSprite } from './options.js';
import { rotate } from './rotate.js';
import type { PhaserBody } from './spriteBody.js';

export type Drawable = CharacterSprite &
  Partial<Pick<Phaser.GameObjects.Sprite, 'width' | 'height' | 'originX' | 'originY' | 'flipX' | 'frame'>> &
  Partial<Pick<Phaser.GameObjects.Container, 'list'>>;

/** A part of a sprite: its centre, from the sprite's origin, and its size. Not scaled, turned or flipped. */
export interface Box extends Vector {
  width: number;
  height: number;
}

export function boxOfFrame({ width = 0, height = 0, originX = 0.5, originY = 0.5 }: Drawable): Box {
  return { x: (0.5 - originX) * width, y: (0.5 - originY) * height, width, height };
}

/** Round its solid parts: a platformer's compound body often has sensors at the feet and sides. */
export function boxOfBody(sprite: Drawable, body: PhaserBody): Box {
  const local = ({ x, y }: Vector): Vector => rotate(x - body.position.x, y - body.position.y, -body.angle);
  const solids = body.parts.slice(1).filter(({ isSensor }) => !isSensor);
  const corners = (solids.length > 0 ? solids : [body]).flatMap(({ position, circleRadius, vertices }) => {
    if (!circleRadius) return vertices.map(local);
    const { x, y } = local(position);
    return [vector(x - circleRadius, y - circleRadius), vector(x + circleRadius, y + circleRadius)];
  });
  const box = boxAround(corners.map(({ x, y }) => vector(x / sprite.scaleX, y / sprite.scaleY)));
  return { ...box, x: flipped(sprite, box.x) };
}

/** For a container that the game has given no size. Undefined if nothing in it has one either. */
export function boxOfChildren({ list = [], width }: Drawable): Box | undefined {
  const corners = width ? [] : (list as Drawable[]).flatMap(cornersInParent);
  return corners.length > 0 ? boxAround(corners) : undefined;
}

/** Where `flipX` puts an x. Phaser mirrors a frame within itself, or about its pivot if the atlas gives one. */
export function flipped(sprite: Drawable, x: number): number {
  if (!sprite.flipX) return x;
  return sprite.frame?.customPivot ? -x : 2 * boxOfFrame(sprite).x - x;
}

/** Whether an artist has put a pivot on its frame. Packers write the centre where nobody has. */
export function hasPivot({ frame }: Drawable): boolean {
  return Boolean(frame?.customPivot && (frame.pivotX !== 0.5 || frame.pivotY !== 0.5));
}

function cornersInParent(child: Drawable): Vector[] {
  const { x, y, width, height } = boxOfChildren(child) ?? boxOfFrame(child);
  if (width === 0 || height === 0) return [];
  return [x - width / 2, x + width / 2].flatMap((side) =>
    [y - height / 2, y + height / 2].map((end) => {
      const corner = rotate(flipped(child, side) * child.scaleX, end * child.scaleY, child.rotation);
      return vector(child.x + corner.x, child.y + corner.y);
    }),
  );
}

function boxAround(points: Vector[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
