import { FSMSystem, StateMachine, toMermaid, validate } from 'matter-character/fsm';

const single = (id: string, name?: string) => StateMachine.Create(name).Build(id).Complete();
const lines = (machine) => toMermaid(machine).split('\n');

it('draws transitions, guards, timers, any-state, missing targets and parallel machines', () => {
  const isTired = () => false;
  // prettier-ignore
  const fsm = StateMachine.Create()
    .Build('alive').Nest([single('idle'), single('idle')]).AddTransition('hit', 'hurt').SwitchWhen(isTired, 'lost').Complete()
    .Build('hurt').SwitchAfter(2, 'alive').Complete();
  fsm.anyState.SwitchWhen(() => false, 'hurt', { label: 'on spikes' });
  expect(lines(fsm)).toEqual([
    'stateDiagram-v2',
    '  state "alive" as s0 {',
    '    state "idle" as s0_0_0',
    '    [*] --> s0_0_0',
    '    --',
    '    state "idle" as s0_1_0',
    '    [*] --> s0_1_0',
    '  }',
    '  state "hurt" as s1',
    '  state "any state" as s2',
    '  state "lost" as s3',
    '  [*] --> s0',
    '  s0 --> s1 : hit',
    '  s0 --> s3 : isTired',
    '  s1 --> s0 : after 2 s',
    '  s2 --> s1 : on spikes',
  ]);
});

it.each([
  ['say "hi"', 'say #34;hi#34;'],
  ['a --> b\n}', 'a #45;#45;#62; b#10;#125;'],
  ['<b>&#35;', '#60;b#62;#38;#35;35#59;'],
  ['%% note: *x*', '#37;#37; note#58; #42;x#42;'],
  ['direction LR', 'direction#32;LR'],
  ['巡逻 é 🙂', '巡逻 é #128578;'],
  ['', '#32;'],
])('writes %j as text', (name, label) => {
  const fsm = StateMachine.Create().Build(name).AddTransition(name, name).Complete();
  expect(lines(fsm).slice(1)).toEqual([`  state "${label}" as s0`, '  [*] --> s0', `  s0 --> s0 : ${label}`]);
});

it('lists missing targets and unreachable states, in nested machines too', () => {
  // prettier-ignore
  const fsm = StateMachine.Create('boss')
    .Build('a').Nest(single('x', 'arm').Build('y').Complete()).SwitchAfter(1, 'gone').Complete()
    .Build('b').AddTransition('on', 'c').Complete()
    .Build('c').AddTransition('back', 'b').Complete()
    .Build('dead').Nest(new FSMSystem('ghost')).Complete();
  fsm.anyState.AddTransition('die', 'dead');
  expect(validate(fsm)).toEqual([
    '"a" in "boss" leads to missing "gone".',
    '"y" in "arm" is unreachable.',
    '"b" in "boss" is unreachable.',
    '"c" in "boss" is unreachable.',
    '"ghost" is empty.',
  ]);
});

it('finds nothing wrong with a sound machine, and does not start it', () => {
  const enter = jest.fn();
  const fsm = StateMachine.Create()
    .Build('a')
    .OnEnter(enter)
    .SwitchAfter(1, 'b')
    .Complete()
    .Build('b')
    .Complete();
  toMermaid(fsm);
  expect(validate(fsm)).toEqual([]);
  expect(enter).not.toHaveBeenCalled();
});
