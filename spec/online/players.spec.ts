import { CRATE, LIFT, liftY } from '../../demo/online/game/plan.js';
import { Bot } from './support/Bot.js';
import { until } from './support/until.js';
import { crossTo, pushCrate, useServer } from './support/useServer.js';

const game = useServer();

const coinsOf = ({ state }) => String([...state.coins.keys()].sort());
const hasSameCoins = ({ session }) => coinsOf(session.room) === coinsOf(game.room);

describe('players', () => {
  it('join late, into the room as it stands, and ride its lift with no correction', async () => {
    const early = await game.join();
    await pushCrate(early);

    const late = await game.join();
    expect(late.sees(early).score).toBe(1);
    await until(() => hasSameCoins(late));
    expect(late.session.pose.crateX).toBeLessThan(CRATE.x - 60);

    await crossTo(late, LIFT.x + 12);
    await until(() => late.isOnLift && liftY(late.hero.tick) < 400);
    await late.answered();
    expect(late.session.corrections).toBe(0);
  });

  it('leave, which frees their character and their number', async () => {
    const [first, second] = [await game.join(), await game.join()];
    const { controller } = game.heroOf(first);
    await first.leave();
    await until(() => !second.sees(first));
    expect(controller.destroyed).toBe(true);
    expect((await game.join()).session.player.number).toBe(0);
  });

  it('reconnect as they were, learn what they missed, and predict exactly again', async () => {
    const [dropper, other, leaver] = await Promise.all([game.join(), game.join(), game.join()]);
    await dropper.walkTo(760);
    await until(() => dropper.hero.controller.velocity.x === 0);
    await dropper.answered();
    const place = dropper.position;

    dropper.line.cut();
    await until(() => !dropper.session.isLive && other.sees(dropper).isAway);
    await other.walkTo(800);
    await other.play(
      () => ({ pressesJump: true, holdsJump: true }),
      () => other.session.player.score > 0,
    );
    await leaver.leave();
    dropper.line.mend();
    await until(() => dropper.session.isLive && !other.sees(dropper).isAway);

    expect(dropper.position).toEqual(place);
    expect(dropper.sees(leaver)).toBeUndefined();
    expect(dropper.sees(other).score).toBeGreaterThan(0);
    await until(() => hasSameCoins(dropper));
    await dropper.walkTo(680);
    await dropper.answered();
    await until(() => dropper.session.placeOf(dropper.sees(other)).x === other.session.player.x);
    expect(game.heroOf(dropper).controller.position.x).toBeLessThan(690);
    expect(dropper.session.corrections).toBe(0);
  });

  it('ride on while their tab is hidden, and take up from there', async () => {
    const bot = await game.join();
    await crossTo(bot, LIFT.x + 12);
    await until(() => bot.isOnLift && bot.position.y < 415);
    bot.freeze();
    await until(() => game.heroOf(bot).controller.position.y < 330);
    bot.resume();
    await bot.answered();
    const { corrections } = bot.session;
    expect(corrections).toBeGreaterThan(0);

    await until(() => bot.isOnLift && bot.position.y < 140);
    await bot.answered();
    expect(bot.session.corrections).toBe(corrections);
  });

  it('lose their seat if they do not come back', async () => {
    const [dropper, other] = await Promise.all([game.join(), game.join()]);
    dropper.session.room.reconnection.enabled = false;
    dropper.line.cut();
    await until(() => !other.sees(dropper));
    expect([...game.room.seats.keys()]).toEqual([other.id]);
  });

  it('are sixteen to a room', async () => {
    const bots = await Promise.all(Array.from({ length: 16 }, () => game.join()));
    expect(new Set(bots.map(({ session }) => session.player.number)).size).toBe(16);
    await expect(Bot.join(bots[0].line.url, game.room.roomId)).rejects.toThrow(/locked|full/);
  });
});
