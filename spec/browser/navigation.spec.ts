import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clickAt, freeze, step } from './support/hands.js';
import { InspectorPanel } from './support/InspectorPanel.js';
import { useUnpaintedDemo } from './support/unpainted.js';

const open = useUnpaintedDemo();
const viewport = { width: 800, height: 560 };
const legendOf = ({ page }) => page.locator('#navigation-legend li:visible').allTextContents();

it('maze: a click on a pad takes the rabbit through to the other', async () => {
  const demo = await open('maze', { viewport });
  await freeze(demo);
  const [far, near] = await demo.read(({ simulation }) => simulation.teleporter.pads);
  await clickAt(demo, near);
  await step(demo, 180);
  expect(await demo.player()).toMatchObject({ x: expect.closeTo(far.x, -1), y: expect.closeTo(far.y, -1) });
  expect(await legendOf(demo)).toEqual(['walkable', 'cost × 3', 'custom']);
});

it("cave: the debug view has a legend of the companion's links, and draws more of them when asked", async () => {
  const demo = await open('cave', { viewport });
  await freeze(demo);
  expect(await legendOf(demo)).toEqual([]);
  await demo.read((game) => (game.debug = true));
  await demo.frames();
  expect(await legendOf(demo)).toEqual(
    expect.arrayContaining(['hazard', 'swim', 'ladder', 'dash', 'custom']),
  );

  const strokes = ({ stage }) => {
    const count = ({ visible, context, children }) =>
      visible ? children.reduce((sum, child) => sum + count(child), context?.instructions.length ?? 0) : 0;
    return count(stage.view.gizmos);
  };
  const few = await demo.read(strokes);
  await demo.page.check('#all-links');
  await demo.frames();
  expect(await demo.read(strokes)).toBeGreaterThan(few + 100);
});

it('plays older replays of the maze and the cave in those scenes as they were', async () => {
  const demo = await open('maze', { viewport });
  await freeze(demo);
  await demo.page.keyboard.press('KeyI');
  const panel = new InspectorPanel(demo.page);
  await panel.root.waitFor();
  async function play(scene) {
    await panel.loadReplay(readFileSync(join(__dirname, `../demo/replays/${scene}.replay`), 'utf8'));
    await demo.until(({ run }) => run.replay?.step === 0);
    await step(demo, await demo.read(({ run }) => run.replay.length));
  }
  await play('maze');
  expect(await demo.player()).toMatchObject({ x: expect.closeTo(608.7, 0), y: expect.closeTo(224, 0) });
  expect(await demo.read(({ simulation }) => 'teleporter' in simulation)).toBe(false);
  await play('cave');
  expect(await demo.read(({ run: { replay } }) => [replay.done, replay.firstDifference])).toEqual([
    true,
    undefined,
  ]);
});

describe('the keep, chosen from the title', () => {
  /** Workers get their orders only after `release()`. */
  function holdWorkers() {
    const released = new Promise((release) => (window.release = release));
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      released.then(() => postMessage.call(this, order));
    };
  }

  async function choose(before) {
    const demo = await open('', { viewport, before });
    await demo.page.click('a[href="#keep"]');
    return demo;
  }

  const isFollowing = ({ simulation }) => simulation.companion?.input.pathStatus === 'complete';

  it('waits for its mesh from a worker, while the title plays on', async () => {
    const demo = await choose(holdWorkers);
    const warnings = [];
    demo.page.on('console', (message) => message.text().includes('baked') && warnings.push(message.text()));
    await demo.play(0.1);
    expect(await demo.page.textContent('#map-banner')).toBe('Loading…');
    await demo.page.evaluate('release()');
    await demo.until(isFollowing);
    expect([await demo.page.textContent('#map-banner'), warnings]).toEqual(['', []]);
  });

  it('starts all the same in a browser that has no workers', async () => {
    const demo = await choose(() => delete window.Worker);
    await demo.until(isFollowing);
    expect(await demo.page.textContent('#scene-title')).toBe('Boar’s Keep');
  });
});
