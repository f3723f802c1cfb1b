import { InputController } from 'matter-character';

/** A pad with the standard mapping, at rest. */
export function standardPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  return { connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
}

/** The parts of a browser page that InputController uses, as globals for the length of each spec. */
export function usePage() {
  const page = {
    pads: [],
    frames: new Map(),
    inputs: [],

    input(options?) {
      page.inputs.push(new InputController(options));
      return page.inputs.at(-1);
    },

    /** Sends an event, as if from the element `from`, and returns it. */
    send(type, { from, ...fields } = {}) {
      const event = Object.assign(new Event(type, { cancelable: true }), fields);
      if (from) event.composedPath = () => [from];
      window.dispatchEvent(event);
      return event;
    },

    down: (code, fields = {}) => page.send('keydown', { code, ...fields }),
    up: (code, fields = {}) => page.send('keyup', { code, ...fields }),

    tap(code) {
      page.down(code);
      page.up(code);
    },

    plugIn(slot = 0) {
      page.pads[slot] = standardPad();
      page.send('gamepadconnected');
      return page.pads[slot];
    },

    drawFrame() {
      const callbacks = [...page.frames.values()];
      page.frames.clear();
      for (const callback of callbacks) callback();
    },

    setHidden(hidden) {
      document.hidden = hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };

  let lastFrame = 0;
  const createGlobals = () => ({
    window: new EventTarget(),
    document: new EventTarget(),
    navigator: { getGamepads: () => page.pads },
    requestAnimationFrame: (callback) => (page.frames.set(++lastFrame, callback), lastFrame),
    cancelAnimationFrame: (frame) => page.frames.delete(frame),
  });

  beforeEach(() => {
    page.pads = [null, null, null, null];
    for (const [name, value] of Object.entries(createGlobals())) {
      Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
    }
  });
  afterEach(() => {
    for (const input of page.inputs.splice(0)) input.Destroy();
    for (const name of Object.keys(createGlobals())) delete globalThis[name];
  });
  return page;
}

/** Consumes the presses of an action that are waiting, and counts them. */
export function countPresses(input, name = 'Jump') {
  let count = 0;
  while (input.ConsumePress(name)) count++;
  return count;
}
