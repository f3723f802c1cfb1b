import { ReplayPlayer } from 'matter-character';
import { InspectorPanel } from './support/InspectorPanel.js';
import { createPlatformer } from './support/plainGames.js';
import { usePlainPage } from './support/plainPage.js';

const open = usePlainPage();

/** The game of the manual. It has no loop: `run` offers it steps, and gives the number that it took. */
async function inspectPlatformer(options = {}) {
  const page = await open((options) => {
    window.keyboard = new InputController();
    function start(input) {
      window.game = window.createPlatformer(input);
      window.inspector?.Unmount();
      window.inspector = mountInspector(game.fsm, {
        tick: game.tick,
        parts: [game.level],
        replay: { input, state: game.state, load: start, setup: 'platform' },
        ...options,
      });
    }
    start(new ReplayRecorder(keyboard));
  }, options);
  const run = (steps) =>
    page.evaluate((length) => Array.from({ length }).filter(() => inspector.Update(1 / 60)).length, steps);
  const state = () => page.evaluate(() => game.state());
  async function runAndJump() {
    await page.keyboard.down('ArrowRight');
    await run(20);
    await page.keyboard.down('Space');
    await run(70);
    for (const key of ['ArrowRight', 'Space']) await page.keyboard.up(key);
    await run(30);
  }
  return { page, panel: new InspectorPanel(page), run, state, runAndJump };
}

describe('time', () => {
  it('pauses, takes single steps, and slows down by taking fewer', async () => {
    const { page, panel, run } = await inspectPlatformer();
    await panel.button('Pause').click();
    expect(await run(10)).toBe(0);
    await panel.button('Step forward').click();
    expect(await page.evaluate(() => game.controller.time)).toBeCloseTo(1 / 60, 9);
    await panel.button('¼×').click();
    await panel.button('Play').click();
    expect(await run(40)).toBe(10);
    expect(await page.evaluate(() => game.controller.time)).toBeCloseTo(11 / 60, 9);
  });

  it('stops at the step in which a listener pauses it, and plots speed and height', async () => {
    const { page, panel, run } = await inspectPlatformer();
    await run(5);
    await page.evaluate(() => game.fsm.OnTransition((_, to) => (inspector.paused = to === 'CharacterFall')));
    await page.keyboard.down('Space');
    expect(await run(100)).toBeLessThan(25);
    expect(await panel.named()).toEqual(['CharacterFall']);
    const [speed, height] = (await panel.texts('figcaption b')).map(parseFloat);
    expect(speed).toBeLessThan(60);
    expect(Math.abs(height - 96)).toBeLessThan(2);
    const [curve] = await panel.read('.height .curve', (paths) => paths.map((path) => path.getBBox().height));
    expect(curve).toBe(1000);
  });

  it('scrubs the game back and forth exactly, and plays on from there', async () => {
    const { panel, run, state, runAndJump } = await inspectPlatformer();
    await run(20);
    const early = await state();
    await run(10);
    const later = await state();
    await runAndJump();
    const end = await state();

    await panel.scrubTo(20);
    expect(await state()).toEqual(early);
    await panel.scrubTo(150);
    expect(await state()).toEqual(end);
    await panel.root.getByText('CharacterWalk → CharacterJump').click();
    expect((await state())[2]).toBe('CharacterJump');

    await panel.scrubTo(20);
    await panel.button('Play').click();
    await run(10);
    expect(await state()).toEqual(later);
    expect(await panel.timeline()).toEqual([]);
    expect(await panel.slider.getAttribute('max')).toBe('30');
  });

  it('rewinds the controller of every character that it shows', async () => {
    const page = await open(() => {
      window.games = [0, 1].map(() => window.createPlatformer(new VirtualInput()));
      window.inspector = mountInspector(
        games.map((game) => game.fsm),
        { tick: (dt) => games.forEach((game) => game.tick(dt)), parts: games.map((game) => game.level) },
      );
    });
    const stepAndRead = () =>
      page.evaluate(() => [inspector.Update(1 / 60), games.map((game) => game.state())][1]);
    const early = await stepAndRead();
    expect(await stepAndRead()).not.toEqual(early);
    await new InspectorPanel(page).button('Step back').click();
    expect(await stepAndRead()).toEqual(early);
  });

  it('forgets a press made while it was paused, with no recorder too', async () => {
    const page = await open(() => {
      window.game = window.createPlatformer(new InputController());
      window.inspector = mountInspector(game.fsm, { tick: game.tick });
      inspector.paused = true;
    });
    const playOneStep = () =>
      page.evaluate(() => {
        inspector.paused = false;
        inspector.Update(1 / 60);
        return game.fsm.CurrentStateID;
      });
    await page.keyboard.press('Space');
    expect(await playOneStep()).toBe('CharacterIdle');
    await page.keyboard.press('Space');
    expect(await playOneStep()).toBe('CharacterJump');
  });

  it('keeps ten seconds and 200 transitions, however long it runs', async () => {
    const { page, panel, run } = await inspectPlatformer();
    await run(1500);
    await page.evaluate(() => Array.from({ length: 500 }, () => game.fsm.Switch('CharacterIdle')));
    expect(await panel.timeline()).toHaveLength(200);
    await panel.scrubTo(0);
    expect(await page.evaluate(() => game.controller.time)).toBeCloseTo(15, 6);
  });

  it('scrubs to the nearest snapshot if they are spaced out, and back to the present', async () => {
    const { page, panel, run } = await inspectPlatformer({ saveEvery: 30 });
    const step = () => page.evaluate(() => Math.round(game.controller.time * 60));
    await run(100);
    await panel.scrubTo(50);
    expect(await step()).toBe(30);
    await panel.scrubTo(100);
    expect(await step()).toBe(100);
  });

  it('says so while a coroutine refuses Save, and scrubs past those steps', async () => {
    const { page, panel, run } = await inspectPlatformer();
    await run(10);
    await page.evaluate(() => {
      game.fsm.StartCoroutine(function* () {
        yield WaitForSeconds(0.5);
      });
    });
    expect(await run(10)).toBe(10);
    expect(await panel.notice()).toMatch(/cannot be returned to.*coroutine/);
    await run(40);
    expect(await panel.notice()).toBe('');
    await panel.scrubTo(25);
    expect(await panel.slider.inputValue()).toBe('10');
    expect(await panel.notice()).toContain('coroutine');
  });

  it('says so if a Restore is refused, and leaves the game as it was', async () => {
    const { page, panel, run, state } = await inspectPlatformer();
    await run(10);
    await page.evaluate(() => game.fsm.AddState(new NestedState('Added', [])));
    await run(10);
    const before = await state();
    await panel.scrubTo(5);
    expect(await panel.notice()).toContain('Cannot restore');
    expect(await state()).toEqual(before);
  });

  it('lets the game go on once it is closed', async () => {
    const { panel, run } = await inspectPlatformer();
    await panel.button('Pause').click();
    await panel.button('Close').click();
    expect(await panel.root.count()).toBe(0);
    expect(await run(5)).toBe(5);
  });
});

describe('the world', () => {
  async function inspectQuarry(keeper?) {
    const page = await open((keeper) => {
      const input = new VirtualInput();
      input.Set('inputV', { x: 1, y: 0 });
      window.game = createQuarry(input);
      const parts = keeper && [createStoneKeepers(game)[keeper]];
      window.inspector = mountInspector(game.fsm, { tick: game.tick, parts });
    }, keeper);
    const run = (length) =>
      page.evaluate(
        (length) => Array.from({ length }, () => (inspector.Update(1 / 60), game.state())),
        length,
      );
    const state = () => page.evaluate(() => game.state());
    return { page, panel: new InspectorPanel(page), run, state };
  }

  it.each([
    ['with no parts', undefined],
    ['beside a part that puts bodies back too', 'same'],
  ])('rewinds crates, ropes and spawns exactly, %s', async (_, keeper) => {
    const { panel, run, state } = await inspectQuarry(keeper);
    const states = await run(120);
    for (const step of [30, 110, 5, 65]) {
      await panel.scrubTo(step);
      expect(await state()).toEqual(states[step - 1]);
    }
    expect(await panel.notice()).toBe('');
    await panel.button('Play').click();
    expect(await run(55)).toEqual(states.slice(65));
  });

  it('keeps the bodies that a part makes anew, and no doubles of them', async () => {
    const { page, panel, run } = await inspectQuarry('anew');
    const readStones = () => page.evaluate(() => game.listStones().map(({ position }) => position));
    await run(30);
    const early = await readStones();
    await run(90);
    await panel.scrubTo(30);
    expect(await readStones()).toEqual(early);
  });

  it('keeps a character that a part makes anew, and no double of it', async () => {
    const page = await open(() => {
      window.game = createQuarry(new VirtualInput());
      window.guest = createGuest(game.controller.engine);
      window.inspector = mountInspector(game.fsm, { tick: game.tick, parts: [guest] });
      for (let i = 0; i < 20; i++) {
        if (i === 10) guest.leave();
        inspector.Update(1 / 60);
      }
    });
    const read = () => page.evaluate(() => [guest.controller.destroyed, guest.countCharacters()]);
    await new InspectorPanel(page).scrubTo(5);
    expect(await read()).toEqual([false, 2]);
  });

  it('keeps what was added between mounting and the first step', async () => {
    const { page, panel, run, state } = await inspectQuarry();
    await page.evaluate(() => game.addStone({ x: -50, y: 0 }));
    const start = await state();
    await run(10);
    await panel.scrubTo(0);
    expect(await state()).toEqual(start);
  });

  it('brings back a character that was destroyed', async () => {
    const { page, panel, run } = await inspectQuarry();
    const states = await run(20);
    await page.evaluate(() => {
      game.controller.Destroy();
      game.fsm.Update = () => {};
    });
    await run(5);
    await panel.scrubTo(10);
    await page.evaluate(() => delete game.fsm.Update);
    await panel.button('Play').click();
    expect(await run(10)).toEqual(states.slice(10));
    expect(await panel.notice()).toBe('');
  });
});

describe('the keyboard', () => {
  it('works the panel without driving the game, until Escape', async () => {
    const { page, panel, run, state, runAndJump } = await inspectPlatformer();
    await runAndJump();
    await panel.notice();
    const focused = () => panel.root.locator(':focus').getAttribute('aria-label');
    const head = () => panel.notice().then(() => panel.slider.inputValue());
    for (let presses = 0; presses < 6; presses++) await page.keyboard.press('Tab');
    expect(await focused()).toBe('History');

    const heads = [];
    for (const key of ['ArrowLeft', ',', '.', 'Home', ']', ']', '[', 'End']) {
      await page.keyboard.press(key);
      heads.push(Number(await head()));
    }
    expect(heads).toEqual([119, 118, 119, 0, 1, 21, 1, 120]);

    for (const key of ['Tab', 'Tab', 'Space']) await page.keyboard.press(key);
    await page.keyboard.down('KeyD');
    expect(await run(5)).toBe(5);
    expect((await state())[2]).toBe('CharacterIdle');
    await page.keyboard.press('p');
    expect(await run(5)).toBe(0);

    for (const key of ['p', 'Escape', 'Space']) await page.keyboard.press(key);
    await run(1);
    expect((await state())[2]).toBe('CharacterJump');
  });

  it('stays with the game when a button is clicked, and no key sticks when it does not', async () => {
    const { page, panel, state } = await inspectPlatformer();
    await page.keyboard.down('ArrowRight');
    await panel.button('Step forward').click();
    expect((await state())[2]).toBe('CharacterWalk');
    await panel.slider.focus();
    await page.keyboard.up('ArrowRight');
    expect(await page.evaluate(() => keyboard.GetKey('inputV').x)).toBe(0);
  });
});

describe('replays', () => {
  it('saves the run as it stands after a rewind, and Node ends in the same state, bit for bit', async () => {
    const { panel, state, runAndJump } = await inspectPlatformer();
    await runAndJump();
    await panel.scrubTo(40);
    await panel.button('Play').click();
    await runAndJump();

    const replay = new ReplayPlayer(await panel.saveReplay());
    const game = createPlatformer(replay);
    replay.Play(game.tick, game.state);
    expect([replay.length, replay.setup]).toEqual([160, 'platform']);
    expect(game.controller.position.x).toBeGreaterThan(400);
    expect(game.state()).toEqual(await state());
  });

  it('loads one, plays it to its end, and rewinds within it', async () => {
    const { panel, run, state, runAndJump } = await inspectPlatformer();
    await runAndJump();
    const end = await state();
    await panel.loadReplay(await panel.saveReplay());
    await panel.untilNotice('Playing a replay');
    expect(await run(500)).toBe(120);
    await panel.scrubTo(30);
    await panel.button('Play').click();
    expect(await run(500)).toBe(90);
    expect(await panel.notice()).toBe('Replay ended after 120 steps, as recorded.');
    expect(await state()).toEqual(end);
  });

  it('names the first step that differs, and plays a file that has no checksums', async () => {
    const { page, panel, run, runAndJump } = await inspectPlatformer();
    await runAndJump();
    const file = await panel.saveReplay();
    await panel.loadReplay(file);
    await panel.untilNotice('Playing a replay');
    await page.evaluate(() => (game.fsm.tuning.jumpHeight = 50));
    await run(500);
    expect(await panel.notice()).toContain('differs from the recording from step 20');

    await panel.loadReplay(JSON.stringify({ ...JSON.parse(file), checksums: '' }));
    await panel.untilNotice('Playing a replay');
    await run(500);
    expect(await panel.notice()).toBe('Replay ended after 120 steps.');
  });

  it('says why it refuses a file, and the game goes on', async () => {
    const { panel, run, state } = await inspectPlatformer();
    await run(10);
    const before = await state();
    await panel.loadReplay((await panel.saveReplay()).slice(0, 80));
    await panel.untilNotice('Cannot load the replay');
    expect(await state()).toEqual(before);
    expect(await run(5)).toBe(5);
  });
});
