import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { B, freeze, PHONE, plugInPad, step, thumbsOn } from './support/hands.js';
import { InspectorPanel } from './support/InspectorPanel.js';
import { useUnpaintedDemo } from './support/unpainted.js';

const open = useUnpaintedDemo();

async function openAt(column, row, options?) {
  const demo = await open('cave', options);
  await freeze(demo);
  await demo.moveTo((column + 0.5) * 32, row * 32 - 24);
  await step(demo, 5);
  return demo;
}

/** The player's state and its picture's clip, after that many steps. */
async function after(demo, steps) {
  await step(demo, steps);
  await demo.frames(2);
  return demo.read(({ simulation, stage }) => [
    simulation.player.fsm.CurrentStateID,
    stage.view.world.children.findLast(({ animator }) => animator).animator.currentClip,
  ]);
}

it('by keyboard: leaps for the rope, swings, and lands on the far side', async () => {
  const demo = await openAt(91, 12);
  const { keyboard } = demo.page;
  await keyboard.down('ArrowLeft');
  await step(demo, 5);
  await keyboard.down('Space');
  expect(await after(demo, 62)).toEqual(['Swing', 'swing']);
  for (const steps of [20, 60]) {
    await keyboard.up('Space');
    await keyboard.down('Space');
    await step(demo, steps);
  }
  expect(await after(demo, 20)).toEqual(['CharacterWalk', 'walk']);
  expect((await demo.player()).x).toBeLessThan(75 * 32);
});

it('by pad: lifts the crate and throws it at the bell', async () => {
  const demo = await openAt(67, 12, { before: plugInPad });
  const set = (x, isGrabbing) =>
    demo.page.evaluate(`pad.axes = [${x}, 0]; pad.buttons[${B}].pressed = ${isGrabbing}`);
  await set(0, true);
  expect(await after(demo, 2)).toEqual(['CharacterIdle', 'lift']);
  await set(-1, false);
  expect(await after(demo, 30)).toEqual(['CharacterWalk', 'carry']);
  await set(-1, true);
  await step(demo, 80);
  expect(await demo.read(({ simulation }) => simulation.door.fsm.CurrentStateID)).toBe('open');
});

it('by touch: crawls, dives, climbs and grabs', async () => {
  const demo = await openAt(21, 44, { viewport: { width: 360, height: 640 }, ...PHONE });
  const { centreOf, touch } = await thumbsOn(demo);
  const stick = await centreOf('#stick', 1);
  async function tilt(x, y) {
    await touch('touchMove', { ...stick, x: stick.x + x * 40, y: stick.y - y * 40 });
    await demo.frames(2);
  }
  await touch('touchStart', stick);
  await tilt(1, -1);
  expect(await after(demo, 60)).toEqual(['Crouch', 'crawl']);
  expect((await demo.player()).x).toBeGreaterThan(24 * 32);
  await demo.moveTo(59 * 32, 34 * 32);
  expect(await after(demo, 20)).toEqual(['Swim', 'swim']);
  await demo.moveTo(103.5 * 32, 22 * 32 - 24);
  await tilt(0, 1);
  expect(await after(demo, 30)).toEqual(['Ladder', 'climb']);
  await touch('touchEnd');
  await demo.moveTo(67.5 * 32, 12 * 32 - 24);
  await demo.page.tap('#touch-Grab');
  expect(await after(demo, 5)).toEqual(['CharacterIdle', 'lift']);
});

it('opens a replay of the first edition, and says why it goes astray', async () => {
  const demo = await open('cave', { viewport: { width: 480, height: 560 } });
  await freeze(demo);
  await demo.page.keyboard.press('KeyI');
  const panel = new InspectorPanel(demo.page);
  await panel.root.waitFor();
  await panel.loadReplay(readFileSync(join(__dirname, '../demo/replays/meadow.replay'), 'utf8'));
  await demo.until(({ run }) => run.replay?.step === 0);
  const noticeAfter = async (steps) => (await after(demo, steps), demo.page.textContent('#notice'));
  expect(await noticeAfter(80)).toBe('');
  expect(await noticeAfter(64)).toBe('This replay is of an older version, whose moves differ.');
});
