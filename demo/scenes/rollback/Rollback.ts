import type { InputSource } from 'matter-character';
import { type Actor, Simulation } from '../../level/Simulation.js';
import { type ArenaOptions, plan } from './Arena.js';
import { type Buttons, readButtons } from './buttons.js';
import { type Conditions, Link } from './Link.js';
import { type Packet, Peer } from './Peer.js';
import { playRival } from './rival.js';

/** How far right of the first machine's arena the second's is drawn. */
export const SPACING = plan.width + 88;

/** Two machines that share nothing but a link. You play on the first, and a script on the second. */
export class Rollback extends Simulation {
  readonly player: Actor;
  readonly conditions: Conditions = { delay: 200, jitter: 30, loss: 10 };
  readonly peers: Peer[];
  /** By the side that sends. */
  readonly links: Link<Packet>[];
  /** How many of the steps that are final on both machines came out the same, and how many did not. */
  readonly tally: { same: number; different: number };
  protected override readonly keptWorlds = undefined;
  private readonly local: { buttons: Buttons };

  constructor(
    private readonly input: InputSource,
    options?: ArenaOptions,
  ) {
    super();
    this.peers = [this.Add(new Peer(0, options)), this.Add(new Peer(1, options))];
    this.links = this.peers.map(({ side }) => this.Add(new Link<Packet>(this.conditions, side)));
    this.tally = this.Remember({ same: 0, different: 0 });
    this.local = this.Remember({ buttons: 0 });
    for (const { arena, side } of this.peers) {
      const where = side === 0 ? 'your machine' : "the rival's machine";
      for (const actor of arena.actors) {
        this.actors.push({
          ...actor,
          name: `${actor.name}, on ${where}`,
          offset: { x: side * SPACING, y: 0 },
        });
      }
    }
    this.player = this.actors[0];
  }

  override get tunables(): object[] {
    return [this.conditions];
  }

  override Step(dt: number): void {
    super.Step(dt);
    for (const peer of this.peers) {
      peer.Read(this.links[1 - peer.side].Receive(this.time));
      if (!peer.isWaiting) peer.Advance(peer.side === 0 ? this.readLocal() : playRival(peer.arena));
    }
    for (const peer of this.peers) this.links[peer.side].Send(peer.Write(), this.time);

    const [ours, theirs] = this.peers.map(({ ledger }) => ledger.outcomes);
    while (ours.length > 0 && theirs.length > 0) {
      this.tally[ours.shift() === theirs.shift() ? 'same' : 'different']++;
    }
  }

  private readLocal(): Buttons {
    return (this.local.buttons = readButtons(this.input, this.local.buttons));
  }
}
