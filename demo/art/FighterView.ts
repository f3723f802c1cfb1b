import { Graphics } from 'pixi.js';
import type { Fighter } from '../combat/Fighter.js';
import { type Hero, MERCY_SECONDS } from '../combat/Hero.js';
import type { Enemy } from '../enemies/Enemy.js';
import { FULL_ENERGY, Hunter } from '../enemies/Hunter.js';
import type { Frame } from '../shell/Scene.js';
import { hero } from './cast.js';
import { CharacterView, clipOfState } from './CharacterView.js';
import type { Look } from './critter.js';
import { label } from './markers.js';
import { CREAM, GOLD, INK } from './paint.js';
import type { Particles } from './Particles.js';
import type { ClipName } from './poses.js';

const FLASH_SECONDS = 0.15;
const FOLLOW_THROUGH_SECONDS = 0.26;
/** States in which an enemy is not after the player. */
const CALM = ['Patrol', 'Rest', 'Walk', 'Wait', 'Idle', 'Asleep'];
const clipsByState: Record<string, ClipName> = {
  Hurt: 'hurt',
  Asleep: 'sleep',
  'Stomp/Roar': 'hurt',
  'Fury/Roar': 'hurt',
};

/** The clip for a fighter's blow or death, if either is under way. */
function clipOfFighter({ isDead, isWindingUp, swing, controller }: Fighter): ClipName | undefined {
  if (isDead) return 'dead';
  if (isWindingUp) return 'windUp';
  if (!swing || controller.time > swing.landsAt + FOLLOW_THROUGH_SECONDS) return undefined;
  return swing.blow.isRush ? 'dash' : 'attack';
}

/** A character that flashes and throws sparks when it is hit. */
class FighterView extends CharacterView {
  private shownHealth: number;

  constructor(
    private readonly owner: Hero | Enemy,
    look: Look,
    private readonly sparks: Particles,
    clip: () => ClipName,
  ) {
    super(owner, { look, particles: sparks, clip: () => clipOfFighter(owner.fighter) ?? clip() });
    this.shownHealth = owner.fighter.health;
  }

  override Draw(frame: Frame): void {
    super.Draw(frame);
    const { health, sinceHit, isDead } = this.owner.fighter;
    if (health < this.shownHealth) {
      const chest = { x: this.x, y: this.y + this.sprite.y };
      this.sparks.Burst(chest, { colour: CREAM, count: isDead ? 22 : 9, speed: isDead ? 230 : 160 });
    }
    this.shownHealth = health;
    this.sprite.tint = sinceHit < FLASH_SECONDS ? '#ff5a5a' : '#fff';
  }
}

export class HeroView extends FighterView {
  constructor(
    private readonly player: Hero,
    particles: Particles,
  ) {
    const { fsm, legs } = player;
    super(player, hero, particles, () =>
      fsm.CurrentStateID === 'Hurt' ? 'hurt' : clipOfState(legs.CurrentStateID),
    );
  }

  override Draw(frame: Frame): void {
    super.Draw(frame);
    const { sinceHit, isDead } = this.player.fighter;
    this.sprite.alpha = !isDead && sinceHit < MERCY_SECONDS ? 0.65 + 0.25 * Math.cos(sinceHit * 18) : 1;
  }
}

/** An enemy, with its health and its mood over its head. In the debug view the mood is its state. */
export class EnemyView extends FighterView {
  private readonly bars = this.addChild(new Graphics());
  private readonly mood = this.addChild(label('', GOLD, 18));
  private shownBars = '';

  constructor(
    private readonly enemy: Enemy,
    look: Look,
    particles: Particles,
  ) {
    super(enemy, look, particles, () => clipsByState[enemy.state] ?? clipOfState(enemy.fsm.CurrentStateID));
    const { view, height } = enemy.controller;
    this.bars.y = view === 'side' ? -height * 0.82 : -58;
    this.mood.style.stroke = { color: INK, width: 3, join: 'round' };
  }

  override Draw(frame: Frame): void {
    super.Draw(frame);
    const { fighter, state } = this.enemy;
    const isRoused = !fighter.isDead && !CALM.includes(state);
    if (state === 'Fury/Whirl' && !fighter.isWindingUp) this.sprite.scale.x *= Math.cos(frame.time * 24);
    this.alpha = fighter.isDead ? Math.max(0.45, 1 - fighter.sinceHit) : 1;
    this.mood.text = frame.debug ? state : state === 'Asleep' ? 'z z' : isRoused ? '!' : '';
    this.mood.scale.set(frame.debug ? 0.6 : fighter.isWindingUp ? 1.3 : 0.9);
    this.mood.y = this.bars.y - 13 + Math.sin(frame.time * 4) * 1.5;
    this.bars.visible = isRoused || (!fighter.isDead && fighter.health < fighter.maxHealth);
    this.drawBars();
  }

  private drawBars(): void {
    const { enemy } = this;
    const bars: [number, string][] = [[enemy.fighter.health / enemy.fighter.maxHealth, '#ff5a6e']];
    if (enemy instanceof Hunter) bars.push([enemy.memory.energy / FULL_ENERGY, '#b6ff5c']);
    if (String(bars) === this.shownBars) return;
    this.shownBars = String(bars);

    const width = 22 + enemy.fighter.maxHealth * 3;
    this.bars
      .clear()
      .roundRect(-width / 2 - 1.5, -1.5, width + 3, bars.length * 5 + 2, 3)
      .fill(INK);
    bars.forEach(([share, colour], row) => {
      if (share > 0) this.bars.roundRect(-width / 2, row * 5, width * share, 4, 2).fill(colour);
    });
  }
}
