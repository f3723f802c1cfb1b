import { Battle } from '../../combat/Battle.js';
import { Boss } from '../../enemies/Boss.js';
import { Companion } from '../../enemies/Companion.js';
import { Knight } from '../../enemies/Knight.js';
import { addCoin } from '../../level/coins.js';
import type { Marker } from '../../level/Course.js';
import { bakedOnce } from '../../level/meshes.js';
import { boxBody, hillBodies, surfaceBody } from '../../level/terrain.js';
import type { PlayerInput } from '../../player/actions.js';
import { plan } from './plan.js';

/** The side-view game: past three knights to the boss, with a companion. */
export class Keep extends Battle {
  readonly knights: Knight[];
  readonly boss: Boss;
  readonly companion: Companion;
  readonly coins: Marker[];
  override readonly checkpoints: Marker[];

  constructor(input: PlayerInput) {
    super(input, plan.start, 'side');
    for (const body of plan.hills.flatMap(hillBodies)) this.AddBody(body);
    for (const stone of plan.stones) this.AddBody(boxBody(stone));
    for (const ledge of plan.ledges) this.AddBody(surfaceBody(ledge, { oneWay: true }));

    this.knights = plan.knights.map((position) => this.AddEnemy(new Knight(this.engine, position)));
    this.boss = this.AddEnemy(new Boss(this.engine, plan.boss));
    this.companion = this.AddNpc(new Companion(this.player.controller, plan.companion, bakedOnce('keep')));

    const takers = [this.player.controller, this.companion.controller];
    this.coins = plan.coins.map((position) => addCoin(this, position, takers));
    this.checkpoints = plan.checkpoints.map((position) => this.Remember({ position, reached: false }));
    this.Add({ Update: () => this.raiseFlags() });
    this.Add({ Update: () => this.mindTheWater() });
  }

  protected isWon(): boolean {
    return this.boss.fighter.isDead;
  }

  /** A flag gives back every heart, once. */
  private raiseFlags(): void {
    const { controller, fighter } = this.player;
    for (const flag of this.checkpoints) {
      if (flag.reached || controller.position.x < flag.position.x) continue;
      flag.reached = true;
      fighter.Heal(fighter.maxHealth);
    }
  }

  /** The water costs the player a heart, and an enemy its life. */
  private mindTheWater(): void {
    const { controller, fighter, legs } = this.player;
    if (controller.position.y > plan.pitDepth && !fighter.isDead) {
      const flag = this.checkpoints.filter(({ reached }) => reached).at(-1)?.position;
      fighter.Lose(1);
      if (!fighter.isDead) {
        legs.Reset(flag ? { x: flag.x, y: flag.y - controller.height / 2 } : plan.start);
        this.recovery.Begin();
      }
    }
    for (const { controller, fighter } of this.enemies) {
      if (controller.position.y > plan.pitDepth && !fighter.isDead) fighter.Lose(fighter.health);
    }
  }
}
