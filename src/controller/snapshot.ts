import { refuse } from '../geometry/checks.js';
import type { Collider } from '../world/Collider.js';
import type { World } from '../world/World.js';
import type { Mover } from './Mover.js';
import { pairWithSensor } from './sensors.js';

/** A controller's state, as plain data. Its fields are no part of the API. */
export interface ControllerSnapshot {
  readonly kind: 'controller';
  /** @internal */
  readonly values: readonly number[];
  /** @internal The serials of the bodies touched. */
  readonly touching: readonly number[];
  /** @internal The serials of the sensors that it is in. */
  readonly visits: readonly number[];
  /** @internal For each body that has moved since the last step: its serial, and its pose at that step. */
  readonly moved: readonly number[];
}

const VALUE_COUNT = 43;
const NONE = -1;

/** JSON has no Infinity, and no rate is negative. */
const packRate = (rate: number): number => (rate === Infinity ? -1 : rate);
const unpackRate = (rate: number): number => (rate < 0 ? Infinity : rate);

export function save(world: World, mover: Mover): ControllerSnapshot {
  const { commands, ground, collider } = mover;
  // prettier-ignore
  const values = [
    mover.radius, mover.half, +mover.topDown,
    mover.x, mover.y, mover.upX, mover.upY, mover.fittedUpX, mover.fittedUpY, collider.lastPose.x, collider.lastPose.y,
    mover.time, mover.heading, +mover.clamping, +mover.slopeLimited,
    mover.speedRight, mover.speedUp, mover.carryX, mover.carryY, mover.elevation, mover.elevationSpeed,
    mover.crushX, mover.crushY, mover.crushedBy, mover.droppingThrough, +mover.isNew,
    commands.rightSpeed, commands.forwardSpeed, packRate(commands.acceleration),
    commands.verticalSpeed, packRate(commands.verticalAcceleration), commands.heading, packRate(commands.turnSpeed),
    +ground.found, ground.collider?.serial ?? NONE, ground.pointX, ground.pointY, ground.normalX, ground.normalY,
    ground.distance, +ground.isStep, +ground.isSteep,
    +(mover.placedAt > world.settledAt),
  ];
  const moved: number[] = [];
  world.lookAtMobile();
  for (const { movedAt, serial, lastPose } of world.mobile) {
    if (movedAt > 0) moved.push(serial, lastPose.x, lastPose.y, lastPose.cos, lastPose.sin);
  }
  const touching = mover.touching.toArray().map(({ serial }) => serial);
  const visits = mover.visits.toArray().map((visit) => visit.collider.serial);
  return { kind: 'controller', values, touching, visits, moved };
}

export function restore(world: World, mover: Mover, snapshot: ControllerSnapshot): void {
  check(mover, snapshot);
  restoreMotion(world, snapshot.moved);
  const { commands, ground, collider } = mover;
  const { values } = snapshot;
  let i = 3;
  mover.x = values[i++];
  mover.y = values[i++];
  mover.upX = values[i++];
  mover.upY = values[i++];
  mover.fittedUpX = values[i++];
  mover.fittedUpY = values[i++];
  collider.lastPose.x = values[i++];
  collider.lastPose.y = values[i++];
  mover.time = values[i++];
  mover.heading = values[i++];
  mover.clamping = values[i++] === 1;
  mover.slopeLimited = values[i++] === 1;
  mover.speedRight = values[i++];
  mover.speedUp = values[i++];
  mover.carryX = values[i++];
  mover.carryY = values[i++];
  mover.elevation = values[i++];
  mover.elevationSpeed = values[i++];
  mover.crushX = values[i++];
  mover.crushY = values[i++];
  mover.crushedBy = values[i++];
  mover.droppingThrough = values[i++];
  mover.isNew = values[i++] === 1;
  commands.rightSpeed = values[i++];
  commands.forwardSpeed = values[i++];
  commands.acceleration = unpackRate(values[i++]);
  commands.verticalSpeed = values[i++];
  commands.verticalAcceleration = unpackRate(values[i++]);
  commands.heading = values[i++];
  commands.turnSpeed = unpackRate(values[i++]);
  ground.found = values[i++] === 1;
  ground.collider = world.find(values[i++]);
  ground.pointX = values[i++];
  ground.pointY = values[i++];
  ground.normalX = values[i++];
  ground.normalY = values[i++];
  ground.distance = values[i++];
  ground.isStep = values[i++] === 1;
  ground.isSteep = values[i++] === 1;
  mover.placedAt = values[i] === 1 ? world.looks : 0;
  mover.placedInLevel = world.listRevision;
  collider.publish(world);

  mover.touching.clear();
  for (const other of findAll(world, snapshot.touching)) mover.touching.push(other);
  const before = mover.visits.toArray();
  mover.visits.clear();
  for (const sensor of findAll(world, snapshot.visits)) {
    const visit = before.find((old) => old.collider === sensor);
    mover.visits.push(visit ?? { collider: sensor, pair: pairWithSensor(world.engine, mover, sensor.body) });
  }
}

/** The game has put its platforms back. That was no motion, but whatever was pending at the save is. */
function restoreMotion(world: World, moved: readonly number[]): void {
  world.lookAtMobile();
  world.forgetMotion();
  for (let i = 0; i < moved.length; i += 5) {
    const collider = world.find(moved[i]);
    if (!collider) continue;
    collider.lastPose.copy({ x: moved[i + 1], y: moved[i + 2], cos: moved[i + 3], sin: moved[i + 4] });
    collider.movedAt = world.looks;
    world.place(collider);
  }
}

function findAll(world: World, serials: readonly number[]): Collider[] {
  return serials.map((serial) => world.find(serial)).filter((collider) => collider !== undefined);
}

function check(mover: Mover, snapshot: ControllerSnapshot): void {
  const doing = 'restore a controller';
  const isNumbers = (list: unknown): boolean => Array.isArray(list) && list.every(Number.isFinite);
  const { values, touching, visits, moved } = snapshot ?? {};
  const isWhole =
    [values, touching, visits, moved].every(isNumbers) &&
    values.length === VALUE_COUNT &&
    moved.length % 5 === 0;
  if (snapshot?.kind !== 'controller' || !isWhole) {
    refuse(doing, 'snapshot', "what a controller's Save() returned, unchanged", snapshot);
  }
  if (values[0] !== mover.radius || values[1] !== mover.half || values[2] !== +mover.topDown) {
    throw new TypeError(
      `Cannot ${doing}: the snapshot is of one with another size or view. Restore it to the one that saved it.`,
    );
  }
}
