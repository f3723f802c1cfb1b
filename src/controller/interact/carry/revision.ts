// Until a tween first stutters it looks smooth, and one step's motion is taken for its velocity. If it
// stutters soon after the character has left it, the velocity that was kept is put right.
import { NEGLIGIBLE } from '../../../geometry/tolerances.js';
import type { Collider } from '../../../world/Collider.js';
import { MEMORY } from '../../../world/Track.js';
import { findVelocity } from '../../collide/motion.js';
import type { Mover } from '../../Mover.js';
import { inheritanceOf } from './attachment.js';
import { trackOf } from './tracking.js';

/** The character has just taken on the velocity of this body, or of none. */
export function noteSource({ data, carry }: Mover, collider: Collider | undefined): void {
  const { riding } = data;
  if (!riding) return;
  const track = collider && trackOf(data, collider);
  riding.source = track && !track.isUneven && collider.surface.conveyorSpeed === 0 ? track : undefined;
  riding.sourceSpeed = carry.length;
  riding.sourceAge = 0;
}

/** For a step that begins in the air. */
export function reviseCarry({ data, around, at, carry }: Mover): void {
  const { riding } = data;
  if (!riding?.source) return;
  const { source } = riding;
  const share = inheritanceOf(data);
  riding.sourceAge += around.dt;
  // A wall, or the game, may have changed the velocity since.
  if (riding.sourceAge > MEMORY || Math.abs(carry.length - share * riding.sourceSpeed) > NEGLIGIBLE) {
    riding.source = undefined;
  } else if (source.isUneven) {
    findVelocity(around, source.collider, at, carry);
    carry.scale(share);
    riding.source = undefined;
  } else if (source.hasMovedOnlyOnce(riding.sourceAge)) {
    carry.clear();
    riding.sourceSpeed = 0;
  }
}
