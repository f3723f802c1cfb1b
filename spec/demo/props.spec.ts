import { Meadow } from '../../demo/scenes/meadow/Meadow.js';
import { plan } from '../../demo/scenes/meadow/plan.js';
import { Pilot } from './support/Pilot.js';

function play() {
  const game = new Pilot((input) => new Meadow(input)).wait(0.1);
  const visit = ({ x, y }) => {
    game.level.player.fsm.Reset({ x, y: y - 24 });
    return game.wait(0.1);
  };
  return { game, visit, ...game.level };
}

function statesOf({ fsm }) {
  const states = [];
  fsm.OnTransition((_, to) => states.push(to));
  return states;
}

it('the chest opens at a touch, once, and gives the double jump', () => {
  const { game, visit, chest, player } = play();
  const states = statesOf(chest);
  visit(plan.chest);
  expect(player.moves.doubleJump.enabled).toBe(false);
  game.wait(0.5);
  expect(player.moves.doubleJump.enabled).toBe(true);
  visit(plan.start);
  visit(plan.chest);
  expect(states).toEqual(['opening', 'open']);
});

it('the door blocks the way until the lever is pulled, and shuts when the lever is back', () => {
  const { game, visit, door } = play();
  const states = statesOf(door);
  expect(visit({ x: 3800, y: -200 }).stick(1).wait(1).stick(0).x).toBeLessThan(plan.doorway.x);
  expect(states).toEqual([]);
  visit(plan.lever).wait(1);
  expect(states).toEqual(['rising', 'open']);
  game.wait(6);
  expect(states).toEqual(['rising', 'open', 'lowering', 'shut']);
});

it('the door does not come down on the player', () => {
  const { visit, door } = play();
  visit(plan.lever).wait(1);
  visit({ x: plan.doorway.x + 16, y: -200 }).wait(8);
  expect(door.fsm.CurrentStateID).toBe('open');
});

it('a coin counts once', () => {
  const { game, status } = play();
  game.walkTo(300).walkTo(100).walkTo(300);
  expect(status.coins).toBe(3);
});
