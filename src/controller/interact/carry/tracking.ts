// Each character keeps its own tracks of the platforms near it, so that its snapshot holds all that it knows.
import { Bounds, Extent } from '../../../geometry/Bounds.js';
import { List } from '../../../geometry/List.js';
import { travelOf } from '../../../geometry/Pose.js';
import { lengthOf, Vec } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';
import type { Shape } from '../../../world/Shape.js';
import { MEMORY, Track } from '../../../world/Track.js';
import type { World } from '../../../world/World.js';
import type { CharacterData } from '../../CharacterData.js';
import { Riding } from './attachment.js';

/** At rest it tracks what is within this many times its longer side, and at least this many pixels. */
const REACH = 3;
const LEAST_REACH = 128;

const extent = /* @__PURE__ */ new Extent();
const reach = /* @__PURE__ */ new Bounds();
const found = /* @__PURE__ */ new List<Shape>();
const moved = /* @__PURE__ */ new List<Collider>();
const travel = /* @__PURE__ */ new Vec();

/** At the start of a character's step: notes how the platforms near it have moved. */
export function trackPlatforms(world: World, data: CharacterData, dt: number): void {
  if (world.platformMotion) findMoved(world, data);
  if (data.riding) forgetStale(data.riding, dt);
  for (let i = 0; i < moved.length; i++) noteMove(data, moved.at(i), dt);
  moved.clear();
}

/** Whether its step would start a track. */
export function seesPlatformMove(world: World, data: CharacterData): boolean {
  if (!world.platformMotion) return false;
  findMoved(world, data);
  const sees = moved.length > 0;
  moved.clear();
  return sees;
}

export function trackOf({ riding }: CharacterData, collider: Collider): Track | undefined {
  if (riding) for (const track of riding.tracks) if (track.collider === collider) return track;
  return undefined;
}

/** Lists the platforms that have moved, among those that it may meet before a track could be made. */
function findMoved(world: World, data: CharacterData): void {
  const speed = lengthOf(data.speedRight, data.speedUp) + lengthOf(data.carryX, data.carryY);
  const margin = Math.max(REACH * data.width, REACH * data.height, LEAST_REACH) + MEMORY * speed;
  extent.minX = data.x - margin;
  extent.maxX = data.x + margin;
  extent.minY = data.y - margin;
  extent.maxY = data.y + margin;
  reach.enclose(extent);
  if (world.platformMotion?.overlaps(reach)) world.moving.query(reach, found);
  for (let i = 0; i < found.length; i++) listIfMoved(found.at(i).collider);
  found.clear();
  if (data.riding?.attachedTo) listIfMoved(data.riding.attachedTo);
}

function listIfMoved(collider: Collider): void {
  const { lastPose, pose, body } = collider;
  if (!lastPose || !body.isStatic || moved.includes(collider)) return;
  if (Number.isFinite(pose.x + pose.y + pose.cos + lastPose.x + lastPose.y + lastPose.cos))
    moved.push(collider);
}

function forgetStale(riding: Riding, dt: number): void {
  const { tracks } = riding;
  for (let i = tracks.length - 1; i >= 0; i--) {
    const track = tracks[i];
    const { collider } = track;
    track.wait(dt);
    const isLost = !collider.present || (collider.lastPose && !moved.includes(collider));
    if (!isLost && !track.hasStopped) continue;
    tracks.splice(i, 1);
    if (riding.source === track) riding.source = undefined;
  }
}

function noteMove(data: CharacterData, collider: Collider, dt: number): void {
  let track = trackOf(data, collider);
  if (!track) (data.riding ??= new Riding()).tracks.push((track = new Track(collider)));
  travel.set(data.x, data.y);
  travelOf(travel, collider.lastPose!, collider.pose);
  track.add(collider.lastPose!, collider.pose, dt, travel.length / data.settings.maxCarrySpeed);
}
