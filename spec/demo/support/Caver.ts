import { TILE } from '../../../demo/level/terrain.js';
import { Cave } from '../../../demo/scenes/cave/Cave.js';
import { Pilot } from './Pilot.js';

/** Plays the cave, which it measures in cells of its map. */
export class Caver extends Pilot {
  constructor({ hasCompanion = false } = {}) {
    super((input) => new Cave(input, { hasCompanion }));
  }

  get column() {
    return this.x / TILE;
  }
  /** Of its soles. */
  get row() {
    return (this.y + this.controller.height / 2) / TILE;
  }

  /** Starts from elsewhere, standing on a cell. */
  at(column, row) {
    this.level.player.fsm.Reset({ x: (column + 0.5) * TILE, y: row * TILE - 24 });
    return this.wait(0.1);
  }

  /** Heads for a column, and leaves the stick held on arriving. */
  go(column, y = 0) {
    const side = Math.sign(column - this.column);
    return this.stick(side, y).until(() => (column - this.column) * side <= 0);
  }

  untilState(state) {
    return this.until(() => this.state === state, 5);
  }

  leap() {
    return this.press('Jump').land();
  }

  jumpTwice() {
    return this.press('Jump').apex().press('Jump');
  }

  /** Climbs the ledge if it catches one. */
  clamber() {
    this.until(() => this.grounded || this.state === 'LedgeGrab');
    return this.stick(this.controller.GetForward().x, 1).land();
  }
}

/** The states that the way through takes. */
export const MOVES = ['Crouch', 'DoubleJump', 'LedgeGrab', 'Swim', 'Dash', 'WallJump', 'Ladder', 'Swing'];

/** The way through, a stretch at a time. Each begins where the last one ends. */
export const route = {
  crawl: (game) => game.go(11).leap().go(21).go(38, -1),
  step: (game) => game.go(43.5).jumpTwice().clamber(),
  cliff: (game) => game.go(51).jumpTwice().clamber(),
  lake(game) {
    game.stick(1).untilState('Swim');
    game.stick(0.5, -1).until(() => game.row > 40);
    game
      .go(68, -0.2)
      .stick(0.3, -1)
      .until(() => game.row > 41.7);
    game
      .go(72.5, -0.2)
      .stick(0.5, 1)
      .until(() => game.row < 34.3);
    return game.stick(1).wait(0.5).press('Jump').clamber();
  },
  spikes: (game) => game.go(85.6).press('Dash').go(96),
  shaft(game) {
    game.press('Jump');
    for (let side = 1; game.row > 22; side = -side) {
      game.stick(side).until(() => game.state === 'WallSlide' || game.row < 22, 2);
      if (game.row > 22) game.press('Jump');
    }
    return game.stick(1).apex().press('Jump').clamber();
  },
  ladder: (game) =>
    game
      .go(103.2)
      .stick(0, 1)
      .until(() => game.grounded && game.row < 12.1),
  rope(game) {
    game.go(91).press('Jump').untilState('Swing');
    return game.go(81.8).jumpTwice().clamber();
  },
  bell(game) {
    game.go(67.9).press('Grab').go(64).press('Grab').stick(0);
    return game.until(() => game.level.door.fsm.CurrentStateID === 'open', 3);
  },
  boulder(game) {
    for (const column of [36.5, 27.5]) game.go(column).leap();
    return game.go(17).jumpTwice().clamber().go(5.5);
  },
};
