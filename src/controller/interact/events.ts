import type Matter from 'matter-js';
import type { Emitter } from '../../core/Emitter.js';
import { forEachDespiteErrors } from '../../core/errors.js';
import type { Vector } from '../../geometry/Vector.js';

/** A place where the character touches a body. */
export interface Contact {
  body: Matter.Body;
  point: Vector;
  /** From the body toward the character. */
  normal: Vector;
}

/** The walkable ground under the character. At a corner, `normal` is that of the top face. */
export interface Ground extends Omit<Contact, 'body'> {
  /** Undefined only on the bare floor of a top-down world. */
  body: Matter.Body | undefined;
  /** How far the character would drop to touch it. */
  distance: number;
}

export interface ContactEvent extends Contact {
  /** How fast the two were closing along `normal`. */
  impactSpeed: number;
}

export interface ContactEndEvent {
  /** What it no longer touches. */
  body: Matter.Body;
}

export interface TriggerEvent {
  /** The sensor. */
  body: Matter.Body;
}

export interface CrushEvent {
  /** What is pressing in. */
  body: Matter.Body;
  /** The way that it presses. */
  normal: Vector;
  /** How far inside the character it is. */
  depth: number;
}

/** Holds back users' code until every character has moved. */
export class Outbox {
  private readonly waiting: (() => void)[] = [];
  private isDelivering = false;

  post(delivery: () => void): void {
    this.waiting.push(delivery);
  }

  send<E>(emitter: Emitter<[E]> | undefined, event: E): void {
    if (emitter) this.post(() => emitter.emit(event));
  }

  /** If a listener throws, the rest are still told, and then the first error reaches the caller. */
  deliver(): void {
    if (this.isDelivering || this.waiting.length === 0) return;
    this.isDelivering = true;
    try {
      forEachDespiteErrors(this.waiting, (delivery) => delivery());
    } finally {
      this.waiting.length = 0;
      this.isDelivering = false;
    }
  }
}
