import Matter from 'matter-js';
import { canSee, type Sight, type SuperCharacterController, type Vector } from 'matter-character';

/** Matter's default category, which the level's bodies have. */
const SCENERY = 1;
const CHARACTERS = 2;

/** For a character that passes through other characters. */
export const PASSING = { category: CHARACTERS, mask: SCENERY };
/** For one that blocks them, while it lives. */
export const BLOCKING = { category: CHARACTERS, mask: SCENERY | CHARACTERS };
/** For sight, which only the level blocks. */
export const ONLY_SCENERY = { mask: SCENERY };
/** For a weapon, which only characters meet. */
export const ONLY_CHARACTERS = { category: SCENERY, mask: CHARACTERS, group: 0 };

/** A kind of attack. */
export interface Blow {
  /** From its centre to the edge of a foe. */
  reach: number;
  /** The full angle that it covers, round the way the fighter faces. All round by default. */
  arc?: number;
  /** Seconds of warning. */
  windUp: number;
  damage?: number;
  /** It runs along the ground, so a jump clears it. */
  isLow?: boolean;
  /** The fighter will run forward with it, which its warning should show. */
  isRush?: boolean;
}

/** A blow on its way. */
export interface Swing {
  blow: Blow;
  landsAt: number;
  hasLanded: boolean;
  /** Where it was thrown, if it does not centre on the fighter. */
  spot?: Vector;
}

export interface FighterOptions {
  health: number;
  /** Seconds after a hit in which no other counts. */
  mercy?: number;
  isDodging?(): boolean;
  /** Decides whom its blows reach, in place of their `reach` and `arc`. */
  weapon?: { Touches(foe: SuperCharacterController): boolean };
  /** `push` is a unit vector away from the blow. */
  onHit?(push: Vector): void;
}

interface Condition {
  health: number;
  hitAt?: number;
  swing?: Swing;
}

/** The part of a character that deals and takes blows. The player and every enemy have one. */
export class Fighter {
  /** Those whom its blows hurt. */
  foes: readonly Fighter[] = [];
  readonly maxHealth: number;
  private condition: Condition;

  constructor(
    readonly controller: SuperCharacterController,
    private readonly options: FighterOptions,
  ) {
    this.maxHealth = options.health;
    this.condition = { health: options.health };
  }

  get health(): number {
    return this.condition.health;
  }

  get isDead(): boolean {
    return this.health === 0;
  }

  get sinceHit(): number {
    return this.controller.time - (this.condition.hitAt ?? -Infinity);
  }

  /** Its latest attack, landed or not. */
  get swing(): Readonly<Swing> | undefined {
    return this.condition.swing;
  }

  get isWindingUp(): boolean {
    return this.swing?.hasLanded === false;
  }

  DistanceTo(other: Fighter): number {
    return Matter.Vector.magnitude(Matter.Vector.sub(other.controller.position, this.controller.position));
  }

  /** Whether `other` is alive and in sight, looking the way this one faces. */
  Sees(other: Fighter, sight: Sight = {}, from = this.controller.position): boolean {
    const view = { direction: this.controller.GetForward(), filter: ONLY_SCENERY, ...sight };
    return !other.isDead && canSee(this.controller.engine, from, other.controller.position, view);
  }

  /** Begins an attack, which lands after its wind-up. */
  Swing(blow: Blow, spot?: Vector): void {
    this.condition.swing = { blow, spot, landsAt: this.controller.time + blow.windUp, hasLanded: false };
  }

  /** Keeps up an attack that has wound up, for one more tick. */
  Sustain(blow: Blow): void {
    this.Swing({ ...blow, windUp: 0 });
  }

  Interrupt(): void {
    this.condition.swing = undefined;
  }

  /** Hurts the foes that a blow covers, at once. */
  Strike(blow: Blow, from = this.controller.position): void {
    for (const foe of this.foes) {
      const isOver = blow.isLow && !foe.controller.AcquiringGround();
      if (!isOver && this.covers(foe, blow, from)) foe.TakeHit(from, blow.damage);
    }
  }

  /** Takes damage, unless it is dodging or has only just been hit. */
  TakeHit(from: Vector, damage = 1): void {
    const { mercy = 0, isDodging, onHit } = this.options;
    if (this.isDead || this.sinceHit < mercy || isDodging?.()) return;
    this.Lose(damage);
    onHit?.(Matter.Vector.normalise(Matter.Vector.sub(this.controller.position, from)));
  }

  /** Loses health, whatever it is doing. */
  Lose(damage: number): void {
    this.condition = {
      health: Math.max(0, this.health - damage),
      hitAt: this.controller.time,
      swing: damage < this.health ? this.condition.swing : undefined,
    };
    if (this.isDead) this.controller.body.collisionFilter.mask = SCENERY;
  }

  Heal(amount: number): void {
    if (!this.isDead) this.condition.health = Math.min(this.maxHealth, this.health + amount);
  }

  Update(): void {
    const { swing } = this.condition;
    if (!swing || swing.hasLanded || this.controller.time < swing.landsAt) return;
    swing.hasLanded = true;
    this.Strike(swing.blow, swing.spot);
  }

  ReadState(): unknown {
    return this.condition;
  }

  Save(): Condition {
    return structuredClone(this.condition);
  }

  Restore(saved: Condition): void {
    this.condition = structuredClone(saved);
  }

  /** No blow goes through a wall. */
  private covers(foe: Fighter, { reach, arc }: Blow, from: Vector): boolean {
    const { weapon } = this.options;
    if (weapon) return weapon.Touches(foe.controller) && this.Sees(foe, {}, from);
    const { width, position } = foe.controller;
    const overlaps = Math.hypot(position.x - from.x, position.y - from.y) < width / 2;
    return overlaps || this.Sees(foe, { range: reach + width / 2, coneAngle: arc }, from);
  }
}
