import { Client, Protocol, type InputHandle, type Room } from '@colyseus/sdk';
import { Command, FULL_STICK, MAX_PLAYERS, ROOM, TICK_RATE } from '../game/state.js';

/** After a stall it sends no more than this at once, or the server would throw it out. */
const LONGEST_BURST = 10;

/** Real connections that run and jump at random. They decode nothing, so that the server is the first to tire. */
export class Crowd {
  /** `bytes` counts the messages that it has been sent, without the headers of WebSocket and TCP. */
  readonly players: { input: InputHandle<Command>; bytes: number; patches: number }[] = [];
  private readonly client: Client;
  private tick = 0;

  constructor(url: string) {
    this.client = new Client(url);
    setInterval(() => this.sendDue(), 1000 / TICK_RATE);
  }

  get rooms(): number {
    return this.players.length / MAX_PLAYERS;
  }

  async fillRoom(): Promise<void> {
    const { roomId } = this.add(await this.client.create(ROOM));
    const guests = Array.from({ length: MAX_PLAYERS - 1 }, async () =>
      this.add(await this.client.joinById(roomId)),
    );
    await Promise.all(guests);
  }

  private add(room: Room): Room {
    const player = { input: room.input({ type: Command }), bytes: 0, patches: 0 };
    room.connection.events.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      player.bytes += data.byteLength;
      // A player's own bytes come once with each patch.
      if (new Uint8Array(data)[0] === Protocol.ROOM_DATA_BYTES) player.patches++;
    };
    this.players.push(player);
    return room;
  }

  private sendDue(): void {
    const now = Math.floor((performance.now() / 1000) * TICK_RATE);
    for (let due = Math.min(now - this.tick, LONGEST_BURST); due > 0; due--) {
      for (const { input } of this.players) {
        if (Math.random() < 2 / TICK_RATE) input.data.x = Math.random() < 0.5 ? FULL_STICK : -FULL_STICK;
        input.data.pressesJump = Math.random() < 1 / TICK_RATE;
        input.data.holdsJump = true;
        input.send();
      }
    }
    this.tick = now;
  }
}
