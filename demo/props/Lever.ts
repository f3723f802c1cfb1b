import { StateMachine, type Vector } from 'matter-character';
import type { Course } from '../level/Course.js';
import { box, boxBody } from '../level/terrain.js';

export const PULLED_SECONDS = 6;

/** Is pulled at a touch, and creeps back. */
export class Lever {
  readonly fsm = StateMachine.Create<'resting' | 'pulled'>('lever');

  constructor(
    course: Course,
    readonly position: Vector,
  ) {
    // prettier-ignore
    course.Add(this.fsm)
      .Build('resting').Complete()
      .Build('pulled').SwitchAfter(PULLED_SECONDS, 'resting').Complete();

    course.OnTouch(boxBody(box(position.x - 14, position.y - 36, 28, 36)), () => this.fsm.Switch('pulled'));
  }

  get isPulled(): boolean {
    return this.fsm.CurrentStateID === 'pulled';
  }
}
