// What an agent knows of one static body that it has seen move.
import { clamp } from '../../../geometry/scalars.js';
import { lengthOf, type Vector } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';
import { boxAbout, type Turn } from '../../../world/outlines.js';
import { MEMORY } from '../../../world/Track.js';
import { boxAround, cornersOf, distance, dot, shifted, type Box } from '../../shapes/plane.js';
import { findLap, positionOn, velocityOf, type Lap } from './Lap.js';
import { extend, newTrail, type Trail } from './Trail.js';

/** Seconds. One that still moves this long after it was first seen is no door. */
const LONGEST_ERRAND = 4;
/** Seconds of rest after which it may have stopped, and after which it is forgotten. */
const PATIENCE = 3;
const FORGETTING = 30;
/** Either wait is at least this many times its longest pause. */
const PAUSES = 1.5;
/** A body that is still for more seconds than this is not just waiting for the next drawn frame. */
const LONGEST_FRAME = 0.1;
/** Seconds between searches for a lap. */
const SEARCH_INTERVAL = 0.25;
/** How many laps must be alike: at first, and for one that has misled the agent again and again. */
const LEAST_PROOF = 2;
const MOST_PROOF = 4;
/** It keeps to its lap while it is within this many pixels, and this many seconds at its top speed. */
const ON_TIME = 2;
const ON_TIME_IN_TIME = 0.06;
/** Seconds off its lap after which that is forgotten. A dropped frame is over sooner. */
const STRAYING = 0.3;
/** Per second: the share of its drift that is made up, and the seconds of jitter that are forgotten. */
const CATCHING_UP = 2;
const CALMING = 0.06;

/** How a platform keeps to the lap that it was seen to repeat. */
export interface Timetable {
  lap: Lap;
  /** Seconds by which it has fallen behind, and by which it has lately been early or late on top of that. */
  lag: number;
  jitter: number;
  /** When it was last on time. */
  keptAt: number;
}

/** Plain data, for the agent's snapshot. Times are its controller's. */
export interface Sighting {
  /** The agent's own number for it, which its links and plans go by. */
  tag: number;
  /** Of its collider. */
  serial: number;
  /** As of the controller's last step. */
  position: Vector;
  turn: Turn;
  /** Round the body, about its position. */
  box: Box;
  /** Round the body, wherever it has been seen. */
  swept: Box;
  isOneWay: boolean;
  firstMovedAt: number;
  movedAt: number;
  /** Both are zero until it has moved twice running: once is only being put in place. */
  velocity: Vector;
  topSpeed: number;
  longestPause: number;
  /** The trail is kept only until there is a timetable. */
  trail: Trail;
  timetable: Timetable | null;
  /** How many laps must be alike for a timetable. */
  proof: number;
}

/** `'idle'` may be the pause of a ferry, and `'stopped'` most likely is not. */
export type Activity = 'moving' | 'idle' | 'stopped' | 'forgotten';

export function newSighting(collider: Collider, tag: number, time: number): Sighting {
  const { position, turn, box } = placeOf(collider);
  return {
    tag,
    serial: collider.serial,
    position,
    turn,
    box,
    swept: shifted(box, position),
    isOneWay: collider.surface.oneWay,
    firstMovedAt: time,
    movedAt: time,
    velocity: { x: 0, y: 0 },
    topSpeed: 0,
    longestPause: 0,
    trail: newTrail(time, position),
    timetable: null,
    proof: LEAST_PROOF,
  };
}

export function activityOf({ movedAt, topSpeed, longestPause, timetable }: Sighting, time: number): Activity {
  const rest = time - movedAt;
  if (timetable || rest < MEMORY) return 'moving';
  if (topSpeed === 0 || rest > Math.max(FORGETTING, PAUSES * longestPause)) return 'forgotten';
  return rest > Math.max(PATIENCE, PAUSES * longestPause) ? 'stopped' : 'idle';
}

/** Whether it moves, or may only be pausing. */
export function isAstir(sighting: Sighting, time: number): boolean {
  return activityOf(sighting, time) !== 'stopped';
}

/** Whether it is better left out of the level than baked wherever it happens to be. */
export function isRestless(sighting: Sighting, time: number): boolean {
  const isOld = sighting.movedAt - sighting.firstMovedAt > LONGEST_ERRAND;
  return sighting.timetable !== null || (isOld && activityOf(sighting, time) === 'moving');
}

/** Where it will be some seconds after `time`. Without a timetable, it is taken to go straight on. */
export function forecast({ timetable, position, velocity }: Sighting, time: number, seconds: number): Vector {
  if (timetable) return positionOn(timetable.lap, time + seconds - timetable.lag);
  return { x: position.x + velocity.x * seconds, y: position.y + velocity.y * seconds };
}

/** Notes a step of `dt` that ends at `time`. `moved` is the body's collider, if it has moved in that step. */
export function observe(sighting: Sighting, moved: Collider | undefined, time: number, dt: number): void {
  const isDue = Math.floor(time / SEARCH_INTERVAL) > Math.floor(sighting.movedAt / SEARCH_INTERVAL);
  if (moved) noteMove(sighting, moved, time, dt);
  else if (time - sighting.movedAt > LONGEST_FRAME) sighting.velocity = { x: 0, y: 0 };
  const { trail, timetable, position, velocity } = sighting;
  if (timetable) return checkTimetable(sighting, timetable, time, dt);

  if (moved || time - sighting.movedAt > LONGEST_FRAME) {
    extend(trail, time, position, lengthOf(velocity.x, velocity.y));
    const lap = moved && isDue && findLap(trail.knots, sighting.proof);
    if (!lap) return;
    sighting.timetable = { lap, lag: 0, jitter: 0, keptAt: time };
    sighting.trail = newTrail(time, position);
  }
}

function placeOf(collider: Collider): Pick<Sighting, 'position' | 'turn' | 'box'> {
  const { x, y, cos, sin } = collider.pose;
  return { position: { x: x + 0, y: y + 0 }, turn: { cos: cos + 0, sin: sin + 0 }, box: boxAbout(collider) };
}

function noteMove(sighting: Sighting, collider: Collider, time: number, dt: number): void {
  const { position, turn, box } = placeOf(collider);
  const rest = time - sighting.movedAt;
  const seconds = Math.max(dt, Math.min(rest, MEMORY));
  const velocity = {
    x: (position.x - sighting.position.x) / seconds,
    y: (position.y - sighting.position.y) / seconds,
  };
  const swing = lengthOf(turn.cos - sighting.turn.cos, turn.sin - sighting.turn.sin);
  const speed = lengthOf(velocity.x, velocity.y) + (swing * lengthOf(box.maxX, box.maxY)) / seconds;
  sighting.topSpeed = Math.max(sighting.topSpeed, speed);
  if (rest >= MEMORY) sighting.longestPause = Math.max(sighting.longestPause, rest);
  sighting.swept = boxAround([sighting.swept, shifted(box, position)].flatMap(cornersOf));
  Object.assign(sighting, {
    position,
    turn,
    box,
    velocity,
    movedAt: time,
    isOneWay: collider.surface.oneWay,
  });
  // A lap says nothing of turning.
  if (swing > 0) startOver(sighting, time);
}

/** Follows a slow drift, as a phase-locked loop does. */
function checkTimetable(sighting: Sighting, timetable: Timetable, time: number, dt: number): void {
  const { position } = sighting;
  const { speed, period, knots } = timetable.lap;
  const path = (seconds: number): Vector => forecast(sighting, time, seconds);
  const due = path(0);
  const miss = Math.max(0, distance(position, due) - ON_TIME) / speed;
  const lead = dot({ x: position.x - due.x, y: position.y - due.y }, velocityOf(path, 0)) / (speed * speed);
  timetable.lag -= clamp(lead, -ON_TIME_IN_TIME, ON_TIME_IN_TIME) * CATCHING_UP * dt;
  timetable.jitter = Math.max(Math.min(miss, 2 * ON_TIME_IN_TIME), timetable.jitter - CALMING * dt);
  if (miss <= ON_TIME_IN_TIME) timetable.keptAt = time;
  if (time - timetable.keptAt < STRAYING) return;
  const hasServedWell = time - knots.at(-1)![0] > MOST_PROOF * period;
  sighting.proof = hasServedWell ? LEAST_PROOF : Math.min(MOST_PROOF, sighting.proof + 1);
  startOver(sighting, time);
}

export function isOnTime({ jitter }: Timetable): boolean {
  return jitter <= ON_TIME_IN_TIME;
}

function startOver(sighting: Sighting, time: number): void {
  sighting.timetable = null;
  sighting.trail = newTrail(time, sighting.position);
}
