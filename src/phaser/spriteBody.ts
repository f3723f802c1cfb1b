// Makes any game object the Matter sprite of a character's body.
import type Phaser from 'phaser';
import { fail, refuse } from '../core/errors.js';
import { isCharacterBody } from '../world/matter/copies.js';
import type { Body } from '../world/matter/types.js';
import type { CharacterSprite } from './options.js';

export type PhaserBody = Body & MatterJS.BodyType;

/** On a Matter sprite these read and write the body. */
// prettier-ignore
const TRANSFORM = [
  'x', 'y', 'scale', 'scaleX', 'scaleY', 'angle', 'rotation', 'setPosition', 'setScale', 'setAngle', 'setRotation',
];
// prettier-ignore
const COLLISION = [
  'setOnCollide', 'setOnCollideActive', 'setOnCollideEnd', 'setOnCollideWith',
  'setCollisionCategory', 'setCollisionGroup', 'setCollidesWith',
] as const;

export function checkSprite(
  doing: string,
  scene: Phaser.Scene,
  object: Phaser.GameObjects.GameObject,
): asserts object is CharacterSprite {
  const sprite = object as CharacterSprite;
  if (typeof sprite?.once !== 'function' || !('scene' in sprite)) {
    refuse(doing, 'sprite', 'a game object, such as this.add.sprite(x, y, key)', sprite);
  }
  if (!sprite.scene) fail(doing, 'that sprite has been destroyed', 'Make a new one.');
  if (sprite.scene !== scene) fail(doing, 'that sprite is in another scene', "Use that scene's plugin.");
  if (!Number.isFinite(sprite.x + sprite.y)) refuse(doing, 'sprite', 'at a finite x and y', sprite);
  if (sprite.body && !('parts' in sprite.body)) {
    fail(doing, 'that sprite has an Arcade body', 'Make it with this.add.sprite or this.matter.add.sprite.');
  }
}

/** The body that Phaser has made for it, if any. */
export function ownBodyOf(sprite: CharacterSprite): PhaserBody | undefined {
  const body = sprite.body as PhaserBody | null;
  return body && !isCharacterBody(body) ? body : undefined;
}

/** Gives the sprite `body` in place of its own. `destroy` is what `body.destroy()` then does. */
export function replaceBody(sprite: CharacterSprite, body: PhaserBody, destroy: () => void): void {
  const { matter } = sprite.scene;
  const old = ownBodyOf(sprite);
  if (old) {
    freeTransform(sprite);
    const { onCollideCallback, onCollideActiveCallback, onCollideEndCallback, onCollideWith } = old;
    Object.assign(body, { onCollideCallback, onCollideActiveCallback, onCollideEndCallback, onCollideWith });
    // Not Matter's default, such as "Rectangle Body".
    if (!/^(\w+ )?Body$/.test(old.label)) body.label = old.label;
  } else if (!('setOnCollide' in sprite)) {
    // Phaser gives its Matter methods only all together, so those for collisions are taken from a stand-in.
    const standIn = matter.add.gameObject(
      { x: 0, y: 0 } as CharacterSprite,
      body,
      false,
    ) as Phaser.Physics.Matter.Image;
    for (const name of COLLISION) Object.assign(sprite, { [name]: standIn[name] });
  }
  sprite.body = Object.assign(body, { gameObject: sprite, destroy });
}

/** Whether its `rotation` is still its body's angle, which `matter.add.gameObject` makes it for good. */
export function turnsWithBody(sprite: CharacterSprite): boolean {
  return Object.getOwnPropertyDescriptor(sprite, 'rotation')?.configurable === false;
}

/** Gives a Matter sprite a plain sprite's transform, so that it can be drawn between steps, and be scaled freely. */
function freeTransform(sprite: CharacterSprite): void {
  const { x, y } = sprite;
  for (const name of TRANSFORM) {
    // `matter.add.gameObject` fixes all but x and y for good, and then this does nothing.
    Reflect.defineProperty(sprite, name, { ...firstDefinition(sprite, name), configurable: true });
  }
  Object.assign(sprite, { x, y });
}

/** A member as the most basic of the object's classes defines it. */
function firstDefinition(object: object | null, name: string): PropertyDescriptor | undefined {
  if (!object) return undefined;
  return (
    firstDefinition(Object.getPrototypeOf(object), name) ?? Object.getOwnPropertyDescriptor(object, name)
  );
}
