import type { Emitter } from '../../../core/Emitter.js';
import { forEachDespiteErrors } from '../../../core/errors.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { Body } from '../../../world/matter/types.js';

/** A place where the character touches a body. */
export interface Contact {
  body: Body;
  point: Vector;
  /** From the body toward the character. */
  normal: Vector;
}

/** The walkable ground under the character. At a corner, `normal` is that of the top face. */
export interface Ground extends Omit<Contact, 'body'> {
  /** Undefined only on the bare floor of a top-down world. */
  body: Body | undefined;
  /** How far the character would drop to touch it. */
  distance: number;
}

export interface ContactEvent extends Contact {
  /** How fast the two were closing along `normal`. */
  impactSpeed: number;
}

export interface ContactEndEvent {
  /** What it no longer touches. */
  body: Body;
}

export interface TriggerEvent {
  /** The sensor. */
  body: Body;
}

export interface CrushEvent {
  /** What is pressing in. */
  body: Body;
  /** The way that it presses. */
  normal: Vector;
  /** How far inside the character it is. */
  depth: number;
}

/** Something for the outbox to do; and if that is an emitter's event, which. */
interface Delivery {
  readonly run: () => void;
  readonly emitter?: object;
  readonly body?: Body;
  isDone: boolean;
}

/** Holds back users' code until every character has moved. */
export class Outbox {
  private readonly waiting: Delivery[] = [];
  private isDelivering = false;

  post(run: () => void): void {
    this.waiting.push({ run, emitter: undefined, body: undefined, isDone: false });
  }

  send<E extends { body: Body }>(emitter: Emitter<[E]> | undefined, event: E): void {
    if (emitter)
      this.waiting.push({ run: () => emitter.emit(event), emitter, body: event.body, isDone: false });
  }

  /** Takes back the events of `begins` that are still waiting, each with the event of `ends` that answers it. */
  withdraw(begins: object | undefined, ends: object | undefined): void {
    const untold = new Set<Body | undefined>();
    for (const delivery of this.waiting) {
      const { emitter, body, isDone } = delivery;
      if (isDone || !emitter) continue;
      if (emitter === begins) untold.add(body);
      delivery.isDone = emitter === begins || (emitter === ends && untold.delete(body));
    }
  }

  /** Takes back all that is waiting. */
  withdrawAll(): void {
    for (const delivery of this.waiting) delivery.isDone = true;
  }

  /** If a listener throws, the rest are still told, and then the first error reaches the caller. */
  deliver(): void {
    if (this.isDelivering || this.waiting.length === 0) return;
    this.isDelivering = true;
    try {
      forEachDespiteErrors(this.waiting, deliverOnce);
    } finally {
      this.waiting.length = 0;
      this.isDelivering = false;
    }
  }
}

function deliverOnce(delivery: Delivery): void {
  if (delivery.isDone) return;
  delivery.isDone = true;
  delivery.run();
}
