import type { Vector } from 'matter-character';
import type { Course } from '../level/Course.js';
import { box, boxBody } from '../level/terrain.js';
import { speedToRise } from '../player/moves.js';

export interface Spring {
  position: Vector;
  /** Scene time of the last bounce, for the picture. */
  sprungAt: number;
}

/** A pad, standing on `position`, that throws the player up by `height`. */
export function addSpring(course: Course, position: Vector, height: number): Spring {
  const spring = course.Remember({ position, sprungAt: -10 });
  const { controller, fsm } = course.player;
  course.OnTouch(boxBody(box(position.x - 14, position.y - 16, 28, 16)), () => {
    spring.sprungAt = course.time;
    fsm.Launch({ x: controller.velocity.x, y: -speedToRise(height, fsm.tuning.gravity) });
  });
  return spring;
}
