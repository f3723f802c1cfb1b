import type Matter from 'matter-js';
import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import { checkNotNegative, checkPositive } from '../core/checks.js';
import { StateID, Transition } from '../fsm/ids.js';
import type { CrouchState } from './crouch.js';
import { checkMachine, checkSideView, findMove, install, resolveOptions } from './shared/install.js';
import type { Move } from './shared/Move.js';
import { IN_THE_AIR, MoveState, ON_FOOT } from './shared/MoveState.js';
import { column, distanceTo, join, least } from './shared/spans.js';
import { speedsOf } from './shared/travel.js';

export interface SwimmingOptions {
  /** Its speed at full stick, as a share of `walkSpeed`. Default 0.65. */
  speedScale?: number;
  /** How sharply it starts and stops, as a share of `walkAcceleration`. Less is a longer glide. Default 0.4. */
  accelerationScale?: number;
  /** How fast it floats up with the stick at rest, as a share of its swimming speed. 0 hangs still. Default 0.5. */
  buoyancy?: number;
  /** How hard the water brakes a fall or a dash, in gravities. Less is a deeper plunge. Default 2.5. */
  drag?: number;
}

// Depths of the centre below the surface, as shares of the character's height.
/** Where it floats: with its head out. */
const FLOATING = 1 / 8;
/** It can jump out from no deeper than this. */
const SURFACING = 3 / 8;

/** It swims on this share of its height outside the water, so that a beach does not toss it between two states. */
const MARGIN = 1 / 16;
/** Near the surface it closes on its floating depth by this many times the distance a second. */
const SETTLING = 6;

interface Water {
  body: Matter.Body;
  /** Of the character's centre, below the surface. */
  depth: number;
}

/** Its centre is in a sensor with `{ water: true }`: it floats, dives and jumps out. Side view only. */
export function addSwimming<S, T>(fsm: CharacterStateMachine<S, T>, options: SwimmingOptions = {}): Move {
  const doing = 'add swimming';
  const machine = checkMachine(doing, fsm);
  checkSideView(doing, machine, 'water has no surface to float at');
  const state = new SwimState(
    resolveOptions(doing, options, {
      speedScale: [0.65, checkPositive],
      accelerationScale: [0.4, checkPositive],
      buoyancy: [0.5, checkNotNegative],
      drag: [2.5, checkPositive],
    }),
  );
  install(doing, machine, state);
  return state;
}

class SwimState extends MoveState {
  readonly sources = [...ON_FOOT, ...IN_THE_AIR, 'Dash', 'WallSlide', 'LedgeGrab'] as const;
  readonly label = 'in water';

  constructor(private readonly options: Required<SwimmingOptions>) {
    super('Swim', {});
    this.addExits();
    this.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
  }

  Reason(): void {
    const water = this.findWaterNearby();
    if (!water) {
      this.landOrFall();
    } else if (this.lean.y < 0 && this.fsm.WantsJump() && this.controller.DropThrough()) {
      this.fsm.ConsumeJump();
    } else if (water.depth < SURFACING * this.controller.height && this.fsm.WantsJump()) {
      this.fsm.PerformTransition(Transition.CharacterJump);
    }
  }

  Act(): void {
    const { controller, tuning, options } = this;
    const water = this.findWaterNearby();
    const speed = tuning.walkSpeed * options.speedScale;
    const acceleration = tuning.walkAcceleration * options.accelerationScale;
    const drag = Math.max(tuning.gravity * options.drag, acceleration);
    const { x, y } = speedsOf(controller);
    if (water) controller.AttachTo(water.body);
    this.steer(Math.abs(x) > speed ? drag : acceleration, speed);
    if (Math.abs(y) > speed) controller.MoveVertical(drag, Math.sign(y) * speed);
    else controller.MoveVertical(acceleration, Math.min(this.stroke * speed, this.riseLimitIn(water)));
  }

  protected canBegin(): boolean {
    // One who rises with its head out is on its way out, by a jump or a launch.
    return this.findWater(this.controller.IsRising() ? SURFACING : 0) !== undefined;
  }

  protected begin(): void {
    this.fsm.EndCoyoteTime();
    this.controller.DisableClamping();
    this.controller.EnableSlopeLimit();
  }

  protected override end(): void {
    this.controller.Detach();
  }

  /** How hard it swims upward, from -1 to 1. Holding Jump is as good as stick up. */
  private get stroke(): number {
    const { y } = this.fsm.GetStick();
    const { buoyancy } = this.options;
    if (this.fsm.IsJumpHeld() && y >= 0) return Math.max(1, buoyancy);
    return y + buoyancy * (1 - Math.abs(y));
  }

  private riseLimitIn(water: Water | undefined): number {
    return ((water?.depth ?? 0) - FLOATING * this.controller.height) * SETTLING;
  }

  private findWaterNearby(): Water | undefined {
    const margin = MARGIN * this.controller.height;
    return this.findWater(-MARGIN) ?? this.findWater(-MARGIN, margin) ?? this.findWater(-MARGIN, -margin);
  }

  /** The water at its centre, or `x` to the right of that, if the centre is at least that deep. */
  private findWater(depth: number, x = 0): Water | undefined {
    const { controller } = this;
    const { height } = controller;
    // Judged as if upright, or standing up to swim would lift its centre out again.
    const centre = (findMove<CrouchState>(this.fsm, 'Crouch')?.stoop ?? 0) / 2;
    const tiles = column(controller, x, centre - height / 2, centre + height).filter(
      ({ kind, surface }) => kind === 'sensor' && surface.water,
    );
    const water = join(tiles).find(({ min, max }) => min <= centre && max > centre + depth * height);
    return (
      water && { depth: water.max - centre, body: least(tiles, (tile) => distanceTo(tile, centre))!.body }
    );
  }
}
