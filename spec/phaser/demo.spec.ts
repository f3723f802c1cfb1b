import { describeInDemo } from './support/index.js';

/** Plays the demo by its keys. A condition is an expression of the hero's `x`, `y` and `state`, and of `scene`. */
function player(page) {
  async function until(condition) {
    const { isMet, ...hero } = await page.evaluate((condition) => {
      const read = () => ({ ...scene.hero.controller.position, state: scene.hero.fsm.CurrentStateID });
      const test = new Function('{ x, y, state }', `return ${condition}`);
      // Drawing in software is slow, so the scene is hidden meanwhile.
      scene.sys.setVisible(false);
      const isMet = display.run(12, () => test(read()));
      scene.sys.setVisible(true);
      return { isMet, ...read() };
    }, condition);
    if (!isMet) throw new Error(`Waited in vain for ${condition}, with the hero at ${JSON.stringify(hero)}.`);
  }
  async function hold(keys, condition) {
    for (const key of keys) await page.keyboard.down(key);
    await until(condition);
    for (const key of keys) await page.keyboard.up(key);
  }
  const land = () => until("state === 'CharacterIdle'");
  const jump = (...keys) => hold([...keys, 'Space'], "state === 'CharacterFall'");
  async function walkTo(goal) {
    const isRight = await page.evaluate(`scene.hero.controller.position.x < ${goal}`);
    await hold([isRight ? 'ArrowRight' : 'ArrowLeft'], isRight ? `x > ${goal - 12}` : `x < ${goal + 12}`);
    await land();
  }
  return { until, hold, land, jump, walkTo };
}

const FERRY_X = "scene.matter.world.getAllBodies().find(({ label }) => label === 'ferry').position.x";

describeInDemo((currentPage) => {
  it('the demo can be won by its keys, and played again', async () => {
    const page = currentPage();
    const { until, hold, land, jump, walkTo } = player(page);
    const score = () => page.evaluate('scene.score.text');

    await walkTo(176);
    for (let plank = 0; plank < 2; plank++) await jump().then(land);
    await walkTo(208);
    await jump().then(land);
    expect(await score()).toBe('Coins: 1 of 6');

    await walkTo(368);
    await until('Math.abs(scene.pet.sprite.x - x) < 60 && scene.pet.sprite.x > 320');
    await until(`${FERRY_X} < 434`);
    await walkTo(425);
    await until('x > 535');
    await jump().then(land);
    expect(await score()).toBe('Coins: 2 of 6');

    await until(`${FERRY_X} > 654`);
    await walkTo(850);
    await jump('ArrowRight');
    await walkTo(1072);
    await hold(['ArrowDown'], "state === 'Crouch' && scene.hero.sprite.anims.getName() === 'crouch'");
    await hold(['ArrowDown', 'ArrowRight'], 'x > 1190');
    await walkTo(1064);
    await hold(['ArrowUp'], "y < 200 && state === 'CharacterIdle'");
    await walkTo(1136);
    await jump().then(land);
    expect(await score()).toBe('Coins: 4 of 6');

    await walkTo(1235);
    await jump('ArrowRight');
    await hold(['ArrowRight', 'Space'], 'x > 1410');
    await land();
    await jump().then(land);
    expect(await score()).toBe('Coins: 5 of 6');

    // Into the spikes, and so back to the last flag.
    await hold(['ArrowRight'], 'x > 1480');
    await land();
    await walkTo(1328);
    await hold(['ArrowRight'], 'x > 1450');
    await hold(['ArrowRight'], 'x < 1350');
    await hold(['ArrowRight'], 'x > 1470');
    await jump('ArrowRight');
    await hold(['ArrowRight'], 'x > 1700');
    expect(await score()).toBe('You have them all! R plays again.');

    await page.keyboard.press('KeyR');
    await until('x === 96');
    expect(await score()).toBe('Coins: 0 of 6');
  });

  it('the demo pauses, and its inspector goes with a restart', async () => {
    const page = currentPage();
    const press = async (key) => {
      await page.keyboard.press(key);
      return page.evaluate(() => {
        display.run(2 / 60);
        return {
          paused: scene.scene.isPaused(),
          panels: document.querySelectorAll('body > :not(canvas)').length,
        };
      });
    };
    expect(await press('Escape')).toEqual({ paused: true, panels: 0 });
    expect(await press('Escape')).toEqual({ paused: false, panels: 0 });
    expect(await press('KeyI')).toEqual({ paused: false, panels: 1 });
    expect(await press('KeyR')).toEqual({ paused: false, panels: 0 });
  });
});
