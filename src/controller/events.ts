import type Matter from 'matter-js';
import type { Vector } from '../geometry/Vector.js';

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

/** The listeners to one kind of event. */
export class Listeners<E> {
  private entries: readonly { listener: (event: E) => void }[] = [];

  add(listener: (event: E) => void): () => void {
    const entry = { listener };
    this.entries = [...this.entries, entry];
    return () => {
      this.entries = this.entries.filter((other) => other !== entry);
    };
  }

  tell(event: E): void {
    // A listener may remove the next one, or destroy the character.
    for (const entry of this.entries) if (this.entries.includes(entry)) entry.listener(event);
  }

  clear(): void {
    this.entries = [];
  }
}

/** Holds back users' code until every character has moved. */
export class Outbox {
  private readonly waiting: (() => void)[] = [];
  private delivering = false;

  post(delivery: () => void): void {
    this.waiting.push(delivery);
  }

  send<E>(listeners: Listeners<E>, event: E): void {
    this.post(() => listeners.tell(event));
  }

  /** If a listener throws, the rest are still told, and then the first error reaches the caller. */
  deliver(): void {
    if (this.delivering || this.waiting.length === 0) return;
    this.delivering = true;
    const errors: unknown[] = [];
    for (const delivery of this.waiting) {
      try {
        delivery();
      } catch (error) {
        errors.push(error);
      }
    }
    this.waiting.length = 0;
    this.delivering = false;
    if (errors.length > 0) throw errors[0];
  }
}
