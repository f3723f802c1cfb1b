import type { InputAccessor } from '@colyseus/core';
import { Hero } from '../game/Hero.js';
import type { Level } from '../game/Level.js';
import { startOf } from '../game/plan.js';
import { AT_REST, Player, TICK_RATE, type Command, type Controls } from '../game/state.js';

/** For how many ticks a character waits for its commands, before it goes on without them. */
export const PATIENCE = TICK_RATE / 2;
/** How many steps in one tick a character that is behind may take. */
export const CATCH_UP = 2;

/** One player on the server. Its character never passes the room's tick, so no client can gain speed. */
export class Seat {
  readonly hero: Hero;
  readonly player: Player;

  constructor(level: Level, number: number, roomTick: number) {
    this.hero = new Hero(level, startOf(number), roomTick);
    this.player = new Player().assign({ number });
    this.publish();
  }

  advance(roomTick: number, commands: InputAccessor<Command>, onStep: () => void): void {
    const { hero, player } = this;
    const behind = roomTick - hero.tick;
    if (commands.size > 0) player.isAway = false;
    else if (behind > PATIENCE) player.isAway = true;

    const due = player.isAway
      ? Array<Controls>(behind).fill(AT_REST)
      : commands.take(Math.min(behind, CATCH_UP));
    for (const controls of due) {
      hero.step(controls);
      onStep();
    }
    player.lead = hero.tick + commands.size - roomTick;
  }

  publish(): void {
    const { controller, facesLeft, tick } = this.hero;
    this.player.assign({ ...controller.position, facesLeft, tick });
    if (controller.ground) this.player.riding = Number(controller.ground.body?.label === 'lift');
  }
}
