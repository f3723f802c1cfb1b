import Matter from 'matter-js';
import {
  addCrouch,
  addDash,
  addDoubleJump,
  addLadders,
  addLedgeGrab,
  addSwimming,
  addWallJump,
} from 'matter-character/moves';
import { Simulation } from '../../level/Simulation.js';
import type { PlayerInput } from '../../player/actions.js';
import { createPlayer, type Player } from '../../player/createPlayer.js';
import type { Moves, PlayerMachine } from '../../player/moves.js';
import { atScale } from '../../shell/settings.js';
import type { PlayableMap } from './playableMap.js';

/** However small the character, a jump clears a wall of three tiles. */
const LEAST_JUMP_IN_TILES = 3.25;

/** A user's map, and a character with every move. A fall costs nothing. */
export class MapSimulation extends Simulation {
  readonly player: Player;
  override readonly scale: number;

  constructor(input: PlayerInput, { level, extent, size, scale, start }: PlayableMap) {
    super();
    this.scale = scale;
    Matter.Composite.add(this.engine.world, level.bodies);
    const addMoves = (fsm: PlayerMachine): Moves => addEveryMove(fsm, scale);
    this.player = this.AddActor(
      createPlayer(this.engine, input, { position: start, ...size, autoStep: false, addMoves }),
    );

    const { controller, fsm } = this.player;
    const { tuning } = fsm;
    Object.assign(tuning, atScale(tuning, scale));
    tuning.jumpHeight = Math.max(tuning.jumpHeight, LEAST_JUMP_IN_TILES * level.tileSize.height);

    const pitDepth = extent.max.y + 3 * size.height;
    this.Add({ Update: () => controller.position.y > pitDepth && fsm.Reset(start) });
  }

  /** Nothing else moves, and Matter's own step would spend whole frames on a large map's static bodies. */
  protected override move(dt: number): void {
    this.player.controller.Step(dt);
  }
}

/** The speeds are the moves' defaults. Their other options are times and shares, which suit any size. */
function addEveryMove(fsm: PlayerMachine, scale: number): Moves {
  return {
    crouch: addCrouch(fsm),
    ladders: addLadders(fsm),
    swimming: addSwimming(fsm),
    dash: addDash(fsm, { speed: 760 * scale }),
    doubleJump: addDoubleJump(fsm),
    wallJump: addWallJump(fsm, { slideSpeed: 110 * scale, kickSpeed: 300 * scale }),
    ledgeGrab: addLedgeGrab(fsm),
  };
}
