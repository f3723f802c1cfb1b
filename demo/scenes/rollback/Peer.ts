import type { SimulationSnapshot } from '../../level/Simulation.js';
import { Arena, type ArenaOptions } from './Arena.js';
import type { Buttons } from './buttons.js';

/** Each packet repeats all that has not been acknowledged, so a lost one needs no resending. */
export interface Packet {
  /** The step of `buttons[0]`. */
  readonly first: number;
  readonly buttons: readonly Buttons[];
  /** How many steps of the other side's buttons the sender has. */
  readonly received: number;
}

/** A step that was run before it was confirmed. */
interface Guess {
  readonly before: SimulationSnapshot;
  readonly local: Buttons;
  readonly remote: Buttons;
  readonly outcome: string;
}

interface Ledger {
  /** How many steps are final. */
  confirmed: number;
  /** The steps run after those. */
  guesses: Guess[];
  /** The other side's buttons from step `confirmed` on. */
  inbox: Buttons[];
  /** The other side's latest known buttons. The prediction is that they stay so. */
  lastRemote: Buttons;
  /** Our buttons from step `acknowledged` on. */
  outbox: Buttons[];
  acknowledged: number;
  /** The outcomes of final steps, until someone takes them. */
  outcomes: string[];
  rollbacks: number;
  /** How many steps the latest rollback ran again. */
  depth: number;
}

/** Further ahead of the other side than this many steps, it waits. */
const LONGEST_PREDICTION = 45;

/** One player's machine. It runs ahead on a prediction, and rolls back when that proves wrong. */
export class Peer {
  readonly arena: Arena;
  ledger: Ledger = {
    confirmed: 0,
    guesses: [],
    inbox: [],
    lastRemote: 0,
    outbox: [],
    acknowledged: 0,
    outcomes: [],
    rollbacks: 0,
    depth: 0,
  };

  constructor(
    readonly side: 0 | 1,
    options?: ArenaOptions,
  ) {
    this.arena = new Arena(options);
  }

  get step(): number {
    return this.ledger.confirmed + this.ledger.guesses.length;
  }

  get isWaiting(): boolean {
    return this.ledger.guesses.length >= LONGEST_PREDICTION;
  }

  /** Runs the next step at once, on our own buttons. */
  Advance(local: Buttons): void {
    this.ledger.outbox.push(local);
    this.run(local);
  }

  Write(): Packet {
    const { acknowledged, outbox, confirmed, inbox } = this.ledger;
    return { first: acknowledged, buttons: [...outbox], received: confirmed + inbox.length };
  }

  /** Takes packets in any order, and corrects the past by them. */
  Read(packets: readonly Packet[]): void {
    const { ledger } = this;
    for (const { first, buttons, received } of packets) {
      ledger.inbox.push(...buttons.slice(ledger.confirmed + ledger.inbox.length - first));
      ledger.acknowledged += ledger.outbox.splice(0, received - ledger.acknowledged).length;
    }
    ledger.lastRemote = ledger.inbox.at(-1) ?? ledger.lastRemote;

    const firstWrong = ledger.guesses.findIndex(({ remote }, index) => remote !== this.remoteAt(index));
    if (firstWrong >= 0) this.rollBack(firstWrong);

    const final = ledger.guesses.splice(0, ledger.inbox.length);
    ledger.inbox.splice(0, final.length);
    ledger.confirmed += final.length;
    ledger.outcomes.push(...final.map(({ outcome }) => outcome));
  }

  /** The netcode itself never needs these three. They let the demo replay and rewind the whole scene. */
  ReadState(): unknown {
    return [this.arena.ReadState(), this.step, this.ledger.confirmed, this.ledger.rollbacks];
  }

  Save(): { arena: SimulationSnapshot; ledger: Ledger } {
    return { arena: this.arena.Save(), ledger: copyOf(this.ledger) };
  }

  Restore({ arena, ledger }: ReturnType<Peer['Save']>): void {
    this.arena.Restore(arena);
    this.ledger = copyOf(ledger);
  }

  private rollBack(index: number): void {
    const wrong = this.ledger.guesses.splice(index);
    this.arena.Restore(wrong[0].before);
    for (const { local } of wrong) this.run(local);
    this.ledger.rollbacks++;
    this.ledger.depth = wrong.length;
  }

  private run(local: Buttons): void {
    const { arena, ledger } = this;
    const before = arena.Save();
    const remote = this.remoteAt(ledger.guesses.length);
    arena.Play(this.side === 0 ? [local, remote] : [remote, local]);
    ledger.guesses.push({ before, local, remote, outcome: arena.Describe() });
  }

  /** The other side's buttons, known or predicted, this many steps after the last final one. */
  private remoteAt(index: number): Buttons {
    return this.ledger.inbox[index] ?? this.ledger.lastRemote;
  }
}

function copyOf(ledger: Ledger): Ledger {
  const { guesses, inbox, outbox, outcomes } = ledger;
  return {
    ...ledger,
    guesses: [...guesses],
    inbox: [...inbox],
    outbox: [...outbox],
    outcomes: [...outcomes],
  };
}
