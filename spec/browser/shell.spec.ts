import { useDemo } from './support/Demo.js';

const open = useDemo();
const time = (game) => game.simulation.time;

it('goes from the title to play, pauses, and forgets what was pressed meanwhile', async () => {
  const demo = await open('');
  expect(await demo.page.textContent('#heading')).toBe('Ember');
  expect(await demo.page.isVisible('#stick')).toBe(false);
  await demo.page.keyboard.press('Enter');
  await demo.untilScreen('play');
  expect(await demo.page.isVisible('#card')).toBe(false);

  await demo.page.keyboard.press('KeyP');
  await demo.untilScreen('pause');
  const pausedAt = await demo.read(time);
  await demo.page.keyboard.press('Space');
  await demo.frames();
  expect(await demo.read(time)).toBe(pausedAt);

  await demo.page.keyboard.press('Escape');
  await demo.play(0.3);
  expect(await demo.seen()).toEqual(['CharacterIdle']);
});

it('respawns from the pit until the hearts are gone, then offers another game', async () => {
  const demo = await open('meadow');
  for (let hearts = 4; hearts >= 0; hearts--) {
    await demo.moveTo(1560, 100);
    await demo.until((game, hearts) => game.simulation.status.hearts === hearts, hearts);
    if (hearts > 0) expect((await demo.player()).x).toBe(60);
  }
  await demo.untilScreen('over');
  expect(await demo.page.textContent('#heading')).toBe('Game over');
  await demo.page.click('#go');
  await demo.untilScreen('play');
  expect(await demo.page.textContent('#hearts')).toBe('♥♥♥♥♥');
});

it('is won at the lantern', async () => {
  const demo = await open('meadow');
  await demo.moveTo(4360, -544);
  await demo.hold(['ArrowRight'], (game) => game.simulation.status.outcome);
  await demo.untilScreen('over');
  expect(await demo.page.textContent('#heading')).toBe('Well done!');
});

it('climbs the steep slope only with the slope limit switched off', async () => {
  const demo = await open('meadow');
  await demo.moveTo(2540, -24);
  await demo.page.keyboard.down('ArrowRight');
  await demo.play(1);
  expect((await demo.player()).y).toBeGreaterThan(-30);

  await demo.page.click('#settings-button');
  await demo.page.getByLabel('Slope limit').click();
  await demo.until((game) => game.simulation.player.controller.position.y < -200);
  await demo.page.getByLabel('Clamping').click();
  await demo.until((game) => !game.simulation.player.tuning.clamping);
});

it('draws the debug view over the scene', async () => {
  const demo = await open('meadow');
  await demo.page.click('#settings-button');
  await demo.read((game) => (game.loop.paused = true));
  await demo.page.addStyleTag({ content: '#goal { display: none }' });
  const player = () => demo.page.screenshot({ clip: { x: 190, y: 150, width: 80, height: 90 } });
  await demo.frames();
  const plain = await player();
  expect(plain.equals(await player())).toBe(true);
  await demo.page.getByLabel('Debug view').click();
  await demo.frames();
  expect(plain.equals(await player())).toBe(false);
  const capsuleIsDrawn = ({ stage, simulation }) =>
    stage.debugLines.containsPoint(simulation.player.controller.position);
  expect(await demo.read(capsuleIsDrawn)).toBe(true);
});

it('takes no burst of steps after a minute in a hidden tab', async () => {
  const demo = await open('meadow', {
    before: () => {
      // A hidden tab gets no frames, and then one with a much later time.
      const request = requestAnimationFrame;
      window.away = 0;
      window.requestAnimationFrame = (callback) => request((now) => callback(now + window.away));
    },
  });
  const steps = await demo.read(async (game) => {
    const drawn = () => new Promise((resolve) => game.drawn.On(resolve));
    await drawn();
    let count = 0;
    game.stepped.On(() => count++);
    window.away = 60_000;
    await drawn();
    return count;
  });
  expect(steps).toBe(1);
});

it('fills the window at its pixel ratio, and follows a resize', async () => {
  const demo = await open('meadow', { viewport: { width: 320, height: 200 }, deviceScaleFactor: 2 });
  const canvas = () =>
    demo.page.$eval('canvas', ({ width, height, clientWidth, clientHeight }) => {
      return [clientWidth, clientHeight, width, height];
    });
  expect(await canvas()).toEqual([320, 200, 640, 400]);
  await demo.page.setViewportSize({ width: 240, height: 400 });
  await demo.frames();
  expect(await canvas()).toEqual([240, 400, 480, 800]);
});

it('gives each scene in the menu a URL, and goes back with the browser', async () => {
  const demo = await open('meadow');
  const showing = (game, title) => game.scene.title === title && game.flow.CurrentStateID === 'play';
  await demo.page.click('#menu-button');
  await demo.page.getByRole('link', { name: 'Planets' }).click();
  await demo.until(showing, 'Planets');
  expect(demo.page.url()).toMatch(/\/games\/ember\/#planets$/);
  await demo.page.goBack();
  await demo.until(showing, 'Sunset Meadow');
  await demo.play(0.2);
});

it('shows the title for a URL that names no scene', async () => {
  const demo = await open('constructor');
  expect(await demo.page.textContent('#heading')).toBe('Ember');
});
