// Compiled but never run: each line that expects an error proves that a type has not decayed to `any`.
import {
  CharacterStateMachine,
  InputController,
  MergedInput,
  ReplayPlayer,
  ReplayRecorder,
} from 'matter-character';
import { VirtualInput, type InputSource, type SuperCharacterController } from 'matter-character';
import type { FSMSystem } from 'matter-character/fsm';

declare const controller: SuperCharacterController;

const keys = new InputController({
  actions: { Dash: { keys: ['KeyX'], buttons: [2] }, Jump: { keys: ['KeyZ'] } },
});
const touch = new VirtualInput({ actions: ['Dash'] });
const recorder = new ReplayRecorder(new MergedInput(keys, touch, new VirtualInput()));

export const named: InputController<'Dash'> = keys;
export const sources: InputSource<'Dash'>[] = [
  keys,
  touch,
  recorder,
  new ReplayPlayer('', { actions: ['Dash'] }),
];
export const machine: FSMSystem = new CharacterStateMachine(controller, recorder);
export const x: number = keys.GetKey('inputV').x;
export const held: boolean = recorder.GetKey('Dash') && recorder.ConsumePress('Dash');
keys.Rebind('Left', { keys: ['KeyQ'] });

// @ts-expect-error: a misspelt action
keys.GetKey('Dsah');
// @ts-expect-error: a misspelt action, through two wrappers
recorder.ConsumePress('Dsah');
// @ts-expect-error: an action that was not added
new InputController().GetKey('Dash');
// @ts-expect-error: an action is held or not
touch.Set('Dash', { x: 1, y: 0 });
// @ts-expect-error: the body has Matter's type
export const body: string = controller.body;
