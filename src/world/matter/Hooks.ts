import type Matter from 'matter-js';
import { matterOf } from './copies.js';

type Listener = (event: Matter.IEventCollision<Matter.Engine>) => void;

/** By the name of the engine's event. */
export type Listeners = Readonly<Record<string, Listener>>;

type Engine = Matter.Engine & { events: Record<string, Listener[] | undefined> | null };

/** Our listeners on an engine. They go first, so that the game's own see what ours have done. */
export class Hooks {
  /** Matter's list for `afterUpdate`, as we left it. Taking any listener off replaces it. */
  private list: unknown = null;

  constructor(
    private readonly engine: Matter.Engine,
    private readonly listeners: Listeners,
  ) {}

  /** Quick enough to call with every command, since `Events.off(engine)` takes ours off too. */
  keepOn(): void {
    if ((this.engine as Engine).events?.afterUpdate !== this.list) this.putOn();
  }

  putOn(): void {
    const events = ((this.engine as Engine).events ??= {});
    for (const [name, listener] of Object.entries(this.listeners)) {
      // A new array, in case Matter is going through the old one.
      if (!events[name]?.includes(listener)) events[name] = [listener, ...(events[name] ?? [])];
    }
    this.list = events.afterUpdate;
  }

  takeOff(): void {
    const { engine } = this;
    if (!(engine as Engine).events) return;
    for (const [name, listener] of Object.entries(this.listeners))
      matterOf(engine).Events.off(engine, name, listener);
  }
}
