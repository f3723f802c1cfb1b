import { Container } from 'pixi.js';
import type { Drawn, Frame } from '../shell/Scene.js';

/** A container that passes `Draw` on to those of its children that have one. */
export class Layer extends Container {
  constructor(...children: Container[]) {
    super({ children });
  }

  Draw(frame: Frame): void {
    for (const child of this.children) (child as Container & Partial<Drawn>).Draw?.(frame);
  }
}

/** Gives a display object something to do in each frame. */
export function animated<T extends Container>(object: T, draw: (frame: Frame) => void): T & Drawn {
  return Object.assign(object, { Draw: draw });
}
