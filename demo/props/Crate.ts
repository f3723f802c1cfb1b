import Matter from 'matter-js';
import { StateMachine, type Vector } from 'matter-character';
import type { Course } from '../level/Course.js';
import { type Box, contains, putAt } from '../level/terrain.js';

export interface CratePlan {
  home: Vector;
  size: number;
  /** Outside this it is lost, and comes back home. */
  room: Box;
}

/** From centre to centre. */
const REACH = 52;
/** In pixels a second, on top of the thrower's own velocity. */
const THROW = { forward: 260, up: 620 };
/** The moves that need both hands. */
const HANDS_ON: readonly string[] = ['Crouch', 'Ladder', 'Swim', 'LedgeGrab', 'WallSlide', 'Swing'];

/** Grab lifts it over the player's head, and Grab again throws it. */
export class Crate {
  readonly fsm = StateMachine.Create<'loose' | 'carried'>('crate');
  readonly body: Matter.Body;

  constructor(
    private readonly course: Course,
    private readonly plan: CratePlan,
  ) {
    const { home, size } = plan;
    const { controller } = course.player;
    const overhead = { x: 0, y: (controller.height + size) / 2 + 2 };
    this.body = course.AddBody(Matter.Bodies.rectangle(home.x, home.y, size, size, { friction: 0.4 }));

    // prettier-ignore
    course.Add(this.fsm)
      .Build('loose').Complete()
      .Build('carried')
        .OnEnter(() => controller.Hold(this.body, overhead))
        .OnExit(() => controller.Release(this.body)).Complete();
    course.Add({ Update: () => this.update() });
  }

  get isCarried(): boolean {
    return this.fsm.CurrentStateID === 'carried';
  }

  /** Whether Grab would lift it now. */
  get isInReach(): boolean {
    const gap = Matter.Vector.sub(this.body.position, this.course.player.controller.position);
    return !this.isCarried && this.hasFreeHands && Matter.Vector.magnitude(gap) < REACH;
  }

  private get hasFreeHands(): boolean {
    return !HANDS_ON.includes(this.course.player.fsm.CurrentStateID);
  }

  private update(): void {
    const isGrabbed = this.course.recovery.input.ConsumePress('Grab');
    if (!contains(this.plan.room, this.body.position)) this.goHome();
    else if (!this.hasFreeHands) this.drop();
    else if (isGrabbed && this.isCarried) this.throw();
    else if (isGrabbed && this.isInReach) this.lift();
  }

  private lift(): void {
    Matter.Body.setAngle(this.body, 0);
    this.fsm.Switch('carried');
  }

  private drop(): void {
    if (this.isCarried) this.fsm.Switch('loose');
  }

  private throw(): void {
    const side = this.course.player.controller.GetForward().x;
    this.drop();
    // Matter's velocities are in pixels per sixtieth of a second.
    const push = { x: (side * THROW.forward) / 60, y: -THROW.up / 60 };
    Matter.Body.setVelocity(this.body, Matter.Vector.add(Matter.Body.getVelocity(this.body), push));
    Matter.Body.setAngularVelocity(this.body, side * 0.08);
  }

  private goHome(): void {
    this.drop();
    putAt(this.body, this.plan.home);
  }
}
