import { recorder } from './recorder.js';

it.each(['leave a', 'enter b', 'listener'])('a transition asked for in "%s" waits its turn', (hook) => {
  const { machine, on, note, take } = recorder();
  const fsm = machine('a', 'b', 'c');
  on(hook, () => fsm.PerformTransition('to c'));
  fsm.OnTransition((_from, to) => hook === 'listener' && to === 'b' && fsm.PerformTransition('to c'));
  fsm.OnTransition((from, to) => note(`${from} → ${to}`));
  fsm.PerformTransition('to b');
  expect(take()).toEqual(['enter a', 'leave a', 'enter b', 'a → b', 'leave b', 'enter c', 'b → c']);
});

it('answers a request in a hook for the state that it will meet', () => {
  const { machine, on } = recorder();
  const fsm = machine('a', 'b', 'c');
  fsm.GetState('a').AddTransition('only in a', 'c');
  fsm.GetState('b').AddTransition('only in b', 'c');
  let answers;
  on('leave a', () => (answers = [fsm.PerformTransition('only in a'), fsm.PerformTransition('only in b')]));
  fsm.PerformTransition('to b');
  expect([answers, fsm.CurrentStateID]).toEqual([[false, true], 'c']);
});

it('runs requests in the order made', () => {
  const { machine, on, take } = recorder();
  const fsm = machine('a', 'b', 'c');
  on('enter b', () => {
    fsm.Switch2Next();
    fsm.Disable();
    fsm.Enable();
  });
  fsm.Switch('b');
  expect(take()).toEqual(['enter b', 'leave b', 'enter c', 'leave c', 'enter a']);
});

it('throws for an endless chain, names the cycle, and works on', () => {
  const { machine, on } = recorder();
  const fsm = machine('start', 'a', 'b', 'safe');
  on('enter start', () => fsm.PerformTransition('to a'));
  on('enter a', () => fsm.PerformTransition('to b'));
  on('enter b', () => fsm.PerformTransition('to a'));
  expect(() => fsm.Update(0)).toThrow(/: (a → b → a|b → a → b) is an endless cycle/);
  fsm.Switch('safe');
  expect(fsm.CurrentStateID).toBe('safe');
});

it('names the states whose hooks keep an outer machine going round', () => {
  const { machine, state, on } = recorder();
  const fsm = machine(state('a', [machine('x')]), state('b', [machine('y')]));
  on('enter x', (x) => x.fsm.PerformTransition('to b'));
  on('enter y', (y) => y.fsm.PerformTransition('to a'));
  expect(() => fsm.Enable()).toThrow(/x → y → x|y → x → y/);
});

it('allows a long chain that ends', () => {
  const { machine, on } = recorder();
  const fsm = machine('a');
  let entries = 0;
  on('enter a', () => ++entries < 500 && fsm.Switch('a'));
  fsm.Update(0);
  expect(entries).toBe(500);
});

it.each(['enter a', 'reason a', 'act a'])('refuses a tick from inside "%s"', (hook) => {
  const { machine, on } = recorder();
  const fsm = machine('a');
  on(hook, () => fsm.Update(1));
  expect(() => fsm.Update(0)).toThrow('Cannot tick "machine": it is running a hook');
  expect(fsm.time).toBe(0);
});
