// What a program that imports this entry knows, besides Phaser's own types.
import type { CharacterPlugin } from './CharacterPlugin.js';

declare module '../world/matter/types.js' {
  interface PhaserTypes {
    body: MatterJS.BodyType;
    bodies: { includes(body: AnyBody): boolean };
    spriteBody: Phaser.GameObjects.GameObject['body'];
  }
}

/* eslint-disable @typescript-eslint/no-namespace -- Phaser's types are global namespaces */
declare global {
  namespace Phaser {
    interface Scene {
      /** The `CharacterPlugin`, once it is installed with the mapping `'characters'`. */
      characters: CharacterPlugin;
    }
  }

  namespace Phaser.Physics.Matter {
    /** Phaser's copy of Matter, which its own types leave out. */
    const Matter: typeof MatterJS;
  }
}
