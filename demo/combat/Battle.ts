import type { Vector } from 'matter-character';
import type { Enemy } from '../enemies/Enemy.js';
import { Recovery } from '../level/Recovery.js';
import { Simulation } from '../level/Simulation.js';
import type { PlayerInput } from '../player/actions.js';
import { Hero } from './Hero.js';

/** A level with a hero and enemies. It is lost when the hero dies; a subclass says when it is won. */
export abstract class Battle extends Simulation {
  readonly player: Hero;
  override readonly recovery: Recovery;
  readonly enemies: Enemy[] = [];

  constructor(input: PlayerInput, start: Vector, view: 'side' | 'top-down') {
    super();
    this.recovery = new Recovery(this, input);
    this.player = this.AddActor(new Hero(this.engine, this.recovery.input, start, view));
    this.Add({ ReadState: () => [this.player.legs.CurrentStateID, this.player.sword.CurrentStateID] });
    if (this.player.blade) this.Add(this.player.blade);
    const { health, maxHealth } = this.Add(this.player.fighter);
    Object.assign(this.status, { hearts: health, maxHearts: maxHealth });
  }

  override Step(dt: number): void {
    super.Step(dt);
    const { health, isDead } = this.player.fighter;
    this.status.hearts = health;
    if (isDead) this.status.outcome ??= 'lost';
    else if (this.isWon()) this.status.outcome ??= 'won';
  }

  AddEnemy<E extends Enemy>(enemy: E): E {
    const { fighter } = this.player;
    enemy.fighter.foes = [fighter];
    fighter.foes = [...fighter.foes, enemy.fighter];
    this.enemies.push(enemy);
    return this.AddNpc(enemy);
  }

  protected abstract isWon(): boolean;
}
