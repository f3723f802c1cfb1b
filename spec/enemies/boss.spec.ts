import { Boss } from '../../demo/enemies/Boss.js';
import { Arena } from './support/Arena.js';
import { after, death, specifyTransitions, transitionsOf } from './support/transitions.js';

function asleep() {
  const yard = [
    [-700, 0, 1400, 40],
    [-720, -400, 20, 400],
    [700, -400, 20, 400],
  ];
  const arena = new Arena('side', { x: -600, y: -24 }, yard);
  return arena.with(new Boss(arena.engine, { x: 0, y: -42 })).wait(0.1);
}
const awake = () => asleep().putPlayer(-280).until('Brawl/Stalk');

/** Takes the boss to a state, in the phase that begins at `health`. */
function reach(state, health = 30) {
  const arena = awake().harmless();
  arena.npc.fighter.Lose(30 - health);
  return state === 'Brawl/Swipe' ? arena.putPlayer(-60).until(state) : arena.until(state);
}
const brawl = (state) => () => reach(`Brawl/${state}`);
const stomp = (state) => () => reach(`Stomp/${state}`, 20);
const fury = (state) => () => reach(`Fury/${state}`, 10);

const wound = (damage) => (arena) => arena.hit(damage).wait(0.1);

specifyTransitions(() => transitionsOf(asleep().npc.brain), {
  'Asleep → Brawl': {
    from: asleep,
    when: ['when the player comes within 9 m', (arena) => arena.putPlayer(-280).wait(0.1)],
    not: ['while the player keeps away', (arena) => arena.putPlayer(-295).wait(2)],
  },
  'Brawl → Stomp': {
    from: brawl('Stalk'),
    when: ['at two thirds of its health', wound(10)],
    not: ['above that', wound(9)],
  },
  'Stomp → Fury': {
    from: stomp('Roar'),
    when: ['at a third of its health', wound(10)],
    not: ['above that', wound(9)],
  },
  'any state → Dead': death(awake),

  'Brawl/Stalk → Swipe': {
    from: brawl('Stalk'),
    when: ['when the player is near', (arena) => arena.holdPlayer(-80, 0.1)],
    not: ['out of reach', (arena) => arena.holdPlayer(-95, 1.4)],
  },
  'Brawl/Stalk → Charge': after(1.5, brawl('Stalk')),
  'Brawl/Swipe → Rest': after(0.9, brawl('Swipe')),
  'Brawl/Charge → Rest': {
    from: brawl('Charge'),
    when: ['at a wall', (arena) => arena.until(({ x }) => x < -660).wait(0.2)],
    not: ['in the open', (arena) => arena.until(({ x }) => x < -640)],
  },
  'Brawl/Rest → Stalk': after(1.2, brawl('Rest')),

  'Stomp/Roar → Leap': after(0.8, stomp('Roar')),
  'Stomp/Leap → Quake': {
    from: stomp('Leap'),
    when: [
      'when it lands',
      (arena) =>
        arena
          .until(({ y }) => y < -160)
          .until(({ y }) => y > -42.5)
          .wait(0.1),
    ],
    not: ['in the air', (arena) => arena.until(({ y }) => y < -160).until(({ y }) => y > -60)],
  },
  'Stomp/Quake → Rest': after(1.2, stomp('Quake')),
  'Stomp/Rest → Leap': after(1.2, stomp('Rest')),

  'Fury/Roar → Embers': after(0.8, fury('Roar')),
  'Fury/Embers → Whirl': after(2.55, fury('Embers')),
  'Fury/Whirl → Rest': after(2.5, fury('Whirl')),
  'Fury/Rest → Embers': after(1.2, fury('Rest')),
});

describe('each attack hurts, and can be dodged', () => {
  const jump = (arena) => arena.input.Set('Jump', true);
  const landsSoon = ({ npc: { fighter, controller } }) =>
    fighter.isWindingUp && fighter.swing.landsAt - controller.time < 0.2;
  const stepAside = (arena) => arena.putPlayer(arena.x + 400);

  it.each([
    ['Swipe', brawl('Swipe'), -60, (arena) => stepAside(arena.until(landsSoon))],
    ['Charge', brawl('Charge'), -200, (arena) => jump(arena.wait(1.05))],
    ['Leap', stomp('Leap'), -150, (arena) => stepAside(arena.wait(0.7))],
    ['Quake', stomp('Quake'), 200, (arena) => jump(arena.until(landsSoon))],
    ['Embers', fury('Embers'), 0, (arena) => arena.input.Set('inputV', { x: 0.5, y: 0 })],
    ['Whirl', fury('Whirl'), -150, (arena) => arena.input.Set('inputV', { x: -1, y: 0 })],
  ])('%s', (_, start, offset, dodge) => {
    const healthAfter = (react) => {
      const arena = start();
      const attack = arena.state;
      delete arena.player.fighter.TakeHit;
      if (offset) arena.putPlayer(arena.x + offset);
      react(arena);
      return arena.until(({ state }) => state !== attack).player.fighter.health;
    };
    expect(healthAfter(() => {})).toBeLessThan(5);
    expect(healthAfter(dodge)).toBe(5);
  });
});

it('ends a charge at a ledge, in a yard without walls', () => {
  const arena = new Arena('side', { x: -280, y: -24 }, [[-400, 0, 800, 40]]);
  arena.with(new Boss(arena.engine, { x: 0, y: -42 })).harmless();
  arena.until('Brawl/Charge').until('Brawl/Rest').wait(1);
  const { position } = arena.npc.controller;
  expect(position.x).toBeLessThan(-360);
  expect(position.y).toBeCloseTo(-42, 0);
});
