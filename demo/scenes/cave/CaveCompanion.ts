import Matter from 'matter-js';
import type { Vector } from 'matter-character';
import { Companion } from '../../enemies/Companion.js';
import { METRE } from '../../enemies/Npc.js';
import { bakedOnce } from '../../level/meshes.js';
import { contains } from '../../level/terrain.js';
import type { PlayerMachine } from '../../player/moves.js';
import { addSwing } from '../../player/SwingState.js';
import type { Cave } from './Cave.js';
import { addCaveMoves } from './moves.js';
import { plan } from './plan.js';
import { swingAcross } from './swingAcross.js';

/** It has the player's size and moves, so it goes wherever the player has gone. */
export class CaveCompanion extends Companion {
  constructor(private readonly cave: Cave) {
    const { player, door, boulder, rope } = cave;
    super(player.controller, plan.companion, bakedOnce('cave'), {
      pushable: true,
      moves: addCaveMoves,
      // The player has opened both before the companion has any reason to pass.
      ignore: (body) => body === door.body || body === boulder.trapdoor,
    });
    const fsm = this.fsm as PlayerMachine;
    addSwing({ fsm, moves: addCaveMoves(fsm) }, rope);
    this.input.mesh.AddLink({ ...plan.chasm, traverse: swingAcross(rope, fsm) });
  }

  /** Paths are long here, so it plans again only when the goal has moved by a stride. */
  protected override newGoal(): Vector | undefined {
    const { player, boulder } = this.cave;
    const place = player.fsm.CurrentStateID === 'Swim' ? this.leader.position : super.newGoal();
    if (!place) return undefined;
    const goal = contains(plan.boulderRun, place) && !boulder.isSpent ? plan.shelter : place;
    const { destination } = this.input;
    const isNew = !destination || Matter.Vector.magnitude(Matter.Vector.sub(goal, destination)) > METRE / 2;
    return isNew ? goal : undefined;
  }

  protected override canRest(): boolean {
    return super.canRest() || (this.fsm as PlayerMachine).CurrentStateID === 'Swim';
  }
}
