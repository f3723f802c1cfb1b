import { ldtkProject, ROOM, tiledMap, TILESET } from '../demo/support/maps.js';
import { useDemo } from './support/Demo.js';
import { drag, useDisk } from './support/files.js';
import { A, B, DOWN, PHONE, plugInPad, push, RIGHT, START } from './support/hands.js';
import { useUnpaintedDemo } from './support/unpainted.js';

const save = useDisk();
const drop = (demo, texts) => drag(demo, save(texts));
const playing = (game, title) =>
  game.scene.title === title && game.flow.CurrentStateID === 'play' && game.simulation.time > 0;
const message = ({ page }) => page.locator('#map-message:visible').textContent();
const focused = ({ page }) => page.evaluate('document.activeElement.id');

/** It is the last item of the menu. */
async function reachOffer(demo, press, down, right) {
  for (const control of [down, down, down, down, right, right, right, right]) {
    if ((await focused(demo)) !== 'map-offer') await press(control);
  }
}

async function choose(demo, press, paths) {
  const chooser = demo.page.waitForEvent('filechooser');
  // Playwright takes a round trip to start catching choosers, and a key press would overtake it.
  await demo.frames(1);
  await press();
  await (await chooser).setFiles(paths);
}

describe('taking files', () => {
  const open = useUnpaintedDemo();

  it('plays a map that is dropped on the title, and fetches the loaders only then', async () => {
    const demo = await open('');
    const hasLoaders = () =>
      demo.page.evaluate(async () => {
        const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
        const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
        return texts.some((text) => text.includes('intGridCsv'));
      });
    expect([await demo.page.textContent('#map-offer'), await hasLoaders()]).toEqual([
      expect.stringMatching(/Drop your Tiled or LDtk map/),
      false,
    ]);

    const files = save({ 'cave.tmj': tiledMap(ROOM) });
    await drag(demo, files, ['dragEnter', 'dragOver']);
    await demo.page.waitForSelector('#map-banner');
    await drag(demo, files, ['drop']);
    await demo.until(playing, 'cave.tmj');
    await demo.hold(['ArrowRight'], (game) => game.simulation.player.controller.position.x > 60);
    expect([await demo.page.isVisible('#map-banner'), await hasLoaders()]).toEqual([false, true]);
  });

  it('finds the maps deep in a crowded folder, and lets the keys choose', async () => {
    const demo = await open('garden');
    const art = Array.from({ length: 150 }, (_, index) => [`game/maps/${index}.png`, '\x89PNG']);
    const project = Object.entries(ldtkProject(ROOM, ['One', '<b>Two'])).map(([path, text]) => [
      `game/${path}`,
      text,
    ]);
    await drop(demo, {
      ...Object.fromEntries([...art, ...project]),
      'game/maps/cave.tmj': tiledMap(ROOM, { source: '../sets/tiles.tsx' }),
      'game/sets/tiles.tsx': TILESET,
      'game/node_modules/example/map.tmx': '',
      'game/maps/._cave.tmj': '',
    });
    expect(await message(demo)).toMatch(/2 maps/);
    expect(await demo.page.locator('#map-list button').allTextContents()).toEqual([
      'game/maps/cave.tmj',
      'game/world.ldtk',
    ]);
    for (const key of ['ArrowDown', 'Space']) await demo.page.keyboard.press(key);
    await demo.until(playing, 'world.ldtk');

    await demo.page.click('#map-button');
    await demo.page.getByRole('button', { name: '<b>Two' }).click();
    await demo.until((game) => game.simulation.engine.world.bodies.length === 2);

    await demo.page.click('#map-button');
    await demo.page.getByRole('button', { name: 'cave.tmj' }).click();
    await demo.until(playing, 'cave.tmj');
    await demo.hold(['Space'], ({ simulation }) => simulation.player.controller.position.y < 30);
    expect(await demo.page.isVisible('#maps')).toBe(false);
  });

  it('names a missing file as text, leaves the game as it was, and plays once the file comes', async () => {
    const demo = await open('meadow');
    await demo.read((game) => void (window.before = game.simulation));
    await drop(demo, { '<i>cave.tmj': tiledMap(ROOM, { source: '<b>tiles.tsx' }) });
    expect(await message(demo)).toBe('<i>cave.tmj needs <b>tiles.tsx. Drop it as well, or the whole folder.');
    const time = await demo.read((game) => game.simulation.time);
    await demo.frames();
    expect(await demo.read((game) => game.simulation.time)).toBe(time);

    await demo.page.keyboard.press('Escape');
    await demo.play(0.2);
    expect(await demo.read((game) => game.simulation === window.before)).toBe(true);
    await drop(demo, { '<b>tiles.tsx': TILESET });
    await demo.until(playing, '<i>cave.tmj');
    expect(await demo.page.textContent('#scene-title')).toBe('<i>cave.tmj');
  });

  it('shows what the loader refuses over the pause card, and takes the mended map', async () => {
    const demo = await open('meadow');
    await demo.page.click('#menu-button');
    await drop(demo, { 'cave.tmj': tiledMap(ROOM).replace('orthogonal', 'isometric') });
    expect(await message(demo)).toMatch(/cave\.tmj.*isometric/);
    await demo.page.keyboard.press('Escape');
    await demo.frames();
    expect(await demo.read((game) => game.flow.CurrentStateID)).toBe('pause');
    await drop(demo, { 'cave.tmj': tiledMap(ROOM) });
    await demo.until(playing, 'cave.tmj');
  });

  it('lets the layers be ticked where nothing is solid', async () => {
    const demo = await open('meadow');
    await drop(demo, { 'cave.tmj': tiledMap(['    ', '    ', 'gggg', 'oooo'], { names: { o: '<u>Rock' } }) });
    expect(await message(demo)).toMatch(/Tick the layers/);
    await demo.page.getByLabel('<u>Rock').check();
    await demo.page.click('#map-play');
    await demo.until(playing, 'cave.tmj');
    expect((await demo.player()).y).toBeCloseTo(3 * 16 - 12, 0);
  });

  it('picks files by keyboard alone', async () => {
    const demo = await open('');
    await reachOffer(demo, (key) => demo.page.keyboard.press(key), 'ArrowDown', 'ArrowRight');
    await demo.page.keyboard.press('Enter');
    const files = save({ 'cave.tmj': tiledMap(ROOM, { source: 'sets/tiles.tsx' }), 'tiles.tsx': TILESET });
    await choose(demo, () => demo.page.keyboard.press('Enter'), files);
    await demo.until(playing, 'cave.tmj');
  });

  it('picks a folder by touch', async () => {
    const demo = await open('', { viewport: { width: 360, height: 640 }, ...PHONE });
    await demo.page.tap('#map-offer');
    const [folder] = save({ 'a/cave.tmj': tiledMap(ROOM), 'a/.git/old.tmj': '' });
    await choose(demo, () => demo.page.tap('#map-folder'), folder);
    await demo.until(playing, 'cave.tmj');
    expect(await demo.page.isVisible('#touch-Dash')).toBe(true);
  });

  it('is opened and closed by a pad', async () => {
    const demo = await open('meadow', { before: plugInPad });
    await push(demo, START);
    await reachOffer(demo, (button) => push(demo, button), DOWN, RIGHT);
    await push(demo, A);
    expect(await focused(demo)).toBe('map-files');
    await push(demo, B);
    expect([await focused(demo), await demo.page.isVisible('#card')]).toEqual(['map-offer', true]);
  });

  it('offers a sample at #map, which the browser’s Back returns to', async () => {
    const demo = await open('meadow');
    await demo.page.evaluate('location.hash = "map"');
    await demo.page.click('#map-sample');
    await demo.until(playing, 'sample.tmx');
    expect(await demo.page.locator('#legend li').count()).toBe(6);
    await demo.page.click('#menu-button');
    await demo.page.getByRole('link', { name: 'Planets' }).click();
    await demo.until(playing, 'Planets');
    expect(await demo.page.isVisible('#legend')).toBe(false);
    await demo.page.goBack();
    await demo.until(playing, 'sample.tmx');
  });

  it('shows and takes the tuning in the map’s own pixels', async () => {
    const demo = await open('meadow', { viewport: { width: 900, height: 600 } });
    await drop(demo, { 'cave.tmj': tiledMap(ROOM, { tile: 128 }) });
    await demo.until(playing, 'cave.tmj');
    await demo.page.click('#tuning-button');
    const box = demo.page.getByLabel('walkSpeed', { exact: true });
    expect(await box.inputValue()).toBe('960');
    await box.fill('1000');
    await box.press('Enter');
    await demo.until((game) => game.simulation.player.tuning.walkSpeed === 1000);
    expect(await demo.read((game) => game.settings)).toEqual({ walkSpeed: 250 });
  });
});

describe('drawing', () => {
  const open = useDemo();

  it('gives each kind a colour of its own, also at the far end of a 1,000 × 200 map', async () => {
    const rows = Array.from({ length: 200 }, (_, row) => (row % 4 === 3 ? '##- ' : ' H~ ').repeat(250));
    const demo = await open('meadow');
    await drop(demo, { 'big.tmj': tiledMap(rows) });
    await demo.until(playing, 'big.tmj');
    await demo.moveTo(992.5 * 16, 99 * 16 - 12);
    await demo.read((game) => game.stage.Cut());
    await demo.frames();

    const colours = await demo.read(
      (game, cells) =>
        new Promise((resolve) => {
          // The canvas can be read only in the frame that paints it.
          requestAnimationFrame(() => {
            const brush = new OffscreenCanvas(480, 320).getContext('2d');
            brush.drawImage(document.querySelector('canvas'), 0, 0);
            const points = cells.map(([x, y]) => game.stage.view.world.toGlobal({ x: x * 16, y: y * 16 }));
            resolve(points.map(({ x, y }) => brush.getImageData(x, y, 1, 1).data.join()));
          });
        }),
      [
        [996.5, 99.5],
        [998.5, 99.5],
        [997.5, 97.7],
        [998.5, 97.5],
        [999.5, 97.5],
      ],
    );
    expect(new Set(colours).size).toBe(5);
    const drawn = await demo.read(({ stage }) => stage.view.world.children[0].children[1].width);
    expect(drawn).toBeLessThan(100 * 16);
  });
});
