import type Phaser from 'phaser';
import { InputController } from '../input/InputController.js';
import type { SceneInputOptions } from './options.js';

/**
 * An `InputController` that hears keys from a scene, and so only while that scene takes input. It makes no `Key`
 * and no capture, which Phaser would share with the rest of the game.
 */
export function sceneInput(scene: Phaser.Scene, options: SceneInputOptions<string>): InputController<string> {
  return new InputController({ target: new SceneKeys(scene.input?.keyboard), ...options });
}

/** A scene's keyboard, as the target of DOM events. A game may have no keyboard. */
class SceneKeys implements EventTarget {
  private readonly relays = new Map<EventListener, EventListener>();

  constructor(private readonly keyboard: Phaser.Input.Keyboard.KeyboardPlugin | null | undefined) {}

  addEventListener(type: string, listener: EventListener): void {
    // With each event, Phaser emits the earlier ones of that frame again.
    const heard = new WeakSet<Event>();
    const relay = (event: Event): void => {
      if (heard.has(event)) return;
      heard.add(event);
      listener(event);
    };
    this.relays.set(listener, relay);
    this.keyboard?.on(type, relay);
  }

  removeEventListener(type: string, listener: EventListener): void {
    this.keyboard?.off(type, this.relays.get(listener));
  }

  dispatchEvent(event: Event): boolean {
    return this.keyboard?.emit(event.type, event) ?? false;
  }
}
