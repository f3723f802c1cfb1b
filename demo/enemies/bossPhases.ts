import { ledgeAhead, StateMachine, wallAhead } from 'matter-character';
import type { Blow } from '../combat/Fighter.js';
import type { Boss } from './Boss.js';

const SWIPE: Blow = { reach: 86, arc: 2.6, windUp: 0.6 };
const CHARGE: Blow = { reach: 40, arc: 2.6, windUp: 0.8, isRush: true };
const SLAM: Blow = { reach: 62, windUp: 0 };
const QUAKE: Blow = { reach: 220, windUp: 0.9, isLow: true };
const EMBER: Blow = { reach: 30, windUp: 0.7 };
const WHIRL: Blow = { reach: 58, windUp: 0.7 };

const ROAR_SECONDS = 0.8;
const REST_SECONDS = 1.2;
/** Enough to stop in, from a charge. */
const BRAKING_DISTANCE = 32;

/** Phase one: swipes at a foe that is near, and charges at one that keeps away. */
export function createBrawl(boss: Boss): StateMachine<'Stalk' | 'Swipe' | 'Charge' | 'Rest'> {
  const { fighter, controller } = boss;
  const isNear = (): boolean => fighter.Sees(boss.foe, { range: SWIPE.reach, coneAngle: SWIPE.arc });
  const isBlocked = (): boolean =>
    !fighter.isWindingUp && (wallAhead(controller) || ledgeAhead(controller, BRAKING_DISTANCE));

  function charge(): void {
    if (fighter.isWindingUp) return;
    boss.Move(controller.GetForward().x, true);
    fighter.Sustain(CHARGE);
  }

  // prettier-ignore
  return StateMachine.Create<'Stalk' | 'Swipe' | 'Charge' | 'Rest'>('brawl')
    .Build('Stalk').OnStay(() => boss.Approach()).SwitchWhen(isNear, 'Swipe').SwitchAfter(1.5, 'Charge').Complete()
    .Build('Swipe').OnEnter(() => fighter.Swing(SWIPE)).SwitchAfter(SWIPE.windUp + 0.3, 'Rest').Complete()
    .Build('Charge').OnEnter(() => fighter.Swing(CHARGE)).OnStay(charge).SwitchWhen(isBlocked, 'Rest').Complete()
    .Build('Rest').SwitchAfter(REST_SECONDS, 'Stalk').Complete();
}

/** Phase two: leaps on to the foe, and then shakes the ground. */
export function createStomp(boss: Boss): StateMachine<'Roar' | 'Leap' | 'Quake' | 'Rest'> {
  const { fighter, controller, input } = boss;
  const hasLanded = ({ fsm }: { fsm: { timeInState: number } }): boolean =>
    fsm.timeInState > 0.2 && controller.AcquiringGround();

  function quake(): void {
    fighter.Strike(SLAM);
    fighter.Swing(QUAKE);
  }

  // prettier-ignore
  return StateMachine.Create<'Roar' | 'Leap' | 'Quake' | 'Rest'>('stomp')
    .Build('Roar').SwitchAfter(ROAR_SECONDS, 'Leap').Complete()
    .Build('Leap')
      .OnEnter(() => input.Set('Jump', true))
      .OnStay(({ fsm }) => fsm.timeInState < 0.6 && boss.Approach(true))
      .OnExit(() => input.Set('Jump', false))
      .SwitchWhen(hasLanded, 'Quake')
      .Complete()
    .Build('Quake').OnEnter(quake).SwitchAfter(QUAKE.windUp + 0.3, 'Rest').Complete()
    .Build('Rest').SwitchAfter(REST_SECONDS, 'Leap').Complete();
}

/** Phase three: calls three embers down on the foe, and then whirls after it. */
export function createFury(boss: Boss): StateMachine<'Roar' | 'Embers' | 'Whirl' | 'Rest'> {
  const { fighter, controller } = boss;

  function callEmber(): void {
    const { position } = boss.foe.controller;
    const isReady = controller.time > (fighter.swing?.landsAt ?? 0) + 0.15;
    boss.Face(position);
    if (isReady) fighter.Swing(EMBER, position);
  }

  function whirl(): void {
    if (fighter.isWindingUp) return;
    boss.Approach();
    fighter.Sustain(WHIRL);
  }

  // prettier-ignore
  return StateMachine.Create<'Roar' | 'Embers' | 'Whirl' | 'Rest'>('fury')
    .Build('Roar').SwitchAfter(ROAR_SECONDS, 'Embers').Complete()
    .Build('Embers').OnStay(callEmber).SwitchAfter(2.55, 'Whirl').Complete()
    .Build('Whirl').OnEnter(() => fighter.Swing(WHIRL)).OnStay(whirl).SwitchAfter(2.5, 'Rest').Complete()
    .Build('Rest').SwitchAfter(REST_SECONDS, 'Embers').Complete();
}
