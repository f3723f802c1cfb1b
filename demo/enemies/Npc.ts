import {
  CharacterStateMachine,
  type CharacterTuning,
  type FSMSystem,
  type SuperCharacterController,
  type Vector,
  type VirtualInput,
} from 'matter-character';
import type { BehaviorTree } from 'matter-character/behavior';
import type { NavMeshAgent } from 'matter-character/navigation';

export const METRE = 32;

/** What a brain plays a character with: a stick and buttons, or an agent that works them. */
export type Controls = VirtualInput | NavMeshAgent;

export interface Saveable {
  Save(): unknown;
  Restore(snapshot: never): void;
}

export interface NpcSnapshot {
  memory: object;
  parts: unknown[];
}

/** A character with the same controller and states as the player's, whose input comes from a brain. */
export abstract class Npc<I extends Controls = Controls> {
  abstract readonly name: string;
  abstract readonly brain: FSMSystem<string, string> | BehaviorTree<unknown>;
  /** What its brain is doing. */
  abstract readonly state: string;
  /** Idle, Walk, Jump and Fall. */
  readonly fsm: CharacterStateMachine;
  /** What it must have back after a rewind, as plain data. */
  readonly memory: object = {};
  private gaze?: number;

  constructor(
    readonly controller: SuperCharacterController,
    readonly input: I,
    tuning: Partial<CharacterTuning>,
  ) {
    this.fsm = new CharacterStateMachine(controller, input, tuning);
  }

  /** Call before each step of the engine. */
  Update(dt: number): void {
    this.gaze = undefined;
    this.think(dt);
    this.fsm.Update(dt);
    // The last command of a kind is the one that holds, so this comes after the character's own.
    if (this.gaze !== undefined) this.controller.Rotate(this.gaze, this.fsm.tuning.turnSpeed);
  }

  /** Turns toward a heading for this tick, without walking. */
  Look(heading: number): void {
    this.gaze = heading;
  }

  Face({ x, y }: Vector): void {
    const { position, view } = this.controller;
    this.Look(Math.atan2(view === 'side' ? 0 : y - position.y, x - position.x));
  }

  ReadState(): unknown {
    return [this.state, this.fsm.CurrentStateID, this.memory];
  }

  Save(): NpcSnapshot {
    return { memory: structuredClone(this.memory), parts: this.parts().map((part) => part.Save()) };
  }

  Restore({ memory, parts }: NpcSnapshot): void {
    this.parts().forEach((part, index) => part.Restore(parts[index] as never));
    Object.assign(this.memory, structuredClone(memory));
  }

  protected think(dt: number): void {
    this.brain.Update(dt);
  }

  protected parts(): Saveable[] {
    return [this.input, this.fsm, this.brain];
  }
}
