import { StateMachine, SuperCharacterController, type Vector } from 'matter-character';
import { NavMesh, NavMeshAgent, type NavMeshOptions } from 'matter-character/navigation';
import { PASSING } from '../combat/Fighter.js';
import type { MeshSource } from '../level/meshes.js';
import { METRE, Npc } from './Npc.js';

/** What a companion is like. Its mesh is for the same size, tuning and moves. */
export interface Breed extends Pick<NavMeshOptions, 'width' | 'height' | 'tuning' | 'moves' | 'ignore'> {
  pushable?: boolean;
}

/** It has no double jump, so its one jump must clear all that its leader's two do, or it is left below. */
const LEAPER: Breed = { width: 20, height: 36, tuning: { walkSpeed: 260, jumpHeight: 200 } };
const HEEL_DISTANCE = 1.5 * METRE;
/** More than the heel distance, so that it does not set off at the leader's every shuffle. */
const LEASH = 2.5 * METRE;

type CompanionState = 'Wait' | 'Follow' | 'Stranded';

/** Follows a leader across gaps, up ledges and down through one-ways. Side view; its agent finds the way. */
export class Companion extends Npc<NavMeshAgent> {
  readonly name = 'Companion';
  readonly brain = this.createBrain();

  /** Add the level's bodies first, for its mesh. A breed's `moves` are for the subclass to add to its machine. */
  constructor(
    protected readonly leader: SuperCharacterController,
    position: Vector,
    meshSource: MeshSource = NavMesh.Bake,
    { width, height, pushable, tuning = {}, moves, ignore }: Breed = LEAPER,
  ) {
    const build = { width, height, collisionFilter: PASSING };
    const mesh = meshSource(leader.engine, { ...build, tuning, moves, ignore });
    const controller = new SuperCharacterController(leader.engine, { ...build, pushable, position });
    super(controller, new NavMeshAgent(mesh, controller), tuning);
    this.input.stoppingDistance = HEEL_DISTANCE;
  }

  get state(): CompanionState {
    return this.brain.CurrentStateID;
  }

  protected override think(dt: number): void {
    const goal = this.newGoal();
    if (goal) this.input.SetDestination(goal);
    super.think(dt);
  }

  /** It heads for where the leader last stood, as a point in mid-air may be nearest to the wrong ground. */
  protected newGoal(): Vector | undefined {
    return this.leader.AcquiringGround() ? this.leader.position : undefined;
  }

  protected canRest(): boolean {
    return this.controller.AcquiringGround();
  }

  private createBrain(): StateMachine<CompanionState> {
    const agent = this.input;
    const hasWay = (): boolean => agent.pathStatus === 'complete';
    const hasStopped = (): boolean => this.canRest() && agent.remainingDistance <= HEEL_DISTANCE + 1;

    const isLeftBehind = (): boolean =>
      agent.destination !== undefined && (!hasWay() || agent.remainingDistance > LEASH);
    const hasCaughtUp = (): boolean => hasStopped() && hasWay();
    const isCutOff = (): boolean => hasStopped() && !hasWay();
    const watchLeader = (): void => this.Face(this.leader.position);

    // prettier-ignore
    return StateMachine.Create<CompanionState>('companion')
      .Build('Wait')
        .OnEnter(() => (agent.isStopped = true))
        .OnStay(watchLeader)
        .OnExit(() => (agent.isStopped = false))
        .SwitchWhen(isLeftBehind, 'Follow')
        .Complete()
      .Build('Follow').SwitchWhen(hasCaughtUp, 'Wait').SwitchWhen(isCutOff, 'Stranded').Complete()
      .Build('Stranded').SwitchWhen(hasWay, 'Follow').Complete();
  }
}
