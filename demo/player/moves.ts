import type { CharacterStateMachine } from 'matter-character';

/** The demo's own states. */
export type Move = 'Dash' | 'DoubleJump' | 'WallSlide' | 'WallJump';
export type PlayerMachine = CharacterStateMachine<Move>;

/** The speed at which a jump must start to rise by `height`. */
export function speedToRise(height: number, gravity: number): number {
  return Math.sqrt(2 * gravity * height);
}
