/** A list of listeners. */
export class Signal<T = void> {
  private readonly listeners = new Set<(value: T) => void>();

  /** Returns a function that stops listening. */
  On(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  Emit(value: T): void {
    for (const listener of this.listeners) listener(value);
  }
}
