import './navigator.js';
import { bindAnimator } from 'matter-character/pixi';
import { AnimatedSprite, Texture } from 'pixi.js';
import { hero } from './hero.js';

const strip = (name, count) => Array.from({ length: count }, (_, i) => new Texture({ label: `${name}${i}` }));
const frames = { idle: strip('idle', 10), walk: strip('walk', 2), attack: strip('attack', 4) };

function bound() {
  const { animator } = hero();
  const sprite = new AnimatedSprite([Texture.EMPTY]);
  return { animator, sprite, unbind: bindAnimator(animator, sprite, frames) };
}

describe('an animator bound to a sprite', () => {
  it('shows each frame in turn, and loops', () => {
    const { animator, sprite } = bound();
    for (let i = 0; i < 25; i++) {
      expect(sprite.texture.label).toBe(`idle${i % 10}`);
      animator.Update(0.1);
    }
    expect(sprite.playing).toBe(false);
  });

  it('cuts at once, and holds the last frame of a clip that has ended', () => {
    const { animator, sprite } = bound();
    animator.Play('attack');
    expect(sprite.texture.label).toBe('attack0');
    animator.Update(9);
    expect(sprite.texture.label).toBe('attack3');
  });

  it('shows the heavier clip of a fade', () => {
    const { animator, sprite } = bound();
    animator.CrossFade('walk', 0.3);
    animator.Update(0.1);
    expect(sprite.texture.label).toBe('idle1');
    animator.Update(0.1);
    expect(sprite.texture.label).toBe('walk0');
  });

  it('follows a Restore', () => {
    const { animator, sprite } = bound();
    const snapshot = animator.Save();
    animator.Play('attack');
    animator.Restore(snapshot);
    expect(sprite.texture.label).toBe('idle0');
  });

  it('lets go when unbound, or when the sprite is destroyed', () => {
    const { animator, sprite, unbind } = bound();
    unbind();
    animator.Update(0.5);
    expect(sprite.texture.label).toBe('idle0');

    bindAnimator(animator, sprite, frames);
    sprite.destroy();
    animator.Play('walk');
    expect(sprite.textures).toEqual([]);
  });

  it.each([
    [{ ...frames, walk: [] }, 'frames.walk must be an array of one or more textures'],
    [{ ...frames, walk: ['walk.png'] }, 'frames.walk must be'],
    [{ idle: frames.idle }, 'frames.walk must be'],
    [{ ...frames, run: frames.walk }, '"run" is unknown'],
  ])('refuses frames that do not match the clips (%#)', (wrong, message) => {
    const sprite = new AnimatedSprite([Texture.EMPTY]);
    expect(() => bindAnimator(hero().animator, sprite, wrong)).toThrow(message);
    expect(sprite.texture).toBe(Texture.EMPTY);
  });
});
