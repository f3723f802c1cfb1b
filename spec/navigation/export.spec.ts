import Matter from 'matter-js';
import { setSurface } from 'matter-character';
import { addCrouch, addDash, addLadders } from 'matter-character/moves';
import { NavMesh } from 'matter-character/navigation';
import { block } from './Scene.js';
import { answersOf, engineWith, sampleLevel } from './sampleLevel.js';

const withKeysReversed = (text) =>
  JSON.stringify(JSON.parse(text), (_, value) =>
    value?.constructor.name === 'Object' ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );

describe.each(['side', 'top-down'])('in %s view', (view) => {
  const options = { view, width: 20, tuning: { jumpHeight: 110, turnSpeed: Infinity } };
  const baked = NavMesh.Bake(engineWith(sampleLevel()), options);
  const text = baked.Export();
  const importing =
    (given, rest, bodies = sampleLevel()) =>
    () =>
      NavMesh.Import(engineWith(bodies), given, rest);

  it('an imported mesh answers as the baked one does, whatever the order of the bodies', () => {
    const imported = importing(text, undefined, sampleLevel().reverse())();
    expect(answersOf(imported)).toEqual(answersOf(baked));
    expect(imported.Export()).toBe(text);
  });

  it('an imported mesh follows later changes', () => {
    const engine = engineWith(sampleLevel());
    const imported = NavMesh.Import(engine, text, options);
    Matter.Composite.add(engine.world, block(60, -70, 90, 0));
    expect(answersOf(imported)).toEqual(answersOf(NavMesh.Bake(engine, options)));
    expect(answersOf(imported)).not.toEqual(answersOf(baked));
  });

  it.each([
    ['a byte order mark and a last newline', `\ufeff${text}\r\n`],
    ['indents and CRLF', JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')],
    ['its keys in another order', withKeysReversed(text)],
  ])('a file with %s imports the same', (_, saved) => expect(importing(saved)().Export()).toBe(text));

  it.each([
    ['cut short', text.slice(0, -20), /damaged/],
    ['empty', '', /damaged/],
    ['with a digit changed', text.replace(/\d(?=\D*$)/, (digit) => (+digit + 1) % 10), /damaged/],
    ['with an option changed', text.replace('"jumpHeight":110', '"jumpHeight":300'), /damaged/],
    ['of a newer version', text.replace('"version":1', '"version":2'), /version 2, which is newer/],
    ['of something else', '{"tiles":[]}', /not a mesh/],
    ['that is an error page', '<!doctype html><title>404', /begins "<!doctype html>/],
    ['that is null', 'null', /not a mesh/],
    ['that has been parsed', JSON.parse(text), /text must be the string/],
  ])('a text %s is refused', (_, given, reason) => expect(importing(given)).toThrow(reason));

  it.each([
    ['a body more', (bodies) => bodies.push(block(60, -70, 90, 0))],
    ['a body less', (bodies) => bodies.shift()],
    ['a body moved', ([first]) => Matter.Body.translate(first, { x: 1, y: 0 })],
    ['another cost', ([first]) => setSurface(first, { cost: 2 })],
  ])('a level with %s is refused', (_, change) => {
    const bodies = sampleLevel();
    change(bodies);
    expect(importing(text, undefined, bodies)).toThrow(/another level/);
  });

  it('crates, coins and ignored bodies are no part of the level', () => {
    const lift = block(0, -300, 50, -290);
    const extras = [lift, block(0, -50, 9, -40, { isSensor: true }), Matter.Bodies.circle(50, -50, 9)];
    const mesh = importing(text, { ignore: (body) => body === lift }, [...sampleLevel(), ...extras])();
    expect(answersOf(mesh)).toEqual(answersOf(baked));
  });

  it('options that differ from the bake are refused', () => {
    expect(importing(text, { width: 30 })).toThrow(/baked with width 20, and the options say 30/);
    expect(importing(text, { widht: 20 })).toThrow(/widht/);
  });

  it('an engine that is left out is named as the fault', () => {
    expect(() => NavMesh.Import(text)).toThrow(/engine must be a Matter engine/);
  });

  it('a bake in steps gives the same mesh, and takes in what changed meanwhile', () => {
    const [first, ...rest] = sampleLevel();
    const stray = block(60, -70, 90, 0);
    const engine = engineWith([stray, ...rest]);
    const steps = NavMesh.BakeInSteps(engine, options);
    let step = steps.next();
    Matter.Composite.remove(engine.world, stray);
    Matter.Composite.add(engine.world, first);
    let count = 1;
    for (; !step.done; count++) step = steps.next();
    expect(count).toBeGreaterThan(10);
    expect(step.value.Export()).toBe(text);
  });

  it('a bake in steps refuses bad options at once', () => {
    expect(() => NavMesh.BakeInSteps(engineWith([]), { view, run: 1 })).toThrow(/run must be/);
  });
});

describe('a mesh with moves', () => {
  const moves = (fsm) => [addLadders, addCrouch].forEach((add) => add(fsm));
  const text = NavMesh.Bake(engineWith(sampleLevel()), { moves }).Export();
  const importing = (options) => () => NavMesh.Import(engineWith(sampleLevel()), text, options);

  it('is imported with no link tried again', () => {
    const onTick = jest.fn();
    const mesh = importing({ moves: (fsm) => [moves(fsm), fsm.OnTick(onTick)] })();
    onTick.mockClear();
    expect(mesh.links.map(({ kind }) => kind)).toContain('ladder');
    expect(onTick).not.toHaveBeenCalled();
  });

  it('is imported with what was measured of them in another order', () => {
    const saved = NavMesh.Bake(engineWith([]), { moves: addDash }).Export();
    expect(NavMesh.Import(engineWith([]), withKeysReversed(saved), { moves: addDash }).Export()).toBe(saved);
  });

  it('is refused without them, or with others', () => {
    expect(importing()).toThrow(/baked with moves/);
    expect(importing({ moves: addLadders })).toThrow(/other moves/);
  });
});
