// Compiled by types.spec.ts, never run.
import * as bt from 'matter-character/behavior';
import { StateMachine } from 'matter-character/fsm';

const blackboard = { hp: 1, sees: false };
type Board = typeof blackboard;
class Heal extends bt.Action<{ hp: number }> {}
class Cast extends bt.Action<{ mana: number }> {}
const machine = StateMachine.Create<'fight' | 'rest', 'done'>();
const pause = new bt.Wait(1);

const tree = new bt.BehaviorTree<Board>(
  new bt.Selector([
    new bt.Sequence([new bt.Conditional((board) => board.sees), new bt.Cooldown((board) => board.hp > 0, 2)]),
    new bt.Repeater(new bt.Inverter(new bt.Action({ OnStart: (board) => board.hp++ }))),
    new bt.MachineTask(machine, { success: 'rest' }),
    new Heal(),
    pause,
  ]),
  { blackboard },
);
new bt.BehaviorTree(new bt.Sequence([new bt.Wait(1), () => {}]));
machine.AddState(new bt.TreeState('fight', tree, { success: 'done' }));
machine.AddState(new bt.TreeState<'fight' | 'rest', 'done'>('fight', tree));

// @ts-expect-error A misspelt field, deep inside.
new bt.BehaviorTree<Board>(new bt.Selector([new bt.Conditional((board) => board.seas)]), { blackboard });
// @ts-expect-error A task that needs what the blackboard lacks.
new bt.BehaviorTree<Board>(new bt.Selector([new Cast()]), { blackboard });
// @ts-expect-error A missing blackboard.
new bt.BehaviorTree<Board>(new Heal());
// @ts-expect-error A misspelt state.
new bt.MachineTask(machine, { success: 'rset' });
// @ts-expect-error A misspelt state.
machine.AddState(new bt.TreeState('fihgt', tree));
// @ts-expect-error A misspelt transition.
machine.AddState(new bt.TreeState('fight', tree, { success: 'dnoe' }));
