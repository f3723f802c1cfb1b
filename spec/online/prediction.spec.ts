import { COINS, LIFT, liftY } from '../../demo/online/game/plan.js';
import { FULL_STICK } from '../../demo/online/game/state.js';
import { seeded } from './support/seeded.js';
import { until } from './support/until.js';
import { crossTo, pushCrate, ROUND_TRIP, useServer } from './support/useServer.js';

const game = useServer();

/** Up to 60 ms more each way, and now and then 200, which is more than a client's lead can hide. */
function jitter(seed) {
  const random = seeded(seed);
  return () => (random() < 0.02 ? 200 : 60 * random());
}

/** Runs to and fro between two places, and jumps now and then, for long and for short. */
function romp(bot, left, right, seed) {
  const random = seeded(seed);
  let way = 1;
  let holdsJump = false;
  return () => {
    if (bot.position.x < left) way = 1;
    if (bot.position.x > right) way = -1;
    const pressesJump = !holdsJump && random() < 0.02;
    holdsJump = pressesJump || (holdsJump && random() < 0.9);
    return { x: way * Math.round(FULL_STICK * (0.3 + 0.4 * random())), holdsJump, pressesJump };
  };
}

/** Gathers what `read` gives in each frame. */
function watch(bot, read) {
  const seen = new Set();
  bot.onFrame = () => seen.add(read());
  return seen;
}

function effectsOf({ session }, kind) {
  const places = [];
  session.onEffect = (effect, at) => effect === kind && places.push(at);
  return places;
}

const isCarriedLate = ({ tick, controller }) =>
  tick < game.room.tick && controller.ground?.body.label === 'lift' && liftY(tick) !== liftY(tick + 1);

const isAtRest = ({ controller }) => controller.velocity.x === 0 && controller.AcquiringGround();

/** Every client's picture of every player, and each one's own prediction, is what the server has. */
async function expectAgreement(bots) {
  for (const bot of bots) {
    await bot.answered();
    await until(() => [bot.hero, game.heroOf(bot)].every(isAtRest));
    await bot.answered();
    const { x, y } = game.heroOf(bot).controller.position;
    expect(bot.position).toEqual({ x, y });
    for (const watcher of bots) {
      await until(() => watcher.session.placeOf(watcher.sees(bot)).x === Math.fround(x));
      await until(() => watcher.session.placeOf(watcher.sees(bot)).y === Math.fround(y));
      expect(watcher.sees(bot).score).toBe(bot.session.player.score);
    }
  }
}

describe('at a 150 ms round trip, with jitter', () => {
  it('is never corrected on still ground, and at rest all agree', async () => {
    const bots = [await game.join(jitter(1)), await game.join(jitter(2))];
    const states = watch(bots[0], () => bots[0].hero.fsm.CurrentStateID);
    await Promise.all(
      bots.map((bot, i) => bot.play(romp(bot, 680, 860, i + 1), () => bot.session.input.sentCount > 360)),
    );
    await expectAgreement(bots);

    expect(states.size).toBe(4);
    expect(bots[0].session.room.clock.rtt()).toBeGreaterThanOrEqual(ROUND_TRIP);
    expect(bots.map(({ session }) => session.corrections)).toEqual([0, 0]);
  });

  it('is never corrected on the lift, up and down, standing or jumping, though commands come late', async () => {
    const [stander, jumper] = await Promise.all([game.join(jitter(3)), game.join(jitter(4))]);
    await Promise.all(
      [stander, jumper].map(async (bot) => {
        await crossTo(bot, LIFT.x + 12);
        const plan = bot === jumper ? romp(bot, LIFT.x - 15, LIFT.x + 15, 5) : () => ({});
        const wasLate = watch(bot, () => isCarriedLate(game.heroOf(bot)));
        do {
          await bot.play(plan, () => bot.isOnLift && liftY(bot.hero.tick) < LIFT.top + 20);
          await bot.play(plan, () => bot.isOnLift && liftY(bot.hero.tick) > LIFT.bottom - 20);
        } while (!wasLate.has(true));
        await bot.answered();
      }),
    );
    expect([stander.session.corrections, jumper.session.corrections]).toEqual([0, 0]);
  });

  it('predicts a fall from the world, and the return to the start', async () => {
    const bot = await game.join(jitter(6));
    await bot.play(
      () => ({ x: FULL_STICK, run: true }),
      () => bot.position.y > 600,
    );
    await until(() => bot.position.y < 500);
    await expectAgreement([bot]);
    expect(bot.session.corrections).toBe(0);
  });

  it('is corrected, once, by a blow that only the server knows of', async () => {
    const bot = await game.join();
    await bot.answered();
    const { x } = bot.position;
    game.heroOf(bot).fsm.Launch({ x: 400, y: -300 });
    await until(() => bot.position.x > x + 10);
    await expectAgreement([bot]);
    expect(bot.session.corrections).toBe(1);
  });

  it('draws another rider on the lift as it draws the lift', async () => {
    const [rider, watcher] = await Promise.all([game.join(), game.join()]);
    await crossTo(rider, LIFT.x + 12);
    const { session } = watcher;
    await until(() => watcher.sees(rider).riding && watcher.sees(rider).y < 400);
    const heights = watch(watcher, () => liftY(session.pose.tick) - session.placeOf(watcher.sees(rider)).y);
    await until(() => watcher.sees(rider).y < 200);

    const standing = (LIFT.height + rider.hero.controller.height) / 2;
    const median = [...heights].sort((a, b) => a - b)[heights.size >> 1];
    expect(median).toBeCloseTo(standing, 0);
  });

  it('pushes the crate, which comes to rest in one place for all', async () => {
    const bots = await Promise.all([game.join(jitter(7)), game.join(jitter(8))]);
    const { crate } = game.room.state;
    await pushCrate(bots[0]);
    await expectAgreement(bots);
    for (const { session } of bots)
      await until(() => Math.hypot(session.pose.crateX - crate.x, session.pose.crateY - crate.y) < 0.01);
  });

  it('gives each coin to one of two who reach it, and grows it again', async () => {
    const bots = await Promise.all([game.join(), game.join()]);
    const sparkles = bots.map((bot) => effectsOf(bot, 'coin'));
    const taken = watch(
      bots[0],
      () => [...COINS.keys()].filter((coin) => !bots[0].session.showsCoin(coin)).length,
    );
    // There are two on the hill.
    await Promise.all(bots.map((bot) => bot.walkTo(885)));
    await expectAgreement(bots);

    const scores = bots.map(({ session }) => session.player.score);
    expect(scores[0] + scores[1]).toBe(2);
    expect(Math.max(...taken)).toBe(2);
    sparkles.forEach(({ length }, i) => expect(length).toBeGreaterThanOrEqual(scores[i]));
    await until(() => [...COINS.keys()].every((coin) => bots[0].session.showsCoin(coin)));
  });

  it('raises dust once at a jump and once at its landing, however often those steps are run', async () => {
    const bot = await game.join();
    await bot.answered();
    const dust = effectsOf(bot, 'dust');
    await bot.play(
      () => ({ pressesJump: bot.hero.controller.AcquiringGround(), holdsJump: true }),
      () => bot.position.y < 350,
    );
    await expectAgreement([bot]);
    expect(dust).toHaveLength(2);
  });
});
