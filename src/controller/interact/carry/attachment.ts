// A body that carries the character as ground would, such as a ledge that it hangs from.
import type Matter from 'matter-js';
import { fail } from '../../../core/errors.js';
import type { Collider } from '../../../world/Collider.js';
import type { Track } from '../../../world/Track.js';
import { checkBody } from '../../../world/matter/copies.js';
import type { World } from '../../../world/World.js';
import { characterOf } from '../../CharacterCollider.js';
import type { CharacterData } from '../../CharacterData.js';

/** What carries a character, beyond the numbers that every one has. */
export class Riding {
  attachedTo: Collider | undefined = undefined;
  /** If that is a character: its odometer, as it read at this one's last step. */
  odometerX = 0;
  odometerY = 0;
  /** Of the platforms that are moving near it. */
  readonly tracks: Track[] = [];
  /** The one that its kept velocity came from, while that may yet be revised; at what speed, and how long ago. */
  source: Track | undefined = undefined;
  sourceSpeed = 0;
  sourceAge = 0;

  copy(): Riding {
    const tracks = this.tracks.map((track) => track.copy());
    const source = this.source && tracks[this.tracks.indexOf(this.source)];
    return Object.assign(new Riding(), this, { tracks, source });
  }
}

export function attach(world: World, data: CharacterData, body: Matter.Body): void {
  const doing = 'AttachTo';
  checkBody(doing, body);
  world.bodies.read();
  const collider = world.bodies.colliderOf(body.parent);
  if (collider === data.collider)
    fail(doing, "that is the character's own body", 'Pass the one to carry it.');
  if (!collider?.present) {
    fail(doing, "the body is not in this character's world", 'Add it with Composite.add first.');
  }
  const riding = (data.riding ??= new Riding());
  if (riding.attachedTo === collider) return;
  riding.attachedTo = collider;
  noteOdometer(riding);
  data.sleep = undefined;
  // A new character is put in place again when the level changes, and that would let go.
  data.isNew = false;
}

/** Lets go, and keeps the character's share of the body's velocity. */
export function detach(data: CharacterData): void {
  if (!data.riding?.attachedTo) return;
  data.riding.attachedTo = undefined;
  keepShare(data);
}

export function keepShare(data: CharacterData): void {
  data.carryX *= inheritanceOf(data);
  data.carryY *= inheritanceOf(data);
}

/** The body that it is attached to, or else its ground. */
export function carrierOf({ riding, groundCollider }: CharacterData): Collider | undefined {
  return riding?.attachedTo ?? groundCollider;
}

/** Whether a body is its ground, or the one that it is attached to. */
export function isCarriedBy(
  { riding, groundCollider }: CharacterData,
  collider: Collider | undefined,
): boolean {
  return collider !== undefined && (collider === groundCollider || collider === riding?.attachedTo);
}

/** The share of a carrier's velocity that it keeps on leaving. */
export function inheritanceOf({ tuning }: CharacterData): number {
  return tuning?.platformInheritance ?? 1;
}

/** From here on, a character that this one is attached to carries it by however far it goes. */
export function noteOdometer(riding: Riding): void {
  const other = characterOf(riding.attachedTo);
  riding.odometerX = other?.odometerX ?? 0;
  riding.odometerY = other?.odometerY ?? 0;
}
