import type { Vector } from 'matter-character';
import { Container, Sprite } from 'pixi.js';
import type { Frame } from '../shell/Scene.js';
import { once, oval, paint, shape } from './paint.js';

const dot = once(() => paint(12, 12, (brush) => shape(brush, oval(6, 6, 5), '#fff')));

interface Burst {
  colour: string;
  count?: number;
  speed?: number;
  size?: number;
  seconds?: number;
}

/** Dust and sparks. They are only for show, so they may be random and are never saved. */
export class Particles extends Container {
  private live: { sprite: Sprite; velocity: Vector; size: number; life: number; seconds: number }[] = [];

  Burst(at: Vector, { colour, count = 8, speed = 90, size = 0.6, seconds = 0.45 }: Burst): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const pace = speed * (0.5 + Math.random());
      const sprite = new Sprite({ texture: dot(), anchor: 0.5, x: at.x, y: at.y, tint: colour, scale: size });
      const velocity = { x: Math.cos(angle) * pace, y: Math.sin(angle) * pace };
      this.live.push({ sprite: this.addChild(sprite), velocity, size, life: 1, seconds });
    }
  }

  Draw({ dt }: Frame): void {
    for (const particle of this.live) {
      const { sprite, velocity } = particle;
      particle.life -= dt / particle.seconds;
      sprite.x += velocity.x * particle.life * dt;
      sprite.y += velocity.y * particle.life * dt;
      sprite.scale.set(particle.size * particle.life);
      if (particle.life <= 0) sprite.destroy();
    }
    this.live = this.live.filter(({ life }) => life > 0);
  }
}
