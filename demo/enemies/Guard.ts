import Matter from 'matter-js';
import { bodiesInRadius, StateMachine, SuperCharacterController, type Vector } from 'matter-character';
import { type NavMesh, NavMeshAgent } from 'matter-character/navigation';
import { BLOCKING, type Blow, Fighter } from '../combat/Fighter.js';
import { noise } from '../level/noise.js';
import { Enemy } from './Enemy.js';
import { METRE } from './Npc.js';

const PATROL_SPEED = 1 * METRE;
const CHASE_SPEED = 2 * METRE;
export const DETECTION_RANGE = 5 * METRE;
export const CHASE_RANGE = 10 * METRE;
const ATTACK_RANGE = 1.5 * METRE;
/** More than the attack range, so that a target on the edge does not flip it to and fro. */
const BREAK_OFF_RANGE = 2 * METRE;
const ATTACK_INTERVAL = 2;
const COMMITMENT_SECONDS = 0.25;
const THRUST: Blow = { reach: 1.75 * METRE, arc: 1.2, windUp: 0.5 };

type GuardState = 'Patrol' | 'Rest' | 'Chase' | 'Attack' | 'Dead';

/** Walks a round, and goes after whoever comes near. Top-down, written as a fluent machine. */
export class Guard extends Enemy<NavMeshAgent> {
  readonly name = 'Guard';
  readonly fighter = new Fighter(this.controller, {
    health: 4,
    onHit: (push) => (this.controller.velocity = Matter.Vector.mult(push, 200)),
  });
  override readonly memory = { waypoint: 0, target: 0, rests: 0, attackAt: 0 };
  readonly brain = this.createBrain();

  /** @param seed Guards with different seeds rest for different times. */
  constructor(
    engine: Matter.Engine,
    mesh: NavMesh,
    position: Vector,
    readonly waypoints: readonly Vector[],
    private readonly seed = 0,
  ) {
    const options = { position, view: 'top-down', collisionFilter: BLOCKING } as const;
    const controller = new SuperCharacterController(engine, options);
    super(controller, new NavMeshAgent(mesh, controller), {});
  }

  get state(): GuardState {
    return this.brain.CurrentStateID;
  }

  /** The foe it has locked on to, however near another comes. */
  override get foe(): Fighter {
    return this.fighter.foes[this.memory.target];
  }

  private createBrain(): StateMachine<GuardState> {
    const { input: agent, fighter, memory } = this;
    const distance = (): number => fighter.DistanceTo(this.foe);

    const noticesFoe = (): boolean => this.nearestFoe() >= 0;
    const hasArrived = (): boolean => agent.remainingDistance < 2;
    const hasLostFoe = (): boolean => this.foe.isDead || distance() > CHASE_RANGE;
    const isInReach = (): boolean => fighter.Sees(this.foe, { range: ATTACK_RANGE });
    const isOutOfReach = (): boolean =>
      !fighter.isWindingUp && !fighter.Sees(this.foe, { range: BREAK_OFF_RANGE });
    const isDead = (): boolean => fighter.isDead;
    const restSeconds = (): number => 3 + 2 * noise(memory.rests++, this.seed);
    const stop = (): void => agent.ResetPath();

    // prettier-ignore
    const brain = StateMachine.Create<GuardState>('guard')
      .Build('Patrol')
        .OnEnter(({ fsm }) => this.patrol(fsm.previousStateID === 'Rest'))
        .SwitchWhen(noticesFoe, 'Chase')
        .SwitchWhen(hasArrived, 'Rest')
        .Complete()
      .Build('Rest')
        .OnEnter(stop)
        .SwitchWhen(noticesFoe, 'Chase')
        .SwitchAfter(restSeconds, 'Patrol', { label: 'after 3 to 5 s' })
        .Complete()
      .Build('Chase')
        .OnEnter(({ fsm }) => fsm.previousStateID !== 'Attack' && (memory.target = this.nearestFoe()))
        .OnStay(() => this.goTo(this.foe.controller.position, CHASE_SPEED))
        .SwitchWhen(hasLostFoe, 'Patrol')
        .SwitchWhen(isInReach, 'Attack')
        .Complete()
      .Build('Attack')
        .OnEnter(stop)
        .OnStay(({ fsm }) => this.attack(fsm.time))
        .SwitchWhen(isOutOfReach, 'Chase')
        .Complete()
      .Build('Dead').OnEnter(stop).Complete();
    brain.anyState.SwitchWhen(isDead, 'Dead');
    return brain;
  }

  /** The index of the nearest living foe within the detection range, or −1. */
  private nearestFoe(): number {
    const { engine, position } = this.controller;
    const { foes } = this.fighter;
    const indexOf = (body: Matter.Body): number =>
      foes.findIndex(
        (foe) =>
          foe.controller.body === body && !foe.isDead && this.fighter.DistanceTo(foe) <= DETECTION_RANGE,
      );
    return indexOf(bodiesInRadius(engine, position, DETECTION_RANGE, (body) => indexOf(body) >= 0)[0]);
  }

  private patrol(goesOn: boolean): void {
    const { waypoints, memory } = this;
    const { position } = this.controller;
    const distances = waypoints.map(({ x, y }) => Math.hypot(x - position.x, y - position.y));
    const nearest = distances.indexOf(Math.min(...distances));
    memory.waypoint = goesOn ? (memory.waypoint + 1) % waypoints.length : nearest;
    this.goTo(waypoints[memory.waypoint], PATROL_SPEED);
  }

  private goTo(point: Vector, speed: number): void {
    this.input.speed = speed;
    this.input.SetDestination(point);
  }

  private attack(now: number): void {
    // It stops turning just before a thrust lands, so a late step aside dodges it.
    const { swing } = this.fighter;
    if (!swing || Math.abs(swing.landsAt - this.controller.time) > COMMITMENT_SECONDS)
      this.Face(this.foe.controller.position);
    if (now < this.memory.attackAt) return;
    this.memory.attackAt = now + ATTACK_INTERVAL;
    this.fighter.Swing(THRUST);
  }
}
