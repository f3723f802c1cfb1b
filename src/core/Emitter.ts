import type { Undo } from './undo.js';

interface Subscription<Args extends unknown[]> {
  readonly listener: (...args: Args) => void;
  active: boolean;
}

/** The listeners to one kind of event. */
export class Emitter<Args extends unknown[]> {
  /** Replaced, never changed, so that a listener may subscribe or unsubscribe while it is being told. */
  private subscriptions: readonly Subscription<Args>[] = [];

  get hasListeners(): boolean {
    return this.subscriptions.length > 0;
  }

  /** Returns a function that unsubscribes. */
  on(listener: (...args: Args) => void): () => void {
    const subscription = { listener, active: true };
    this.subscriptions = [...this.subscriptions, subscription];
    return () => {
      subscription.active = false;
      this.subscriptions = this.subscriptions.filter((other) => other !== subscription);
    };
  }

  /** If a listener throws, the others are still told, and then the first error is thrown. */
  emit(...args: Args): void {
    let failure: { error: unknown } | undefined;
    for (const { listener, active } of this.subscriptions) {
      try {
        if (active) listener(...args);
      } catch (error) {
        failure ??= { error };
      }
    }
    if (failure) throw failure.error;
  }

  /** For one that is about to be cleared. */
  save(): Undo {
    const { subscriptions } = this;
    return () => {
      for (const subscription of subscriptions) subscription.active = true;
      this.subscriptions = subscriptions;
    };
  }

  clear(): void {
    for (const subscription of this.subscriptions) subscription.active = false;
    this.subscriptions = [];
  }
}
