import { CharacterStateMachine, VirtualInput, type SuperCharacterController } from 'matter-character';
import { addCrouch, addDash, addLedgeGrab, type MoveID } from 'matter-character/moves';

declare const controller: SuperCharacterController;
const input = new VirtualInput({ actions: ['Dash'] });

const plain = new CharacterStateMachine(controller, input);
addDash(plain).Refill();
addCrouch(plain).enabled = addLedgeGrab(plain).climbing;

const own = new CharacterStateMachine<MoveID | 'Hurt', 'Hit'>(controller, input);
addCrouch(own, { speedScale: 0 });
own.Switch('Crouch');
// @ts-expect-error There is no such option.
addDash(own, { sped: 1 });
