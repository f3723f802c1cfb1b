import { useDemo } from './support/Demo.js';
import { thumbsOn } from './support/hands.js';

const open = useDemo();
const ALL_FOUR = ['CharacterIdle', 'CharacterWalk', 'CharacterJump', 'CharacterFall'];
const passes = (game, x) => game.simulation.player.controller.position.x > x;

/** A Gamepad API with nothing plugged in, until a spec sets `window.pad`. */
function scriptGamepads() {
  navigator.getGamepads = () => [null, null, window.pad ?? null, null];
}

function setPad(demo, { x = 0, pressed = [] }) {
  const buttons = Array.from({ length: 17 }, (_, index) => {
    return { pressed: pressed.includes(index), value: Number(pressed.includes(index)) };
  });
  const pad = { id: 'Scripted', index: 2, connected: true, mapping: 'standard', axes: [x, 0, 0, 0], buttons };
  return demo.page.evaluate((pad) => (window.pad = pad), pad);
}

describe('the keyboard', () => {
  it('plays through all four states and the Dash, and the HUD shows them', async () => {
    const demo = await open('meadow');
    await demo.hold(['ArrowRight'], passes, 100);
    await demo.untilState('CharacterIdle');
    await demo.page.keyboard.press('Space');
    await demo.untilSeen('CharacterFall');
    await demo.untilState('CharacterIdle');
    expect(await demo.seen()).toEqual(expect.arrayContaining(ALL_FOUR));
    expect(await demo.page.textContent('#state')).toBe('Idle');
    expect(await demo.page.textContent('#transitions')).toContain('Jump → Fall');

    const { x } = await demo.player();
    await demo.page.keyboard.press('KeyX');
    await demo.untilSeen('Dash');
    await demo.untilState('CharacterIdle');
    expect((await demo.player()).x).toBeGreaterThan(x + 100);
  });

  it('does not scroll the page on Space or the arrows', async () => {
    const demo = await open('meadow');
    await demo.page.addStyleTag({ content: 'html { overflow: auto; height: 5000px }' });
    for (const key of ['Space', 'ArrowDown']) await demo.page.keyboard.press(key);
    await demo.play(0.5);
    expect(await demo.page.evaluate('scrollY')).toBe(0);

    // The page can scroll: a key that the game does not use does it.
    await demo.page.keyboard.press('PageDown');
    await demo.until(() => scrollY > 0);
  });

  it('leaves the game alone while a tuning field is typed in, and takes the value', async () => {
    const demo = await open('meadow');
    await demo.page.click('#settings-button');
    await demo.page.getByRole('button', { name: 'Tuning' }).click();
    const field = demo.page.locator('#tuning input').first();
    await field.click();
    const { x } = await demo.player();
    await demo.page.keyboard.type('wasd xpr');
    await demo.page.keyboard.down('ArrowLeft');
    await demo.play(0.3);
    await demo.page.keyboard.up('ArrowLeft');
    expect(await field.inputValue()).toContain('wasd xpr');
    expect(await demo.seen()).toEqual(['CharacterIdle']);
    expect((await demo.player()).x).toBe(x);

    await field.fill('123');
    await field.press('Enter');
    expect(await demo.read((game) => game.simulation.player.tuning.walkSpeed)).toBe(123);
    await demo.page.mouse.click(40, 220);
    await demo.hold(['KeyD'], passes, x + 10);
  });

  it('lets go of held keys when the window loses focus', async () => {
    const demo = await open('meadow');
    await demo.page.keyboard.down('ArrowRight');
    await demo.untilState('CharacterWalk');
    await demo.page.evaluate(() => dispatchEvent(new Event('blur')));
    await demo.untilState('CharacterIdle');
    expect(await demo.read((game) => game.input.GetKey('inputV').x)).toBe(0);
  });

  it('still works where getGamepads throws', async () => {
    const demo = await open('meadow', {
      before: () => {
        navigator.getGamepads = () => {
          throw new DOMException('Blocked by the permissions policy', 'SecurityError');
        };
      },
    });
    await demo.hold(['KeyD'], passes, 100);
    expect(await demo.seen()).toContain('CharacterWalk');
  });
});

describe('a gamepad', () => {
  it('plugged in late, starts the game and plays through all four states; unplugged, lets go', async () => {
    const demo = await open('', { before: scriptGamepads });
    await setPad(demo, { x: 0.08 });
    await demo.play(0.3);
    expect(await demo.seen()).toEqual(['CharacterIdle']);

    await setPad(demo, { x: 0.6 });
    await demo.untilScreen('play');
    await demo.untilSeen('CharacterWalk');
    await setPad(demo, { x: 0.6, pressed: [0] });
    await demo.untilSeen('CharacterFall');
    await demo.page.evaluate('pad = null');
    await demo.untilState('CharacterIdle');
    expect(await demo.seen()).toEqual(expect.arrayContaining(ALL_FOUR));

    await setPad(demo, { pressed: [9] });
    await demo.untilScreen('pause');
  });
});

describe('a touch screen', () => {
  it('walks and jumps with two thumbs at once', async () => {
    const demo = await open('meadow', {
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
    });
    const { centreOf, touch } = await thumbsOn(demo);

    const stick = await centreOf('#stick', 1);
    const tilted = { ...stick, x: stick.x + 45 };
    await touch('touchStart', stick);
    await touch('touchMove', tilted);
    await demo.until(passes, 100);
    await touch('touchStart', tilted, await centreOf('#touch-Jump', 2));
    await demo.untilSeen('CharacterJump');
    expect(await demo.read((game) => game.input.GetKey('inputV').x)).toBeCloseTo(1);
    await touch('touchEnd');
    await demo.untilState('CharacterIdle');
    expect(await demo.read((game) => game.input.GetKey('Jump'))).toBe(false);
  });
});
