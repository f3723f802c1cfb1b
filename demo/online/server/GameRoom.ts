import { ClientState, CloseCode, Room, type Client } from '@colyseus/core';
import { Level } from '../game/Level.js';
import { COINS } from '../game/plan.js';
import { Command, FULL_STICK, GameState, MAX_PLAYERS, OWN_BYTES, TICK_RATE } from '../game/state.js';
import { Seat } from './Seat.js';

const SECONDS_TO_RECONNECT = 15;
const SECONDS_TO_REGROW = 8;

export class GameRoom extends Room<{ state: GameState; input: Command }> {
  override maxClients = MAX_PLAYERS;
  /** An honest client sends one a tick. The rest is room for those that a stalled network delivers at once. */
  override maxMessagesPerSecond = 4 * TICK_RATE;
  override state = new GameState();
  override inputs = this.defineInput(Command, {
    bufferMaxSize: TICK_RATE,
    sanitize: { x: [-FULL_STICK, FULL_STICK], y: [-FULL_STICK, FULL_STICK] },
  });

  readonly seats = new Map<string, Seat>();
  tick = 0;
  private readonly level = new Level();

  override onCreate(): void {
    for (const coin of COINS.keys()) this.state.coins.set(coin, true);
    this.state.crate.assign(this.level.readCrate());
    this.setFixedTimestep(() => this.step(), TICK_RATE);
  }

  override onJoin({ sessionId }: Client): void {
    const taken = new Set([...this.seats.values()].map(({ player }) => player.number));
    let number = 0;
    while (taken.has(number)) number++;
    const seat = new Seat(this.level, number, this.tick);
    this.seats.set(sessionId, seat);
    this.state.players.set(sessionId, seat.player);
  }

  override onDrop(client: Client, code?: number): void {
    // No seat is kept for one that was thrown out. If the wait is in vain, Colyseus calls `onLeave`.
    if (code !== CloseCode.WITH_ERROR) this.allowReconnection(client, SECONDS_TO_RECONNECT).catch(() => {});
  }

  override onLeave({ sessionId }: Client): void {
    this.seats.get(sessionId)?.hero.controller.Destroy();
    this.seats.delete(sessionId);
    this.state.players.delete(sessionId);
  }

  override onBeforePatch(): void {
    this.state.crate.assign(this.level.readCrate());
    for (const seat of this.seats.values()) seat.publish();
    for (const client of this.clients) {
      const seat = this.seats.get(client.sessionId);
      if (seat && client.state === ClientState.JOINED) client.sendBytes(OWN_BYTES, seat.hero.save());
    }
  }

  private step(): void {
    this.tick++;
    for (const [sessionId, seat] of this.seats)
      seat.advance(this.tick, this.inputs.get(sessionId), () => this.collectCoins(seat));
    this.level.stepCrate();
  }

  private collectCoins({ hero, player }: Seat): void {
    const { coins } = this.state;
    for (const coin of hero.coinsInReach) {
      if (!coins.has(coin)) continue;
      coins.delete(coin);
      player.score++;
      this.clock.setTimeout(() => coins.set(coin, true), SECONDS_TO_REGROW * 1000);
    }
  }
}
