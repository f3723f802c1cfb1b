import {
  A,
  B,
  DOWN,
  freeze,
  LEFT,
  PHONE,
  plugInPad,
  push,
  RIGHT,
  SELECT,
  START,
  step,
  UP,
} from './support/hands.js';
import { useUnpaintedDemo } from './support/unpainted.js';

const open = useUnpaintedDemo();
const showing = (game, title) => game.scene.title === title && game.flow.CurrentStateID === 'play';
const screenOf = (demo) => demo.read((game) => game.flow.CurrentStateID);
const choices = (demo) => demo.page.locator('#choices button').allTextContents();

/** The name of the control that is drawn highlighted. */
function highlight({ page }) {
  return page.evaluate(() => {
    const focused = document.activeElement;
    const isDrawn = getComputedStyle(focused).outlineStyle === 'solid';
    return isDrawn ? (focused.labels?.[0] ?? focused).textContent.trim() || focused.ariaLabel : undefined;
  });
}

async function win(demo) {
  await demo.read((game) => (game.simulation.status.outcome = 'won'));
  await demo.untilScreen('over');
}

describe('by pad alone', () => {
  it('chooses a scene from the title, pauses, resumes with no jump, and restarts', async () => {
    const demo = await open('', { before: plugInPad });
    expect(await highlight(demo)).toBe('Play');
    await push(demo, [0, 1]);
    const first = await highlight(demo);
    await push(demo, RIGHT);
    const chosen = await highlight(demo);
    expect(new Set(['Play', first, chosen, undefined]).size).toBe(4);
    await push(demo, A);
    await demo.until(showing, chosen);

    await push(demo, START);
    expect([await highlight(demo), await choices(demo)]).toEqual(['Resume', ['Resume', 'Restart']]);
    await push(demo, A);
    await demo.play(0.3);
    await push(demo, START, B);
    expect(await screenOf(demo)).toBe('play');
    expect(await demo.read(({ tape }) => tape.Export())).not.toContain('"presses"');

    await demo.read((game) => void (window.before = game.simulation));
    await push(demo, SELECT);
    expect(await demo.read((game) => game.simulation === window.before)).toBe(true);
    await push(demo, START, [1, 0], A);
    await demo.until((game) => game.simulation !== window.before && game.flow.CurrentStateID === 'play');
  });

  it('starts with no jump, and goes on to the next scene after a win', async () => {
    const demo = await open('', { before: plugInPad });
    await push(demo, A);
    await demo.play(0.3);
    expect([await screenOf(demo), await demo.seen()]).toEqual(['play', ['CharacterIdle']]);
    await win(demo);
    expect(await choices(demo)).toEqual(['Next scene', 'Restart', 'Resume']);
    await push(demo, A);
    await demo.until(showing, 'Boar’s Keep');
  });

  it('reaches the mute and the settings from the pause card', async () => {
    const demo = await open('meadow', { before: plugInPad });
    await push(demo, START, UP);
    expect(await highlight(demo)).toBe('Mute');
    await push(demo, RIGHT, A, RIGHT);
    expect(await highlight(demo)).toBe('Clamping');
    await push(demo, A);
    for (const [name, action] of [
      ['Tuning', A],
      ['walkSpeed slider', LEFT],
    ]) {
      for (let rows = 0; rows < 4 && (await highlight(demo)) !== name; rows++) await push(demo, DOWN);
      await push(demo, action);
    }
    expect(await demo.read((game) => game.settings)).toEqual({ clamping: false, walkSpeed: 228 });
  });

  it('does nothing while the window lacks the focus', async () => {
    const demo = await open('meadow', { before: plugInPad });
    await demo.page.evaluate(() => dispatchEvent(new Event('blur')));
    await push(demo, A, [1, 0], START);
    expect([await screenOf(demo), await demo.seen()]).toEqual(['play', ['CharacterIdle']]);
  });
});

describe('by keyboard alone', () => {
  it('opens the scene that Tab has reached', async () => {
    const demo = await open('');
    for (const key of ['Tab', 'Tab', 'Tab']) await demo.page.keyboard.press(key);
    expect(await highlight(demo)).toBe('Night Watch');
    await demo.page.keyboard.press('Enter');
    await demo.until(showing, 'Night Watch');
  });

  it.each([[{ width: 480, height: 320 }], [{ width: 320, height: 480 }]])(
    'reaches every scene by the arrows at %j',
    async (viewport) => {
      const demo = await open('', { viewport });
      const reached = await demo.page.evaluate(() => {
        const found = new Set([document.activeElement]);
        for (const control of found) {
          for (const code of control.matches('a')
            ? ['ArrowLeft', 'ArrowRight', 'ArrowDown']
            : ['ArrowDown']) {
            control.focus();
            control.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
            found.add(document.activeElement);
          }
        }
        return [...found].filter((control) => control.matches('a')).length;
      });
      expect(reached).toBe(11);
    },
  );

  it('starts by Space with no jump, takes no notice of R, and plays on after a win', async () => {
    const demo = await open('');
    for (const key of ['ArrowDown', 'ArrowUp', 'Space', 'KeyR']) await demo.page.keyboard.press(key);
    await demo.read((game) => void (window.before = game.simulation));
    await demo.play(0.3);
    expect([await screenOf(demo), await demo.seen()]).toEqual(['play', ['CharacterIdle']]);

    await win(demo);
    for (const key of ['ArrowRight', 'KeyD', 'Space']) await demo.page.keyboard.press(key);
    await demo.untilScreen('play');
    await demo.page.keyboard.press('Space');
    await demo.untilSeen('CharacterJump');
    await demo.page.keyboard.press('KeyP');
    await demo.untilScreen('pause');
    expect(await choices(demo)).toEqual(['Resume', 'Restart', 'Next scene']);
    expect(await demo.read((game) => game.simulation === window.before)).toBe(true);
  });

  it('makes no jump of a key that is still held, in the scene that reads held buttons', async () => {
    const demo = await open('rollback', { before: plugInPad });
    await freeze(demo);
    await push(demo, START);
    await demo.page.evaluate('pad.buttons[0].pressed = true');
    await demo.untilScreen('play');
    await step(demo, 10);
    expect((await demo.player()).state).toBe('CharacterIdle');
  });
});

it('by touch, works the menu with a second finger while the first is on the stick', async () => {
  const demo = await open('meadow', { viewport: { width: 360, height: 480 }, ...PHONE });
  const screen = await demo.page.context().newCDPSession(demo.page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingerOn = async (selector, id) => {
    const { x, y, width, height } = await demo.page.locator(selector).boundingBox();
    return { id, x: x + width * 0.8, y: y + height / 2 };
  };
  const thumb = await fingerOn('#stick', 1);
  async function tap(selector) {
    const finger = await fingerOn(selector, 2);
    await touch('touchStart', thumb, finger);
    await touch('touchEnd', finger);
  }

  await touch('touchStart', thumb);
  await tap('#menu-button');
  await demo.untilScreen('pause');
  await tap('#go');
  await demo.untilScreen('play');
  await tap('#menu-button');
  await tap('[href="#planets"]');
  await demo.until(showing, 'Planets');
  await touch('touchEnd');
  await demo.until((game) => game.input.GetKey('inputV').x === 0);

  await demo.page.tap('#mute');
  expect(await demo.page.getAttribute('#mute', 'aria-pressed')).toBe('true');
});
