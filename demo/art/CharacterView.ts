import Matter from 'matter-js';
import { StateID } from 'matter-character';
import { Animator } from 'matter-character/animation';
import { bindAnimator } from 'matter-character/pixi';
import { AnimatedSprite, Container, Graphics } from 'pixi.js';
import type { Actor } from '../level/Simulation.js';
import { ease, turnBetween } from '../shell/Camera.js';
import type { Frame } from '../shell/Scene.js';
import { CRITTER_HEIGHT, fox, framesOf, type Look } from './critter.js';
import { INK } from './paint.js';
import type { Particles } from './Particles.js';
import { type ClipName, motions } from './poses.js';

export interface CharacterViewOptions {
  look?: Look;
  /** Where to kick up dust. */
  particles?: Particles;
  /** Chooses the clip, for a character whose machine has states of its own. See `clipOfState`. */
  clip?(): ClipName;
}

const clipsByState: Record<string, ClipName> = {
  [StateID.CharacterWalk]: 'walk',
  [StateID.CharacterJump]: 'jump',
  [StateID.CharacterFall]: 'fall',
  Dash: 'dash',
  DoubleJump: 'spin',
  WallSlide: 'slide',
  WallJump: 'kick',
  Crouch: 'crawl',
  Ladder: 'climb',
  Swim: 'swim',
  LedgeGrab: 'heave',
  Swing: 'swing',
};

export function clipOfState(id: string): ClipName {
  return clipsByState[id] ?? 'idle';
}

const clips = Object.fromEntries(
  Object.entries(motions).map(([name, { seconds, loop }]) => [name, { duration: seconds, loop }]),
) as Record<ClipName, { duration: number; loop: boolean }>;

/** The speed, in pixels a second, at which a clip's feet keep pace with the ground. */
const paces: Partial<Record<ClipName, number>> = { walk: 240, carry: 240, crawl: 110 };
const CLIMB_SPEED = 140;
/** What a clip gives way to, below `STILL_SPEED`. */
const stillClips: Partial<Record<ClipName, ClipName>> = {
  crawl: 'crouch',
  swim: 'tread',
  carry: 'lift',
  heave: 'hang',
};
const STILL_SPEED = 30;
const DUST = '#fff3dc';

/** A character whose pose shows its state. In top-down view it stands upright on a shadow. */
export class CharacterView extends Container {
  readonly animator = new Animator({ clips });
  readonly sprite: AnimatedSprite;
  private readonly shadow?: Graphics;
  private readonly size: number;
  private facing = 1;
  private squash = 0;

  constructor(
    private readonly actor: Actor,
    private readonly options: CharacterViewOptions = {},
  ) {
    super();
    const { view, width, height } = actor.controller;
    const frames = framesOf(options.look ?? fox);
    this.size = (view === 'side' ? height : width * 1.8) / CRITTER_HEIGHT;
    if (view === 'top-down') {
      const pointer = [width * 0.9, 0, width * 0.62, -5, width * 0.62, 5];
      this.shadow = new Graphics()
        .circle(0, 0, width / 2)
        .poly(pointer)
        .fill({ color: INK, alpha: 0.35 });
      this.addChild(this.shadow);
    }
    this.sprite = this.addChild(
      new AnimatedSprite({ textures: frames.idle, anchor: 0.5, autoUpdate: false }),
    );
    bindAnimator(this.animator, this.sprite, frames);
  }

  Draw(frame: Frame): void {
    const { x, y, elevation, height } = frame.place(this.actor.controller);
    this.position.set(x, y);
    if (this.shadow) this.standOnPlane(frame, this.shadow, elevation);
    else this.standAlongUp(frame, height);
    this.animate(frame.dt);

    this.squash *= 1 - ease(14, frame.dt);
    this.sprite.scale.set(this.size * this.facing * (1 + this.squash), this.size * (1 - this.squash));
    this.sprite.pivot.y = (-this.squash * CRITTER_HEIGHT) / 2;
  }

  private standAlongUp({ dt }: Frame, height: number): void {
    const { up, heading } = this.actor.controller;
    this.rotation += turnBetween(this.rotation, Math.atan2(up.x, -up.y)) * ease(25, dt);
    this.facing = Math.cos(heading) < 0 ? -1 : 1;
    // The soles stay on the ground when it crouches.
    this.sprite.y = (height - this.size * CRITTER_HEIGHT) / 2;
  }

  private standOnPlane({ camera }: Frame, shadow: Graphics, elevation: number): void {
    const { heading, ground } = this.actor.controller;
    const rightward = Math.cos(heading - camera.angle);
    if (Math.abs(rightward) > 0.2) this.facing = Math.sign(rightward);
    this.rotation = camera.angle;
    this.sprite.y = -elevation - (this.size * CRITTER_HEIGHT) / 2 + 3;
    shadow.y = ground ? ground.distance - elevation : 0;
    shadow.rotation = heading - camera.angle;
  }

  private animate(dt: number): void {
    const { animator, actor } = this;
    const speed = Matter.Vector.magnitude(actor.controller.velocity);
    const moving = this.options.clip?.() ?? clipOfState(actor.fsm.CurrentStateID);
    const clip = (speed < STILL_SPEED && stillClips[moving]) || moving;
    const landed = animator.currentClip === 'fall' && (clip === 'idle' || clip === 'walk');
    if (landed) this.squash = 0.22;
    if (landed || (clip === 'spin' && animator.currentClip !== clip)) this.kickUpDust(7, 70);
    else if (dt > 0 && (clip === 'dash' || clip === 'slide')) this.kickUpDust(1, 25);

    const pace = paces[clip];
    if (clip === 'climb') animator.speed = speed / CLIMB_SPEED;
    else animator.speed = pace ? Math.max(0.4, speed / pace) : 1;
    animator.Play(clip);
    animator.Update(dt);
  }

  private kickUpDust(count: number, speed: number): void {
    const feet = Matter.Vector.rotate({ x: 0, y: this.sprite.y + this.size * 22 }, this.rotation);
    this.options.particles?.Burst(Matter.Vector.add(this.position, feet), { colour: DUST, count, speed });
  }
}
