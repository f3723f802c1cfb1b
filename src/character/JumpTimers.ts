import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import type { InputSource } from '../input/InputSource.js';
import type { CharacterTuning } from './tuning.js';

/** Summed deltas are a little off, so a window of exactly six steps needs this to be six at any time. */
const TIME_TOLERANCE = 1e-9;

/** So that an input source that always says yes cannot hang a tick. */
const MAX_PRESSES = 10_000;

/** No time is negative, and unlike -Infinity this survives JSON. */
const NEVER = -1;

export type SavedTimers = readonly [pressedAt: number, leftGroundAt: number, stood: boolean];

/** The jump buffer and coyote time, on the controller's clock. */
export class JumpTimers {
  private pressedAt = NEVER;
  private leftGroundAt = NEVER;
  /** Whether it has had ground since it last jumped or was put somewhere. */
  stood = false;

  constructor(
    private readonly controller: SuperCharacterController,
    private readonly input: InputSource,
    private readonly tuning: CharacterTuning,
  ) {}

  /** Takes the presses that are waiting. Several, made during a pause, are one jump. */
  listen(): void {
    for (let i = 0; i < MAX_PRESSES && this.input.ConsumePress('Jump'); i++)
      this.pressedAt = this.controller.time;
  }

  get isBuffered(): boolean {
    const { pressedAt, controller, tuning } = this;
    return pressedAt !== NEVER && controller.time - pressedAt <= tuning.jumpBufferTime + TIME_TOLERANCE;
  }

  get isInCoyoteTime(): boolean {
    const { leftGroundAt, controller, tuning } = this;
    return leftGroundAt !== NEVER && controller.time - leftGroundAt < tuning.coyoteTime - TIME_TOLERANCE;
  }

  walkOff(): void {
    if (this.stood) this.leftGroundAt = this.controller.time;
    this.stood = false;
  }

  endCoyoteTime(): void {
    this.leftGroundAt = NEVER;
    this.stood = false;
  }

  spendPress(): void {
    this.listen();
    this.pressedAt = NEVER;
  }

  save(): SavedTimers {
    return [this.pressedAt, this.leftGroundAt, this.stood];
  }

  restore(saved: SavedTimers): void {
    [this.pressedAt, this.leftGroundAt, this.stood] = saved;
  }
}
