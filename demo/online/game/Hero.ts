import {
  CharacterStateMachine,
  restoreCharacter,
  saveCharacter,
  SuperCharacterController,
  VirtualInput,
  type Vector,
} from 'matter-character';
import type { Level } from './Level.js';
import { COINS, HEIGHT } from './plan.js';
import { FULL_STICK, TICK_RATE, type Controls } from './state.js';

/**
 * A player's character, as both the server and that player run it. It has a tick of its own, which each
 * command advances by one, and it always meets the lift as it is at that tick. So a command has the same
 * result on both machines, however late it arrives.
 */
export class Hero {
  readonly controller: SuperCharacterController;
  readonly fsm: CharacterStateMachine;
  private readonly input = new VirtualInput();

  constructor(
    private readonly level: Level,
    private readonly start: Vector,
    public tick: number,
  ) {
    level.putLiftAt(tick);
    this.controller = new SuperCharacterController(level.engine, {
      position: start,
      autoStep: false,
      // Players pass through each other: no client can predict another.
      collisionFilter: { group: -1 },
    });
    this.fsm = new CharacterStateMachine(this.controller, this.input);
  }

  get facesLeft(): boolean {
    return this.controller.GetForward().x < 0;
  }

  /** The names of the coins' places that it is in. */
  get coinsInReach(): string[] {
    return this.controller.sensors.map(({ label }) => label).filter((label) => COINS.has(label));
  }

  step(controls: Controls): void {
    this.level.putLiftAt(++this.tick);
    this.setInput(controls);
    this.fsm.Update(1 / TICK_RATE);
    this.controller.Step(1 / TICK_RATE);
    if (this.controller.position.y > HEIGHT + 200) this.fsm.Reset(this.start);
  }

  save(): Uint8Array {
    this.level.putLiftAt(this.tick);
    return saveCharacter(this.fsm);
  }

  restore(tick: number, bytes: Uint8Array): void {
    this.tick = tick;
    this.level.putLiftAt(tick);
    restoreCharacter(this.fsm, bytes);
  }

  /** Leaves nothing of the step before, so the input needs no saving. */
  private setInput({ x, y, run, holdsJump, pressesJump }: Controls): void {
    const { input } = this;
    input.Set('inputV', { x: x / FULL_STICK, y: y / FULL_STICK });
    input.Set('Run', run);
    // Going from released to held is a press.
    input.Set('Jump', !pressesJump);
    input.ClearPresses();
    input.Set('Jump', pressesJump || holdsJump);
  }
}
