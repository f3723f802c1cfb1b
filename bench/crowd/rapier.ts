import plain from '@dimforge/rapier2d-compat';
import simd from '@dimforge/rapier2d-simd-compat';
import { accelerate, CHARACTER, type Contender, type Course, DT } from './course.js';

type Rapier = typeof plain;

await Promise.all([plain.init(), simd.init()]);
export const rapierBuilds = { Rapier: plain, 'Rapier SIMD': simd as unknown as Rapier };

/** Rapier's tolerances are made for metres. Its y axis points up. */
export const METRE = 32;
/** Membership in the high half, filter in the low: characters meet the level, and not each other. */
const CROWD_GROUPS = 0x0002_0001;
const COLLIDING_GROUPS = 0x0002_0003;
const LEVEL_GROUPS = 0x0001_ffff;

/** Kinematic capsules moved by one shared KinematicCharacterController, with autostep and snap-to-ground. */
export function rapierCrowd(
  R: Rapier,
  { boxes, hills, starts }: Course,
  { collide = false } = {},
): Contender & { world: plain.World } {
  const groups = collide ? COLLIDING_GROUPS : CROWD_GROUPS;
  const world = new R.World({ x: 0, y: 0 });
  world.timestep = DT;
  for (const { x, y, width, height } of boxes) {
    world.createCollider(
      R.ColliderDesc.cuboid(width / 2 / METRE, height / 2 / METRE)
        .setTranslation(x / METRE, -y / METRE)
        .setCollisionGroups(LEVEL_GROUPS),
    );
  }
  for (const hill of hills) {
    const points = Float32Array.from(hill.flatMap(({ x, y }) => [(x - hill[0].x) / METRE, -y / METRE]));
    world.createCollider(
      R.ColliderDesc.convexHull(points)!
        .setTranslation(hill[0].x / METRE, 0)
        .setCollisionGroups(LEVEL_GROUPS),
    );
  }

  const { width, height, stepHeight, slopeLimit } = CHARACTER;
  const controller = world.createCharacterController(0.01);
  controller.enableAutostep(stepHeight / METRE, width / 4 / METRE, false);
  controller.enableSnapToGround(stepHeight / METRE);
  controller.setMaxSlopeClimbAngle(slopeLimit);
  controller.setMinSlopeSlideAngle(slopeLimit);
  const characters = starts.map(({ x, y }) => {
    const position = { x: x / METRE, y: -y / METRE };
    const body = world.createRigidBody(
      R.RigidBodyDesc.kinematicPositionBased().setTranslation(position.x, position.y),
    );
    const shape = R.ColliderDesc.capsule((height - width) / 2 / METRE, width / 2 / METRE).setCollisionGroups(
      groups,
    );
    return {
      body,
      collider: world.createCollider(shape, body),
      position,
      velocity: { x: 0, y: 0 },
      grounded: false,
    };
  });
  world.step();

  const wanted = { x: 0, y: 0 };
  let step = 0;
  return {
    world,
    tick() {
      characters.forEach((character, i) => {
        const { body, collider, position, velocity } = character;
        accelerate(velocity, character.grounded, i, step);
        wanted.x = (velocity.x * DT) / METRE;
        wanted.y = (-velocity.y * DT) / METRE;
        controller.computeColliderMovement(collider, wanted, undefined, groups);
        const moved = controller.computedMovement();
        position.x += moved.x;
        position.y += moved.y;
        body.setNextKinematicTranslation(position);
        character.grounded = controller.computedGrounded() && velocity.y >= 0;
        if (character.grounded) velocity.y = 0;
      });
      step++;
      world.step();
    },
    positions: () =>
      characters.map(({ body }) => body.translation()).map(({ x, y }) => ({ x: x * METRE, y: -y * METRE })),
  };
}
