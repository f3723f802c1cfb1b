import { Pilot } from '../../demo/support/Pilot.js';

export const isDecided = (game) => game.level.status.outcome;

/** Plays with the stick and buttons alone, and calls `afterStep` as it goes. */
export class Duellist extends Pilot {
  constructor(Level, afterStep = () => {}) {
    super((input) => new Level(input));
    const step = this.level.Step.bind(this.level);
    this.level.Step = (dt) => (step(dt), afterStep(this));
  }

  get grounded() {
    return this.controller.AcquiringGround();
  }

  tap(action) {
    this.input.Set(action, false);
    this.input.Set(action, true);
  }

  leap() {
    return this.press('Jump').wait(0.1).land();
  }

  /** Takes steps, choosing the controls before each, until `isDone`. */
  act(choose, isDone) {
    return this.until(() => {
      if (isDone() || isDecided(this)) return true;
      choose();
      this.dodge();
    }, 90);
  }

  /** Jumps a low blow, and dashes through any other, at the last moment. */
  dodge() {
    for (const { fighter, controller, state } of this.level.enemies) {
      if (!fighter.swing) continue;
      const { blow, landsAt, spot = controller.position } = fighter.swing;
      const isRushing = state === 'Brawl/Charge' && !fighter.isWindingUp;
      const isNear = Math.hypot(spot.x - this.x, spot.y - this.y) < blow.reach + (isRushing ? 50 : 20);
      const isDue =
        isRushing || (fighter.isWindingUp && landsAt - controller.time < (blow.isLow ? 0.2 : 0.1));
      if (isNear && isDue && this.grounded) this.tap(blow.isLow ? 'Jump' : 'Dash');
    }
  }

  /** Side view: slashes from the edge of its reach, and keeps clear of a leap or a whirl. */
  duel(enemy) {
    const { fighter, controller } = enemy;
    const reach = 36 + controller.width / 2;
    const choose = () => {
      const gap = controller.position.x - this.x;
      const [toward, distance] = [Math.sign(gap) || 1, Math.abs(gap)];
      const isFacing = this.controller.GetForward().x === toward;
      if (/Whirl|Leap/.test(enemy.state)) return this.stick(distance < 160 ? -toward : 0);
      this.stick(distance > reach - 8 || !isFacing ? toward : 0);
      if (distance < reach) this.tap('Attack');
    };
    return this.act(choose, () => fighter.isDead);
  }

  /** Top-down: walks to an enemy, slashes it, and takes its coin. */
  hunt({ controller, fighter }, coin) {
    const choose = () => {
      const { corners } = this.level.mesh.CalculatePath(this.controller.position, controller.position);
      const next = corners.find(({ x, y }) => Math.hypot(x - this.x, y - this.y) > 4) ?? controller.position;
      this.stick(next.x - this.x, this.y - next.y);
      if (!fighter.isDead && fighter.DistanceTo(this.level.player.fighter) < 54) this.tap('Attack');
    };
    return this.act(choose, () => coin.reached);
  }
}

export function winKeep(game) {
  const { knights, boss } = game.level;
  game.walkTo(380).leap().duel(knights[0]);
  game.walkTo(790).leap().walkTo(1040).leap().leap().duel(knights[1]);
  game.walkTo(1590).stick(0, -1).wait(0.2).leap().duel(knights[2]);
  game.walkTo(2200).leap().leap().leap().walkTo(2520).land().duel(boss);
  return game;
}

export function winWatch(game) {
  const { enemies, coins } = game.level;
  for (const index of [2, 0, 1, 3]) game.hunt(enemies[index], coins[index]);
  return game;
}
