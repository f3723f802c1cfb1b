// A pad and fingers for the demo's specs.

export const PHONE = { hasTouch: true, isMobile: true };
export const [A, B, SELECT, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 8, 9, 12, 13, 14, 15];

/** Give it as `before`. The pad has no mapping, which the demo must not mind. */
export function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { connected: true, mapping: '', axes: [0, 0], buttons };
  navigator.getGamepads = () => [window.pad];
}

/** Presses and releases each in turn: a button's number, or the stick's [x, y]. */
export async function push(demo, ...controls) {
  for (const control of controls) {
    for (const isDown of [true, false]) {
      await demo.page.evaluate(
        ([control, isDown]) => {
          if (Array.isArray(control)) window.pad.axes = isDown ? control : [0, 0];
          else window.pad.buttons[control].pressed = isDown;
        },
        [control, isDown],
      );
      await demo.frames(2);
    }
  }
}

/** `centreOf` gives a finger on an element, and `touch` sends an event with all the fingers that are down. */
export async function thumbsOn({ page }) {
  const screen = await page.context().newCDPSession(page);
  return {
    async centreOf(selector, id) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    },
    touch: (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints }),
  };
}

/** Runs steps while the loop is paused, so that a slow machine runs no more than these. */
export function step(demo, steps) {
  return demo.read((game, steps) => {
    for (let step = 0; step < steps; step++) game.loop.StepOnce();
  }, steps);
}

/** Stops the loop, and starts the scene afresh. */
export function freeze(demo) {
  return demo.read((game) => {
    game.loop.paused = true;
    game.Load(game.scene);
  });
}

/** Clicks a point of the world. */
export async function clickAt(demo, point) {
  await demo.frames();
  const [x, y] = await demo.read(({ stage }, point) => {
    const { x, y } = stage.view.world.toGlobal(point);
    return [x, y];
  }, point);
  await demo.page.mouse.click(x, y);
}

export function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
