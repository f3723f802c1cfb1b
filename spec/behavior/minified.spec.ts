import { buildSync } from 'esbuild';
import * as plain from 'matter-character/behavior';
import { StateMachine } from 'matter-character/fsm';
import { join } from 'node:path';

function minify(): typeof plain {
  const entryPoints = [join(__dirname, '../../src/behavior/index.ts')];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    globalName: 'behavior',
    write: false,
  });
  return new Function(`${outputFiles[0].text}; return behavior;`)();
}

const minified = minify();

describe('in a minified build', () => {
  it.each([
    ['Action', [() => true]],
    ['Conditional', [() => true]],
    ['Cooldown', [() => true, 1]],
    ['Inverter', [() => true]],
    ['Parallel', [[]]],
    ['ParallelSelector', [[]]],
    ['RandomSelector', [[]]],
    ['Repeater', [() => true]],
    ['Selector', [[]]],
    ['Sequence', [[]]],
    ['Wait', [1]],
  ])('%s keeps its name', (name, args) => {
    expect(new minified[name](...args).name).toBe(name);
  });

  it('a snapshot fits the same tree in a plain build', () => {
    const [release, debug] = [minified, plain].map(({ BehaviorTree, MachineTask, Sequence, Wait }) => {
      const machine = StateMachine.Create().Build('aim').Complete();
      return new BehaviorTree(new Sequence([new Wait(1), new MachineTask(machine)]));
    });
    release.Update(0.5);
    debug.Restore(release.Save());
    expect(debug.Save()).toEqual(release.Save());
  });
});
