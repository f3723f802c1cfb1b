import type Matter from 'matter-js';
import { none } from '../../core/none.js';
import { matterOf } from './copies.js';

export type Listener = (event: Matter.IEventCollision<Matter.Engine>) => void;

/** By the name of the engine's event. */
export type Listeners = Readonly<Record<string, Listener>>;

type Engine = Matter.Engine & { events: Record<string, Listener[] | undefined> | null };

const ours = /* @__PURE__ */ new WeakSet<Listener>();

/** Our listeners on an engine. They go first, so that the game's own see what ours have done. */
export class Hooks {
  private readonly listeners: [name: string, listener: Listener][];
  /** Matter's list for `afterUpdate`, as we left it. Taking any listener off replaces it. */
  private list: unknown = null;

  constructor(
    private readonly engine: Matter.Engine,
    listeners: Listeners,
  ) {
    // A game may also clear one event by name, which `keepOn` has no time to look for.
    this.listeners = [...Object.entries(listeners), ['beforeSolve', () => this.putOn()]];
    for (const [, listener] of this.listeners) ours.add(listener);
  }

  /** Quick enough to call with every command, since `Events.off(engine)` takes ours off too. */
  keepOn(): void {
    if ((this.engine as Engine).events?.afterUpdate !== this.list) this.putOn();
  }

  putOn(): void {
    const events = ((this.engine as Engine).events ??= {});
    for (const [name, listener] of this.listeners) {
      // A new array, in case Matter is going through the old one.
      if (!events[name]?.includes(listener)) events[name] = [listener, ...(events[name] ?? [])];
    }
    this.list = events.afterUpdate;
  }

  takeOff(): void {
    const { engine } = this;
    if (!(engine as Engine).events) return;
    for (const [name, listener] of this.listeners) matterOf(engine).Events.off(engine, name, listener);
  }
}

export function gameListeners(engine: Matter.Engine, name: string): Listener[] {
  return listenersTo(engine, name).filter(isTheGames);
}

export function hasGameListeners(engine: Matter.Engine, name: string): boolean {
  return listenersTo(engine, name).some(isTheGames);
}

/** For one of our listeners: keeps Matter from going on to the game's, for the event that it is firing. */
export function stopPropagation(engine: Matter.Engine, name: string): void {
  const events = (engine as Engine).events!;
  const running = events[name]!;
  const first = running.findIndex(isTheGames);
  if (first < 0) return;
  // Matter goes through the array that it began with, for as long as that is.
  events[name] = [...running];
  running.length = first;
}

function listenersTo(engine: Matter.Engine, name: string): readonly Listener[] {
  return (engine as Engine).events?.[name] ?? none;
}

function isTheGames(listener: Listener): boolean {
  return !ours.has(listener);
}
