/** The ids of the moves' states. Make a `CharacterStateMachine<MoveID>` to compare its state with them. */
export type MoveID =
  'Crouch' | 'Ladder' | 'Swim' | 'Dash' | 'DoubleJump' | 'WallSlide' | 'WallJump' | 'LedgeGrab';

/** A move that has been added to a machine. */
export interface Move {
  /** While false the move cannot begin, as before a power-up is found. It is in the machine's snapshots. */
  enabled: boolean;
  /** Whether the machine is in one of the move's states. */
  readonly active: boolean;
  /** Whether the player and the level call for it now: a guard that leads to it from a state of your own. */
  IsWanted(): boolean;
}

/** A move with only so many uses between one foothold and the next. */
export interface AirMove extends Move {
  /** How many more times it can begin in the air. */
  readonly usesLeft: number;
  /** Gives them all back, as a foothold does. */
  Refill(): void;
}
