import Matter from 'matter-js';
import { StateMachine, type Vector } from 'matter-character';
import type { Course } from '../level/Course.js';
import { type Box, boxBody, contains, putAt } from '../level/terrain.js';

export interface BoulderPlan {
  radius: number;
  /** It waits on this, until the player touches the tripwire. */
  trapdoor: Box;
  tripwire: Box;
  /** Pixels a second along x. */
  pace: number;
  /** Where its run ends. */
  pit: Box;
}

/** How long it bowls the player along before that costs a heart. */
const BOWLING_SECONDS = 0.25;
/** Pixels a second squared. */
const ACCELERATION = 700;

/** Drops behind the player and gives chase. */
export class Boulder {
  readonly fsm = StateMachine.Create<'perched' | 'rolling' | 'bowling' | 'spent', 'trip' | 'hit'>('boulder');
  readonly body: Matter.Body;
  readonly trapdoor: Matter.Body;
  private readonly perch: Vector;

  constructor(
    course: Course,
    readonly plan: BoulderPlan,
  ) {
    const { radius, trapdoor, tripwire, pit } = plan;
    this.perch = { x: trapdoor.x + trapdoor.width / 2, y: trapdoor.y - radius };
    this.body = course.AddBody(
      Matter.Bodies.circle(this.perch.x, this.perch.y, radius, { density: 0.02, restitution: 0.2 }),
    );

    // prettier-ignore
    course.Add(this.fsm)
      .Build('perched').AddTransition('trip', 'rolling').Complete()
      .Build('rolling').OnStay(() => this.roll()).AddTransition('hit', 'bowling')
        .SwitchWhen(() => contains(pit, this.body.position), 'spent').Complete()
      .Build('bowling').OnStay(({ fsm }) => fsm.timeInState > BOWLING_SECONDS && course.LoseHeart()).Complete()
      .Build('spent').Complete();

    // The open trapdoor is put away in the rock beside the chute.
    this.trapdoor = boxBody(trapdoor);
    const { x, y } = this.trapdoor.position;
    course.Drive(this.trapdoor, () => (this.isPerched ? { x, y } : { x: x + trapdoor.width, y: y - radius }));
    course.OnTouch(boxBody(tripwire), () => this.fsm.Trigger('trip'));
    course.player.controller.OnContact(({ body }) => body === this.body && this.fsm.Trigger('hit'));
  }

  get isPerched(): boolean {
    return this.fsm.CurrentStateID === 'perched';
  }

  get isSpent(): boolean {
    return this.fsm.CurrentStateID === 'spent';
  }

  /** Sets the trap again. */
  Reset(): void {
    putAt(this.body, this.perch);
    if (!this.isPerched) this.fsm.Switch('perched');
  }

  /** Once clear of the chute it is kept at its pace, so that the chase is the same each time. */
  private roll(): void {
    const { pace, radius, trapdoor } = this.plan;
    if (this.body.position.y < trapdoor.y + radius) return;
    // Matter's velocities are in pixels per sixtieth of a second.
    const { x, y } = Matter.Body.getVelocity(this.body);
    const most = (ACCELERATION * this.fsm.deltaTime) / 60;
    const speed = x + Matter.Common.clamp(pace / 60 - x, -most, most);
    Matter.Body.setVelocity(this.body, { x: speed, y });
    Matter.Body.setAngularVelocity(this.body, speed / radius);
  }
}
