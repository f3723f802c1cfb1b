import { VirtualInput } from 'matter-character';
import { Battle } from '../../../demo/combat/Battle.js';
import { box, boxBody } from '../../../demo/level/terrain.js';
import { actions } from '../../../demo/player/actions.js';
import { STEP } from '../../../demo/shell/Loop.js';

/** Names a change of state at the outermost level that changed: `Brawl → Stomp`, or `Brawl/Stalk → Swipe`. */
function nameOf(from, to) {
  const [[outerFrom], [outerTo, innerTo]] = [from.split('/'), to.split('/')];
  return outerFrom === outerTo ? `${from} → ${innerTo}` : `${outerFrom} → ${outerTo}`;
}

/** A player and one NPC among some boxes. */
export class Arena extends Battle {
  constructor(view, start, boxes) {
    const input = new VirtualInput({ actions });
    super(input, start, view);
    Object.assign(this, { input, transitions: [] });
    for (const area of boxes) this.AddBody(Array.isArray(area) ? boxBody(box(...area)) : area);
  }

  isWon() {
    return false;
  }

  with(npc) {
    this.npc = npc.fighter ? this.AddEnemy(npc) : this.AddNpc(npc);
    this.state = npc.state;
    return this;
  }

  get x() {
    return this.npc.controller.position.x;
  }
  get y() {
    return this.npc.controller.position.y;
  }
  get speed() {
    return Math.hypot(this.npc.controller.velocity.x, this.npc.controller.velocity.y);
  }

  Step(dt) {
    super.Step(dt);
    if (this.npc.state !== this.state) this.transitions.push(nameOf(this.state, this.npc.state));
    this.state = this.npc.state;
  }

  Restore(snapshot) {
    super.Restore(snapshot);
    this.state = this.npc.state;
  }

  wait(seconds, eachStep = () => {}) {
    for (let step = 0; step < Math.round(seconds / STEP); step++) {
      eachStep(this);
      this.Step(STEP);
    }
    return this;
  }

  /** Runs until the NPC is in a state, or a condition holds. */
  until(goal, patience = 30) {
    const deadline = this.time + patience;
    while (typeof goal === 'string' ? this.state !== goal : !goal(this)) {
      if (this.time > deadline)
        throw new Error(`Still in ${this.state} at (${this.x}, ${this.y}), waiting for ${goal}`);
      this.Step(STEP);
    }
    return this;
  }

  /** How long it takes to reach a state. */
  timeUntil(goal) {
    const start = this.time;
    return this.until(goal).time - start;
  }

  putPlayer(x, y = this.player.controller.position.y) {
    this.player.controller.MoveToTarget({ x, y });
    this.player.controller.Stop();
    return this;
  }

  /** Holds the player at an offset from the NPC. Seen from the side, it stays on its own ground. */
  holdPlayer(dx, seconds, dy = 0) {
    const isSide = this.player.controller.view === 'side';
    return this.wait(seconds, () => this.putPlayer(this.x + dx, isSide ? undefined : this.y + dy));
  }

  /** Deals the NPC a blow from the left. */
  hit(damage = 1) {
    this.npc.fighter.TakeHit({ x: this.x - 30, y: this.y }, damage);
    return this;
  }

  /** Keeps the player alive through a long scene. */
  harmless() {
    this.player.fighter.TakeHit = () => {};
    return this;
  }
}
