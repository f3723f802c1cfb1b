import { Course } from '../../level/Course.js';
import type { PlayerInput } from '../../player/actions.js';
import { addSwing } from '../../player/SwingState.js';
import { addBell } from '../../props/Bell.js';
import { Boulder } from '../../props/Boulder.js';
import { Crate } from '../../props/Crate.js';
import { Door } from '../../props/Door.js';
import { Rope } from '../../props/Rope.js';
import { caveBodies, spikeBodies } from './bodies.js';
import { addCaveMoves } from './moves.js';
import { plan } from './plan.js';

/** A course that takes every move, and then a rope, a crate and a boulder. */
export class Cave extends Course {
  readonly rope = new Rope(this, this.player.controller, plan.rope.anchor, plan.rope.length);
  readonly crate = new Crate(this, plan.crate);
  readonly bell = addBell(this, plan.bell, this.crate);
  readonly door = new Door(this, plan.doorway, () => this.bell.rungAt !== undefined);
  readonly boulder = new Boulder(this, plan.boulder);

  constructor(input: PlayerInput) {
    super(input, plan, { pushable: true, addMoves: addCaveMoves });
    this.engine.gravity.y = this.player.fsm.tuning.gravity / 1000;
    for (const body of caveBodies()) this.AddBody(body);
    for (const body of spikeBodies()) this.OnTouch(body, () => this.LoseHeart());
    addSwing(this.player, this.rope);
  }

  /** Two spikes at once cost one heart. */
  override LoseHeart(): void {
    if (this.recovery.shareLeft > 0) return;
    super.LoseHeart();
    if (this.status.hearts) this.boulder.Reset();
  }

  protected override onCheckpoint(): void {
    this.status.hearts = this.status.maxHearts;
  }
}
