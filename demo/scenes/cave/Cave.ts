import { ONLY_SCENERY } from '../../combat/Fighter.js';
import { Course } from '../../level/Course.js';
import type { PlayerInput } from '../../player/actions.js';
import { addSwing } from '../../player/SwingState.js';
import { addBell } from '../../props/Bell.js';
import { Boulder } from '../../props/Boulder.js';
import { Crate } from '../../props/Crate.js';
import { Door } from '../../props/Door.js';
import { Rope } from '../../props/Rope.js';
import { caveBodies, spikeBodies } from './bodies.js';
import { CaveCompanion } from './CaveCompanion.js';
import { addCaveMoves } from './moves.js';
import { plan } from './plan.js';

/** A course that takes every move, and then a rope, a crate and a boulder. A companion comes along. */
export class Cave extends Course {
  readonly rope = new Rope(this, plan.rope.anchor, plan.rope.length);
  readonly crate = new Crate(this, plan.crate);
  readonly bell = addBell(this, plan.bell, this.crate);
  readonly door = new Door(this, plan.doorway, () => this.bell.rungAt !== undefined);
  readonly boulder = new Boulder(this, plan.boulder);
  readonly companion?: CaveCompanion;

  constructor(input: PlayerInput, { hasCompanion = true } = {}) {
    super(input, plan, { pushable: true, addMoves: addCaveMoves });
    this.engine.gravity.y = this.player.fsm.tuning.gravity / 1000;
    for (const body of caveBodies()) this.AddBody(body);
    for (const body of spikeBodies()) this.OnTouch(body, () => this.LoseHeart());
    addSwing(this.player, this.rope);

    if (!hasCompanion) return;
    this.companion = this.AddNpc(new CaveCompanion(this));
    // It blocks neither the player nor the props.
    for (const { body } of [this.player.controller, this.crate, this.boulder]) {
      Object.assign(body.collisionFilter, ONLY_SCENERY);
    }
  }

  /** Two spikes at once cost one heart. A spent boulder is not set again if a companion could be in its way. */
  override LoseHeart(): void {
    if (this.recovery.shareLeft > 0) return;
    super.LoseHeart();
    if (this.status.hearts && !(this.companion && this.boulder.isSpent)) this.boulder.Reset();
  }

  protected override onCheckpoint(): void {
    this.status.hearts = this.status.maxHearts;
  }
}
