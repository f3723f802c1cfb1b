// All that crosses the network.
import { schema, t, type SchemaType } from '@colyseus/schema';

export const ROOM = 'islands';
export const MAX_PLAYERS = 16;
export const TICK_RATE = 60;
/** The message that carries a player's exact bytes, to that player alone. */
export const OWN_BYTES = 0;
/** What a stick at its end is sent as. */
export const FULL_STICK = 127;

/**
 * A player's input for one step. It has no time and no position in it, so there is none to lie about. Each
 * field is one byte, which cannot be NaN; `StrictSocket` counts on that size.
 */
export const Command = schema(
  { x: t.int8(), y: t.int8(), run: t.boolean(), holdsJump: t.boolean(), pressesJump: t.boolean() },
  'Command',
);
export type Command = SchemaType<typeof Command>;
export type Controls = Pick<Command, 'x' | 'y' | 'run' | 'holdsJump' | 'pressesJump'>;

export const AT_REST: Controls = { x: 0, y: 0, run: false, holdsJump: false, pressesJump: false };

/** What everybody knows of a player: enough to draw it. */
export const Player = schema(
  {
    /** The lowest that was free when it joined. It picks a colour and a starting place. */
    number: t.uint8(),
    x: t.float32(),
    y: t.float32(),
    facesLeft: t.boolean(),
    /** 1 if its latest ground was the lift, and else 0. A number, so that it can be interpolated. */
    riding: t.uint8().default(0),
    score: t.uint16().default(0),
    /** The tick that its character has reached. Never after the room's. */
    tick: t.uint32(),
    /** How many ticks its input is ahead of the room's clock; below 0, behind. */
    lead: t.int8().default(0),
    /** Whether its input has stopped coming, or has yet to begin. */
    isAway: t.boolean().default(true),
  },
  'Player',
);
export type Player = SchemaType<typeof Player>;

export const Crate = schema(
  { x: t.float64(), y: t.float64(), angle: t.float64(), vx: t.float32(), vy: t.float32(), spin: t.float32() },
  'Crate',
);
export type Crate = SchemaType<typeof Crate>;

export const GameState = schema(
  {
    players: t.map(Player),
    crate: Crate,
    /** The coins that are there to be taken, by name. */
    coins: t.map('boolean'),
  },
  'GameState',
);
export type GameState = SchemaType<typeof GameState>;
