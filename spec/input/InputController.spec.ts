import { InputController } from 'matter-character';
import { getEventListeners } from 'node:events';
import { platformer } from '../replay/games.js';
import { countPresses, usePage } from './page.js';

const page = usePage();

describe('bindings', () => {
  it("adds a game's own action, on a key and a button", () => {
    const input = page.input({ actions: { Dash: { keys: ['KeyX'], buttons: [2] } } });
    page.tap('KeyX');
    page.plugIn().buttons[2].pressed = true;
    expect([input.GetKey('Dash'), countPresses(input, 'Dash'), countPresses(input)]).toEqual([true, 2, 0]);
  });

  it('rebinds the keys of an action and keeps its buttons, for that input alone', () => {
    const input = page.input();
    input.Rebind('Jump', { keys: ['KeyZ'] });
    expect(page.down('Space').defaultPrevented).toBe(false);
    page.tap('KeyZ');
    expect(countPresses(input)).toBe(1);
    input.GetBinding('Jump').keys.push('KeyQ');
    expect(input.GetBinding('Jump')).toEqual({ keys: ['KeyZ'], buttons: [0] });
    expect(page.input().GetBinding('Jump').keys).toEqual(['Space']);
  });

  it('lets go of the old key at a rebind, and does not take the new one for a press', () => {
    const input = page.input();
    page.down('KeyD');
    page.down('KeyZ');
    input.Rebind('Right', { keys: ['KeyL'] });
    input.Rebind('Jump', { keys: ['KeyZ'] });
    expect([input.GetKey('inputV').x, countPresses(input)]).toEqual([0, 0]);
  });
});

describe('two players', () => {
  it('each have their own keys', () => {
    const one = page.input({ actions: { Right: { keys: ['KeyD'] } } });
    const two = page.input({ actions: { Right: { keys: ['ArrowRight'] }, Jump: { keys: ['Enter'] } } });
    page.down('KeyD');
    page.tap('Enter');
    expect([one.GetKey('inputV').x, countPresses(one)]).toEqual([1, 0]);
    expect([two.GetKey('inputV').x, countPresses(two)]).toEqual([0, 1]);
  });

  it("each keep their own pad when the other's is unplugged", () => {
    const players = [0, 1, false].map((gamepad) => page.input({ gamepad, keyboard: gamepad === false }));
    page.plugIn(0);
    page.plugIn(1).buttons[0].pressed = true;
    page.pads[0] = null;
    page.down('ShiftLeft');
    expect(players.map((input) => input.GetKey('Jump'))).toEqual([false, true, false]);
    expect(players.map((input) => input.GetKey('Run'))).toEqual([false, false, true]);
  });
});

describe('an InputController', () => {
  it('hears presses only on its target, and releases anywhere', () => {
    const target = new EventTarget();
    const input = page.input({ target });
    page.down('Space');
    expect(input.GetKey('Jump')).toBe(false);
    target.dispatchEvent(Object.assign(new Event('keydown'), { code: 'Space' }));
    expect(input.GetKey('Jump')).toBe(true);
    page.up('Space');
    expect(input.GetKey('Jump')).toBe(false);
  });

  it('gives a character one jump, not a burst, for taps made while the game was stopped', () => {
    const game = platformer(page.input());
    const entered = [];
    for (let step = 0; step < 30; step++) game.tick(1 / 60);
    game.fsm.OnTransition((_, to) => entered.push(to));
    for (let tap = 0; tap < 200; tap++) page.tap('Space');
    for (let step = 0; step < 300; step++) game.tick(1 / 60);
    expect(entered).toEqual(['CharacterJump', 'CharacterFall', 'CharacterIdle']);
  });

  it('restores waiting presses, while held keys follow the hands', () => {
    const input = page.input();
    page.down('Space');
    const snapshot = input.Save();
    page.up('Space');
    input.ClearPresses();
    page.down('ShiftLeft');
    input.Restore(snapshot);
    expect([countPresses(input), countPresses(input, 'Run')]).toEqual([1, 0]);
    expect([input.GetKey('Jump'), input.GetKey('Run')]).toEqual([false, true]);
  });

  it('leaves no listener or frame request once destroyed, and says so if used', () => {
    const types = [
      'keydown',
      'keyup',
      'pointerdown',
      'blur',
      'contextmenu',
      'gamepadconnected',
      'visibilitychange',
    ];
    const listeners = () =>
      types.flatMap((type) => [window, document].flatMap((on) => getEventListeners(on, type)));
    const input = page.input();
    page.plugIn();
    expect([listeners().length, page.frames.size]).toEqual([types.length, 1]);
    input.Destroy();
    expect([listeners().length, page.frames.size]).toEqual([0, 0]);
    for (const method of [
      'GetKey',
      'ConsumePress',
      'ClearPresses',
      'GetBinding',
      'Rebind',
      'Save',
      'Restore',
    ]) {
      expect(() => input[method]('Jump', {})).toThrow(/was destroyed/);
    }
  });

  it.each([
    [{ deadzone: 0.1 }, /"deadzone" is unknown.*deadZone/],
    [{ deadZone: 1 }, /deadZone must be from 0 to below 1/],
    [{ deadZone: NaN }, /deadZone must be/],
    [{ gamepad: -1 }, /gamepad must be "any", false, or the number of a slot/],
    [{ keyboard: 'wasd' }, /keyboard must be true or false/],
    [{ target: null }, /target must be an element or a window/],
    [{ actions: ['Dash'] }, /actions must be an object/],
    [{ actions: { jump: {} } }, /spelt "Jump"/],
    [{ actions: { Dash: { key: 'KeyX' } } }, /"key" is unknown in the binding of Dash/],
    [{ actions: { Dash: { keys: 'KeyX' } } }, /Dash.keys must be a list/],
    [{ actions: { Dash: { keys: ['x'] } } }, /KeyboardEvent.code.*but it is "x"/],
    [{ actions: { Dash: { keys: ['Shift'] } } }, /"ShiftLeft"/],
    [{ actions: { Dash: { buttons: [1.5] } } }, /Dash.buttons must be a whole number/],
  ])('refuses the options %j, and listens to nothing', (options, message) => {
    expect(() => new InputController(options)).toThrow(message);
    expect(getEventListeners(window, 'keydown')).toEqual([]);
  });

  it('refuses an unknown action or a bad rebind, and keeps its bindings', () => {
    const input = page.input();
    expect(() => input.GetKey('Dash')).toThrow(/"Dash".*Actions: Jump, Run/);
    expect(() => input.Rebind('Dash', { keys: ['KeyX'] })).toThrow(/one of Left, Right, Up, Down, Jump, Run/);
    expect(() => input.Rebind('Jump', { keys: ['KeyZ'], buttons: [NaN] })).toThrow(/Jump.buttons/);
    expect(input.GetBinding('Jump')).toEqual({ keys: ['Space'], buttons: [0] });
  });

  it('says what to use where there is no window', () => {
    delete globalThis.window;
    expect(() => new InputController()).toThrow(/no window.*VirtualInput/);
  });
});
