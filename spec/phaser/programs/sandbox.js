// What the specs have in the page: the libraries, and a small game to try them in.
/* global display */
import Phaser from 'phaser';
import { VirtualInput } from 'matter-character';
import { CharacterPlugin } from 'matter-character/phaser';

export { default as Matter } from 'matter-js';
export * from 'matter-character';
export * from 'matter-character/inspector';
export * from 'matter-character/levels';
export * from 'matter-character/moves';
export * from 'matter-character/navigation';
export { CharacterPlugin, Phaser };

/**
 * Starts a game whose `scene` has a floor at y = 400, a 24 × 48 texture 'hero', and whatever `create` adds.
 * `game` and `scene` become globals.
 */
export async function start(create, { rate = 60, preload, ...config } = {}) {
  display.rate = rate;
  await new Promise((postBoot) => {
    window.game = new Phaser.Game({
      type: Phaser.CANVAS,
      width: 64,
      height: 64,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'matter' },
      plugins: { scene: [{ key: 'characters', plugin: CharacterPlugin, mapping: 'characters' }] },
      callbacks: { postBoot },
      scene: {
        key: 'main',
        preload,
        create() {
          window.scene = this;
          if (!this.textures.exists('hero')) this.textures.createCanvas('hero', 24, 48);
          this.matter?.add.rectangle(0, 420, 8000, 40, { isStatic: true, label: 'floor' });
          create?.(this);
        },
      },
      ...config,
    });
  });
  display.run(0.1);
}

export function stop() {
  window.game?.destroy(true);
  window.game = undefined;
  display.run(0);
}

/** A character on the floor at x = 100, played by a VirtualInput. */
export function addHero(options, sprite = window.scene.add.sprite(100, 376, 'hero')) {
  return window.scene.characters.add(sprite, { input: new VirtualInput({ actions: ['Dash'] }), ...options });
}

export function lean({ input }, x, y = 0) {
  input.Set('inputV', { x, y });
}

export function messageOf(action) {
  try {
    action();
  } catch (error) {
    return error.message;
  }
}

const domListeners = new Set();
for (const target of [window, document]) {
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  target.addEventListener = (type, listener, options) => {
    domListeners.add({ target, type, listener });
    addEventListener.call(target, type, listener, options);
  };
  target.removeEventListener = (type, listener, options) => {
    for (const each of domListeners) {
      if (each.target === target && each.type === type && each.listener === listener)
        domListeners.delete(each);
    }
    removeEventListener.call(target, type, listener, options);
  };
}

export function countPageListeners() {
  return domListeners.size;
}

/** How many listeners there are, on all that the plugin could leave one on. */
export function countListeners() {
  const { game, scene } = window;
  const count = (emitter) => emitter?.eventNames().flatMap((name) => emitter.listeners(name)).length ?? 0;
  return {
    page: countPageListeners(),
    game: count(game.events),
    scene: count(scene.sys.events),
    keyboard: count(scene.input.keyboard),
    world: count(scene.matter.world),
    captures: game.input.keyboard.captures.length,
  };
}

/** Whether the game keeps a press of Space from the page. */
export function takesSpace() {
  const send = (type) =>
    window.dispatchEvent(new KeyboardEvent(type, { code: 'Space', keyCode: 32, cancelable: true }));
  const isTaken = !send('keydown');
  send('keyup');
  return isTaken;
}
