// What carries a character, and the motion that it has yet to feel, as part of its snapshot.
import { BodyCollider } from '../../../world/matter/BodyCollider.js';
import { Track } from '../../../world/Track.js';
import type { World } from '../../../world/World.js';
import type { CharacterData } from '../../CharacterData.js';
import { keepShare, Riding } from './attachment.js';

// The numbers are a run of records. A pose begins with its body's serial, and any other with a negative tag.
/** The serial of a body that has moved since the last step, and its pose then. */
const POSE_VALUES = 5;
/** The tag, the serial of the body that it is attached to, and the odometer. */
const ATTACHMENT = -1;
const ATTACHMENT_VALUES = 4;
/** The tag, the serial of a platform near it, how many moves its track has, and that track. */
const TRACK = -2;
const TRACK_HEAD = 3;
/** After the tracks: the tag, the serial of the one that its kept velocity came from, that speed, and its age. */
const SOURCE = -3;
const SOURCE_VALUES = 4;

const NONE: readonly number[] = [];

export function isSavedMotion(moved: readonly number[]): boolean {
  let i = 0;
  while (i < moved.length) i += lengthOfRecord(moved, i);
  return i === moved.length;
}

export function saveMotion(world: World, data: CharacterData): readonly number[] {
  const poses = savePoses(world, data);
  const { riding } = data;
  if (!riding) return poses;
  const { attachedTo, odometerX, odometerY, tracks, source, sourceSpeed, sourceAge } = riding;
  return poses.concat(
    attachedTo ? [ATTACHMENT, attachedTo.serial, odometerX + 0, odometerY + 0] : NONE,
    ...[...tracks].sort((a, b) => a.collider.serial - b.collider.serial).map(saveTrack),
    source ? [SOURCE, source.collider.serial, sourceSpeed, sourceAge] : NONE,
  );
}

/** The game has put its platforms back. That was no motion, but whatever was pending at the save is. */
export function restoreMotion(world: World, data: CharacterData, moved: readonly number[]): void {
  const { history } = data;
  // In an engine that has only just been built, no platform is yet known to be one.
  if (history.takenAt === 0) world.look();
  world.lookAtMobile();
  world.lookAt(data.groundCollider);
  data.riding = undefined;
  for (let i = 0; i < moved.length; i += lengthOfRecord(moved, i)) {
    const record = moved.slice(i + 1, i + lengthOfRecord(moved, i));
    if (moved[i] === ATTACHMENT) restoreAttachment(world, data, record);
    else if (moved[i] === TRACK) restoreTrack(world, data, record);
    else if (moved[i] === SOURCE) restoreSource(data, record);
  }
  history.take(world.looks);
  for (let i = 0; i < moved.length; i += lengthOfRecord(moved, i)) {
    if (moved[i] >= 0) restorePose(world, data, moved.slice(i, i + POSE_VALUES));
  }
}

function lengthOfRecord(moved: readonly number[], start: number): number {
  if (moved[start] >= 0) return POSE_VALUES;
  if (moved[start] === ATTACHMENT) return ATTACHMENT_VALUES;
  if (moved[start] === SOURCE) return SOURCE_VALUES;
  const moves = moved[start + 2];
  const isTrack = moved[start] === TRACK && Number.isInteger(moves) && moves >= 0;
  return isTrack ? TRACK_HEAD + Track.FIELDS + 2 * moves : Infinity;
}

function savePoses(world: World, { history, groundCollider, riding }: CharacterData): readonly number[] {
  // These may be moving for the first time.
  world.lookAt(groundCollider);
  world.lookAt(riding?.attachedTo);
  if (history.poses.size === 0) return NONE;
  world.lookAtMobile();
  return [...history.poses]
    .filter(
      ([collider, before]) =>
        !before.equals(collider.pose) && Number.isFinite(before.x + before.y + before.cos),
    )
    .sort(([a], [b]) => a.serial - b.serial)
    .flatMap(([{ serial }, { x, y, cos, sin }]) => [serial, x, y, cos, sin]);
}

function restorePose(world: World, { history }: CharacterData, [serial, x, y, cos, sin]: number[]): void {
  const collider = world.bodies.find(serial);
  if (!(collider instanceof BodyCollider)) return;
  world.noteMove(collider);
  Object.assign(history.poses.get(collider)!, { x, y, cos, sin });
}

function saveTrack(track: Track): number[] {
  const saved = track.save();
  return [TRACK, track.collider.serial, (saved.length - Track.FIELDS) / 2, ...saved];
}

function restoreTrack(world: World, data: CharacterData, [serial, , ...saved]: number[]): void {
  const collider = world.bodies.find(serial);
  if (!collider) return;
  const track = new Track(collider);
  track.restore(saved);
  (data.riding ??= new Riding()).tracks.push(track);
}

function restoreSource({ riding }: CharacterData, [serial, speed, age]: number[]): void {
  if (!riding) return;
  riding.source = riding.tracks.find(({ collider }) => collider.serial === serial);
  riding.sourceSpeed = speed;
  riding.sourceAge = age;
}

function restoreAttachment(world: World, data: CharacterData, [serial, x, y]: number[]): void {
  const riding = (data.riding ??= new Riding());
  const collider = world.bodies.find(serial);
  // A body that has left the world is let go.
  if (!collider) return keepShare(data);
  world.lookAt(collider);
  riding.attachedTo = collider;
  riding.odometerX = x;
  riding.odometerY = y;
}
