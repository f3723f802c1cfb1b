import type { Vector } from '../geometry/Vector.js';
import type { PathStatus, Waypoint } from './Route.js';
import { distance } from './shapes/plane.js';
import type { Link } from './side/Move.js';
import type { Sighting } from './side/rides/Sighting.js';
import type { Crossing } from './side/traversals/Traversal.js';

/** The right of way that an agent asks for, or passes on while it makes way for another. */
export interface Claim {
  /** Of the agent that asks. The one that has given way less often goes first, and then the older. */
  concessions: number;
  serial: number;
  /** How many agents it has been passed through. */
  depth: number;
}

/** A game's link that an agent has begun. */
interface BegunLink {
  link: number;
  start: Vector;
  end: Vector;
  /** Whether `traverse` has returned true. */
  isDone: boolean;
}

/** All that an agent is told and remembers, as plain data. What it does depends on this and the world alone. */
export interface Journey {
  destination: Vector | null;
  isStopped: boolean;
  stoppingDistance: number;
  /** Until it is set, the agent walks as fast as its machine does. */
  speed: number | null;

  status: PathStatus;
  /** The waypoint last passed, and those still ahead. */
  passed: Vector;
  ahead: Waypoint[];
  hasArrived: boolean;
  /** The fingerprint of the level that the path was planned in, and when a change last made it plan again. */
  level: number;
  replannedAt: number | null;
  /** When its turn to plan again comes, if it is waiting for that. */
  replanAt: number | null;

  /** The controller's time and position when it last gave input, and the length of the step before that. */
  time: number;
  position: Vector;
  step: number;
  /** Pixels that it still owes to a `speed` below what the stick can ask for. */
  owed: number;
  /** The share that it wants of the speed that its stick asks for. */
  throttle: number;

  /** Where it wants to go: a unit vector, or zero. */
  intent: Vector;
  /** The length of its path at the last step. */
  left: number;
  /** Pixels made good since it last got on, and the seconds since then. */
  gain: number;
  stalled: number;
  concessions: number;
  /** Seconds for which it will go on asking for the right of way. */
  insists: number;
  claim: Claim | null;

  /** The game's own link that it is on, and the time at which it last called a `traverse`. */
  traversal: BegunLink | null;
  traversedAt: number | null;
  /** The game's links that did not take it across; forgotten with a new goal or level. */
  brokenLinks: number[];

  crossing: (Crossing & { link: Link }) | null;
  /** Its `teleportOffset` when it began its latest crossing. */
  offsetAtStart: Vector | null;
  /** The fingerprint of what its next link passed, as of the last step. */
  nextPasses: number | null;
  /** The next link, once it has found that it must stop before it. */
  stopsFor: string | null;
  /** Links that it found, on getting to them, that it could not make; forgotten with a new goal or level. */
  failures: string[];
  /** The moves that it had when it planned. */
  moves: string;

  /** The platforms that it has seen move, and what they meant for its route when it planned. */
  sightings: Sighting[];
  outlook: number;
  /** For the next platform that it sees. */
  nextTag: number;
  /** The length of the last part of its path, which counts on a platform that may not stay. It waits before that. */
  inDoubt: number;
  /** The tag of the platform that it is on. */
  aboard: number | null;
  /** The ride that it waits for, since when, and when it last rehearsed it. */
  wait: { name: string; since: number; triedAt: number } | null;
}

export function newJourney(time: number, position: Vector): Journey {
  return {
    destination: null,
    isStopped: false,
    stoppingDistance: 0,
    speed: null,
    status: 'invalid',
    passed: position,
    ahead: [],
    hasArrived: false,
    level: 0,
    replannedAt: null,
    replanAt: null,
    time,
    position,
    // A guess, until it has seen a step.
    step: 1 / 60,
    owed: 0,
    throttle: 1,
    intent: { x: 0, y: 0 },
    left: 0,
    gain: 0,
    stalled: 0,
    concessions: 0,
    insists: 0,
    claim: null,
    traversal: null,
    traversedAt: null,
    brokenLinks: [],
    crossing: null,
    offsetAtStart: null,
    nextPasses: null,
    stopsFor: null,
    failures: [],
    moves: '',
    sightings: [],
    outlook: 0,
    nextTag: 0,
    inDoubt: 0,
    aboard: null,
    wait: null,
  };
}

/** Whether two paths end so near each other that only one character can be there. */
export function haveOneGoal(a: Journey, b: Journey, width: number): boolean {
  const [first, second] = [a.ahead.at(-1), b.ahead.at(-1)];
  return first !== undefined && second !== undefined && distance(first, second) < width;
}
