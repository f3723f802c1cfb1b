import {
  CharacterState,
  NestedState,
  restoreCharacter,
  saveCharacter,
  setKey,
  StateMachine,
} from 'matter-character';
import { addCrouch } from 'matter-character/moves';
import { hashOfIntegers } from '../../src/core/hash.js';
import { Dice } from '../soak/Dice.js';
import { level, play } from '../support/index.js';

const stateOf = ({ controller, fsm }) => [controller.Save(), fsm.Save()];
const standing = (options) => play(level().floor(), options).step();
const walking = (options) => standing(options).hold('right').step(7);

class Keeper extends CharacterState {
  kept;
  Reason() {}
  Act() {}
  OnSave() {
    return this.kept;
  }
  OnRestore(saved) {
    this.kept = saved;
  }
}

function keeping(kept) {
  const game = standing();
  game.keeper = Object.assign(new Keeper('Keeper'), { kept });
  game.fsm.AddState(game.keeper);
  return game;
}

function copyOf(kept) {
  const other = keeping('something else');
  restoreCharacter(other.fsm, saveCharacter(keeping(kept).fsm));
  return other.keeper.kept;
}

describe('a default character takes under 200 B', () => {
  const hills = Array.from({ length: 30 }, (_, i) => [i * 25.3 - 300, 15 * Math.sin(i / 2) - 15]);
  it.each([
    ['on a floor', (stage) => stage.floor(), {}],
    ['on tiles, up to a wall', (stage) => stage.tiles({ size: 32, from: -320, to: 96 }).wall({ x: 50 }), {}],
    ['on hills', (stage) => stage.terrain(hills), {}],
    ['from above', (stage) => stage, { view: 'top-down' }],
  ])('as it stands, walks and runs %s', (_, build, options) => {
    const game = play(build(level({ origin: { x: 1234.567, y: -765.4321 } })), { x: 0.1234567, ...options });
    const sizes = [];
    for (const x of [0, 0.71, -0.93, 1, 0]) {
      game.stick({ x, y: x / 7 }).input.Set('Run', x === 1);
      for (let i = 0; i < 20; i++) sizes.push(saveCharacter(game.step().fsm).length);
    }
    expect(Math.max(...sizes)).toBeLessThan(200);
  });
});

describe('restoreCharacter', () => {
  it.each([
    ['a Buffer', (bytes) => Buffer.from(bytes)],
    ['a view at an offset', (bytes) => Uint8Array.of(9, 9, 9, ...bytes, 9).subarray(3, -1)],
  ])('takes %s', (_, wrap) => {
    const [game, other] = [walking(), standing()];
    restoreCharacter(other.fsm, wrap(saveCharacter(game.fsm)));
    expect(stateOf(other)).toEqual(stateOf(game));
  });

  it('restores nested machines, with their waits and data', () => {
    const [game, other] = [0.03, 0.5].map((wait) => {
      const game = standing();
      // prettier-ignore
      const arm = StateMachine.Create()
        .Build('raise').SwitchAfter(() => wait, 'swing').Complete()
        .Build('swing', { hits: [] }).OnStay((s) => s.data.hits.push(s.fsm.time)).SwitchAfter(() => 9 * wait, 'raise').Complete();
      game.fsm.AddState(new NestedState('Fight', arm));
      return Object.assign(game, { arm });
    });
    game.fsm.Switch('Fight');
    restoreCharacter(other.fsm, saveCharacter(game.step(5).fsm));
    expect(other.arm.CurrentStateID).toBe('swing');
    expect(stateOf(other.step(5))).toEqual(stateOf(game.step(5)));
  });

  it.each([
    [
      'numbers',
      [0, -0, 31, 32, -1, 2 ** 35, -(2 ** 35) + 1, 2 ** 53, 0.1, -0.1, 0.5, 5e-324, 1e300, -Math.PI],
    ],
    ['other numbers', [NaN, NaN, Infinity, -Infinity, 2n ** 70n, -1n]],
    ['nothings', [undefined, null, false, { a: undefined }]],
    ['text', ['', 'é😀', '\ud800', 'é😀']],
    ['a long list', Array.from({ length: 300 }, (_, i) => i / 7)],
    [
      'collections',
      [new Map([[[1], new Set(['a', 2])]]), new Date(1e12), Float32Array.of(1, 2, 3).subarray(1)],
    ],
    ['a field called __proto__', JSON.parse('{ "__proto__": { "a": 1 } }')],
  ])("restores a state's own %s", (_, kept) => {
    expect(copyOf(kept)).toEqual(kept);
  });

  it('keeps an object that is held twice as one, even by itself', () => {
    const ring = { name: 'ring' };
    const [first, second] = copyOf([Object.assign(ring, { next: ring }), ring]);
    expect(second).toBe(first);
    expect(first.next).toBe(first);
  });
});

describe('saveCharacter refuses, and names, a state that holds', () => {
  const deep = Array.from({ length: 999 }).reduce((inner) => [inner], []);
  it.each([
    ['a function', { act() {} }],
    ['a symbol', Symbol('s')],
    ['an instance of Dice', [new Dice(1)]],
    ['an instance of Bag', new (class Bag extends Map {})()],
    ['data nested more than 200 deep', deep],
  ])('%s', (what, kept) => {
    expect(() => saveCharacter(keeping(kept).fsm)).toThrow(`the state "Keeper" holds ${what}`);
  });
});

describe('restoreCharacter changes nothing, and refuses', () => {
  const bytes = saveCharacter(walking().fsm);

  /** With a checksum that fits, so that the rest must be read. */
  function sealed(contents) {
    const whole = Uint8Array.from([...contents, 0, 0, 0, 0]);
    new DataView(whole.buffer).setInt32(contents.length, hashOfIntegers(contents));
    return whole;
  }

  function expectRefused(all, message, game = standing()) {
    const before = stateOf(game);
    for (const each of all) expect(() => restoreCharacter(game.fsm, each)).toThrow(message);
    expect(stateOf(game)).toEqual(before);
  }

  it('bytes that are cut short at any length, or too long', () => {
    const cuts = [...bytes.keys()].map((length) => bytes.subarray(0, length));
    const resealed = cuts.slice(1, -4).map(sealed);
    const long = [Uint8Array.of(...bytes, 0), sealed([...bytes.subarray(0, -4), 0])];
    expectRefused([...cuts, ...resealed, ...long], /cut short, too long or damaged/);
  });

  it('bytes with any one of them changed', () => {
    const changed = [...bytes.keys()].slice(1).map((i) => bytes.with(i, bytes[i] ^ (1 << (i % 8))));
    expectRefused(changed, /damaged/);
  });

  it('bytes that promise a huge or endless array', () => {
    // No changes to the machine's fields, and then its first value.
    const head = [...bytes.subarray(0, 5), 0];
    const [ARRAY, ARRAY_OF_ONE] = [43, 0x81];
    const tails = [[ARRAY, 255, 255, 255, 255, 127], new Array(20_000).fill(ARRAY_OF_ONE)];
    expectRefused(
      tails.map((tail) => sealed([...head, ...tail])),
      /damaged/,
    );
  });

  it('random bytes behind a true heading and checksum', () => {
    const dice = new Dice(1);
    const noise = () => Array.from({ length: dice.whole(0, 99) }, () => dice.whole(0, dice.pick([55, 255])));
    const all = Array.from({ length: 100 }, () => sealed([...bytes.subarray(0, 5), ...noise()]));
    expectRefused(all, /^Cannot restore a/);
  });

  it('bytes of another version', () => {
    expectRefused([bytes.with(0, bytes[0] + 1)], /of version \d+, .* same version/);
  });

  it('bytes of another kind of character', () => {
    const croucher = walking();
    addCrouch(croucher.fsm);
    const others = [croucher, walking({ width: 20 }), walking({ view: 'top-down' })];
    expectRefused(
      others.map(({ fsm }) => saveCharacter(fsm)),
      /another kind of character/,
    );
  });

  it('bytes that name a body which is not here', () => {
    const game = walking();
    setKey(game.level.last, 'deck');
    expectRefused([saveCharacter(game.fsm)], /has the key "deck"/);
  });

  it('what is not a Uint8Array', () => {
    expectRefused(
      [undefined, 'abc', [...bytes], bytes.buffer, Int8Array.from(bytes)],
      /must be a Uint8Array/,
    );
  });

  it('what is not a character', () => {
    expect(() => restoreCharacter(standing().controller, bytes)).toThrow(/must be a CharacterStateMachine/);
    expect(() => saveCharacter(new StateMachine())).toThrow(/must be a CharacterStateMachine/);
  });
});
