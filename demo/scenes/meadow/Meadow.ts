import { Course } from '../../level/Course.js';
import { boxBody, hillBodies, surfaceBody } from '../../level/terrain.js';
import type { PlayerInput } from '../../player/actions.js';
import { Chest } from '../../props/Chest.js';
import { Door } from '../../props/Door.js';
import { Lever } from '../../props/Lever.js';
import { addSpring } from '../../props/Spring.js';
import { plan } from './plan.js';

export class Meadow extends Course {
  readonly spring = addSpring(this, plan.spring, 330);
  readonly chest = new Chest(this, plan.chest, () => (this.player.moves.doubleJump.enabled = true));
  readonly lever = new Lever(this, plan.lever);
  readonly door = new Door(this, plan.doorway, () => this.lever.isPulled);

  constructor(input: PlayerInput) {
    super(input, plan);
    this.player.moves.doubleJump.enabled = false;
    for (const body of plan.hills.flatMap(hillBodies)) this.AddBody(body);
    for (const stone of plan.stones) this.AddBody(boxBody(stone));
    for (const ledge of plan.ledges) this.AddBody(surfaceBody(ledge, { oneWay: true }));
  }
}
