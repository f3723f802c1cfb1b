import { StateMachine, type Vector } from 'matter-character';
import type { Course } from '../level/Course.js';
import { box, boxBody } from '../level/terrain.js';

export const OPENING_SECONDS = 0.4;

/** Opens at a touch, and gives what it holds once. */
export class Chest {
  readonly fsm = StateMachine.Create<'shut' | 'opening' | 'open'>('chest');

  constructor(
    course: Course,
    readonly position: Vector,
    give: () => void,
  ) {
    // prettier-ignore
    course.Add(this.fsm)
      .Build('shut').Complete()
      .Build('opening').SwitchAfter(OPENING_SECONDS, 'open').Complete()
      .Build('open').OnEnter(give).Complete();

    course.OnTouch(boxBody(box(position.x - 24, position.y - 36, 48, 36)), () => {
      if (this.fsm.CurrentStateID === 'shut') this.fsm.Switch('opening');
    });
  }
}
