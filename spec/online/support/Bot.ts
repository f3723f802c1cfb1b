import { Session } from '../../../demo/online/client/Session.js';
import { AT_REST, FULL_STICK } from '../../../demo/online/game/state.js';
import { until } from './until.js';

/** The page's own session, played by a function in place of hands. */
export class Bot {
  /** Gives the controls that are not at rest. */
  plan = () => ({});
  /** Called after each frame. */
  onFrame = () => {};
  closedWith;
  private frames;

  static async join(url, roomId?) {
    const bot = new Bot(await Session.join(url, roomId));
    await until(() => bot.session.isLive);
    return bot;
  }

  constructor(readonly session) {
    session.room.onLeave((code) => (this.closedWith = code));
    this.resume();
  }

  get id() {
    return this.session.room.sessionId;
  }

  get hero() {
    return this.session.hero;
  }

  /** Where it predicts that it is. */
  get position() {
    return this.hero.controller.position;
  }

  get isOnLift() {
    return this.hero.controller.ground?.body.label === 'lift';
  }

  /** What it has been told of another's player. */
  sees(other) {
    return this.session.room.state.players.get(other.id);
  }

  resume() {
    this.frames = setInterval(() => {
      this.session.update(performance.now(), () => ({ ...AT_REST, ...this.plan() }));
      this.onFrame();
    }, 16);
  }

  /** As a hidden tab does. */
  freeze() {
    clearInterval(this.frames);
  }

  /** Follows a plan until a step at which `isDone`, and then rests. It decides in the step, so load changes nothing. */
  async play(plan, isDone) {
    let hasEnded = false;
    this.plan = () => {
      hasEnded ||= isDone();
      return hasEnded ? {} : plan();
    };
    await until(() => hasEnded);
  }

  walkTo(x) {
    const way = Math.sign(x - this.position.x);
    return this.play(
      () => ({ x: way * FULL_STICK }),
      () => way * (this.position.x - x) >= 0,
    );
  }

  /** Waits until the server has answered for all that it has sent so far, and a frame has taken that in. */
  async answered() {
    const { input } = this.session;
    const sent = input.sentCount;
    await until(() => input.lastProcessed > sent);
    const sentByThen = input.sentCount;
    await until(() => input.sentCount > sentByThen);
  }

  async leave() {
    this.freeze();
    const { room } = this.session;
    if (room.connection.isOpen) await room.leave();
  }
}
