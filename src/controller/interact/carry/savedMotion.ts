// What carries a character, and the motion that it has yet to feel, as part of its snapshot.
import type { Collider } from '../../../world/Collider.js';
import { BodyCollider } from '../../../world/matter/BodyCollider.js';
import { Track } from '../../../world/Track.js';
import type { World } from '../../../world/World.js';
import type { CharacterData } from '../../CharacterData.js';
import { Need, presentIn, type Found } from '../../names/BodyName.js';
import type { NameTable } from '../../names/NameTable.js';
import { keepShare, Riding } from './attachment.js';

// The numbers are a run of records. A pose begins with its body's index, and any other with a negative tag.
/** A body that has moved since the last step, its pose then, and its turn now. */
const POSE_VALUES = 7;
/** The tag, the body that it is attached to, and the odometer. */
const ATTACHMENT = -1;
const ATTACHMENT_VALUES = 4;
/** The tag, a platform near it, how many moves its track has, and that track. */
const TRACK = -2;
const TRACK_HEAD = 3;
/** After the tracks: the tag, the one that its kept velocity came from, that speed, and its age. */
const SOURCE = -3;
const SOURCE_VALUES = 4;

const NONE: readonly number[] = [];

export function isSavedMotion(moved: readonly number[]): boolean {
  let i = 0;
  while (i < moved.length) i += lengthOfRecord(moved, i);
  return i === moved.length;
}

/** Whether it has been put in place since its last step, and since all the motion that is pending. */
export function hasMissedMotion({ history, placedAt }: CharacterData): boolean {
  return placedAt > history.takenAt && [...history.poses.keys()].every(({ movedAt }) => movedAt <= placedAt);
}

/** It is saved last, since a body that only this names need not be there for a restore. */
export function saveMotion(data: CharacterData, table: NameTable): readonly number[] {
  const riding = data.riding ? saveRiding(data.riding, table) : NONE;
  return data.history.poses.size > 0 ? riding.concat(savePoses(data, table)) : riding;
}

/** The game has put its platforms back. That was no motion, but whatever was pending at the save is. */
export function restoreMotion(
  world: World,
  data: CharacterData,
  moved: readonly number[],
  found: Found,
): void {
  if (data.ties) {
    // Held bodies have just been put back, some perhaps moving for the first time.
    world.lookAtMobile();
    for (const { collider } of data.ties.held) world.lookAt(collider);
  }
  data.riding = undefined;
  // This is no step, so whoever has been put in place since the last one still has been.
  data.history.take(data.history.takenAt || 1);
  for (let i = 0; i < moved.length; i += lengthOfRecord(moved, i)) {
    const isPose = moved[i] >= 0;
    const [index, ...record] = moved.slice(isPose ? i : i + 1, i + lengthOfRecord(moved, i));
    const collider = presentIn(found, index);
    if (isPose) restorePose(world, data, collider, record);
    else if (moved[i] === ATTACHMENT) restoreAttachment(data, collider, record);
    else if (moved[i] === TRACK) restoreTrack(data, collider, record);
    else restoreSource(data, collider, record);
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

function saveRiding(riding: Riding, table: NameTable): number[] {
  const { attachedTo, odometerX, odometerY, tracks, source, sourceSpeed, sourceAge } = riding;
  const attachment = attachedTo ? [ATTACHMENT, table.indexOf(attachedTo), odometerX + 0, odometerY + 0] : [];
  table.addAll(
    tracks.map(({ collider }) => collider),
    Need.Required,
  );
  return attachment.concat(
    ...tracks.map((track) => saveTrack(track, table)).sort((a, b) => a[1] - b[1]),
    source ? [SOURCE, table.indexOf(source.collider), sourceSpeed, sourceAge] : NONE,
  );
}

function savePoses({ history }: CharacterData, table: NameTable): readonly number[] {
  const pending = [...history.poses].filter(
    ([collider, before]) =>
      !before.equals(collider.pose) && Number.isFinite(before.x + before.y + before.cos),
  );
  if (pending.length === 0) return NONE;
  table.addAll(
    pending.map(([collider]) => collider),
    Need.Optional,
  );
  return pending
    .map(([collider, { x, y, cos, sin }]) =>
      [table.indexOf(collider), x, y, cos, sin, collider.pose.cos, collider.pose.sin].map(
        (value) => value + 0,
      ),
    )
    .sort((a, b) => a[0] - b[0])
    .flat();
}

function restorePose(
  world: World,
  { history }: CharacterData,
  collider: Collider | undefined,
  [x, y, cos, sin, laterCos, laterSin]: number[],
): void {
  if (!(collider instanceof BodyCollider)) return;
  // A later date would show the motion to a character, restored before this one, that missed it.
  if (collider.movedAt === 0) world.noteMove(collider);
  const before = Object.assign(history.poses.get(collider)!, { x, y, cos, sin });
  const { pose } = collider;
  if (pose.cos === laterCos && pose.sin === laterSin) return;
  // A pose's turn counts from the angle at which its engine first met the body, which was another here.
  const backCos = cos * laterCos + sin * laterSin;
  const backSin = sin * laterCos - cos * laterSin;
  const hasTurned = cos !== laterCos || sin !== laterSin;
  before.cos = hasTurned ? pose.cos * backCos - pose.sin * backSin : pose.cos;
  before.sin = hasTurned ? pose.sin * backCos + pose.cos * backSin : pose.sin;
}

function saveTrack(track: Track, table: NameTable): number[] {
  const saved = track.save();
  return [TRACK, table.indexOf(track.collider), (saved.length - Track.FIELDS) / 2, ...saved];
}

function restoreTrack(data: CharacterData, collider: Collider | undefined, [, ...saved]: number[]): void {
  if (!collider) return;
  const track = new Track(collider);
  track.restore(saved);
  (data.riding ??= new Riding()).tracks.push(track);
}

function restoreSource(
  { riding }: CharacterData,
  collider: Collider | undefined,
  [speed, age]: number[],
): void {
  if (!riding) return;
  riding.source = riding.tracks.find((track) => track.collider === collider);
  riding.sourceSpeed = speed;
  riding.sourceAge = age;
}

function restoreAttachment(data: CharacterData, collider: Collider | undefined, [x, y]: number[]): void {
  const riding = (data.riding ??= new Riding());
  // A body that has left the world is let go.
  if (!collider) return keepShare(data);
  riding.attachedTo = collider;
  riding.odometerX = x;
  riding.odometerY = y;
}
