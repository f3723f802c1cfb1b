import { Errand } from '../../demo/level/Errand.js';
import { Keep } from '../../demo/scenes/keep/Keep.js';
import { Maze } from '../../demo/scenes/maze/Maze.js';
import { plan as maze } from '../../demo/scenes/maze/plan.js';
import { plan as trails } from '../../demo/scenes/trails/plan.js';
import { Watch } from '../../demo/scenes/watch/Watch.js';
import { STEP } from '../../demo/shell/Loop.js';
import { Pilot } from '../demo/support/Pilot.js';
import { Duellist, isDecided, winKeep, winWatch } from './support/Duellist.js';

describe('the keep', () => {
  it('is won with the controls alone, and the companion comes all the way', () => {
    const { level } = winKeep(new Duellist(Keep)).stick(0).wait(3);
    expect(level.status.outcome).toBe('won');
    expect(level.enemies.map(({ state }) => state)).toEqual(['Dead', 'Dead', 'Dead', 'Dead']);
    expect(level.companion.controller.position.x).toBeGreaterThan(2432);
  });

  it('is lost by a player who does not fight back', () => {
    const game = new Duellist(Keep).walkTo(380).leap().stick(0).until(isDecided, 60);
    expect(game.level.status).toMatchObject({ outcome: 'lost', hearts: 0 });
    expect(game.transitions.slice(0, 2)).toEqual(['Alive → Hurt', 'Hurt → Alive']);
    expect(game.wait(STEP).state).toBe('Dead');
  });

  it('heals at a flag, and takes a heart for a fall into the water, back to that flag', () => {
    const game = new Duellist(Keep);
    game.level.player.fighter.Lose(3);
    game.controller.MoveToTarget({ x: 1000, y: -24 });
    game
      .wait(0.1)
      .stick(-0.4)
      .until(({ level }) => level.status.hearts === 4);
    expect(game.x).toBeCloseTo(970, -1);
  });
});

describe('the watch', () => {
  it('gives back a heart for a coin, which only a fallen enemy gives up', () => {
    const game = new Duellist(Watch);
    const { player, guards, status } = game.level;
    player.fighter.Lose(2);
    game.controller.MoveToTarget(guards[0].controller.position);
    expect(game.wait(0.2).level.status.coins).toBe(0);
    guards[0].fighter.Lose(4);
    game.wait(0.6);
    expect(status).toMatchObject({ coins: 1, hearts: 4 });
  });

  it('is won with the controls alone', () => {
    expect(winWatch(new Duellist(Watch)).level.status).toMatchObject({ outcome: 'won', coins: 4 });
  });

  it('is lost by a player who does not fight back', () => {
    const game = new Duellist(Watch)
      .stick(0, 1)
      .until(({ y }) => y < 300)
      .stick(0)
      .until(isDecided, 60);
    expect(game.level.status).toMatchObject({ outcome: 'lost', hearts: 0, coins: 0 });
  });

  it('leaves a player at the start in peace', () => {
    expect(new Duellist(Watch).wait(40).transitions).toEqual([]);
  });
});

describe('the player', () => {
  const hit = (game) => game.level.player.fighter.TakeHit({ x: game.x + 20, y: game.y });

  it('is knocked back and deaf to the controls while hurt, and cannot be hurt again at once', () => {
    const game = new Duellist(Keep).wait(0.1);
    const { x } = game;
    hit(game);
    game.stick(1).press('Attack').wait(0.25);
    expect([game.state, game.x < x - 20]).toEqual(['Hurt', true]);
    hit(game.wait(0.5));
    expect([game.state, game.level.player.fighter.health]).toEqual(['Alive', 4]);
    expect(game.level.player.fighter.swing).toBeUndefined();
  });

  it('dashes through a blow', () => {
    const game = new Duellist(Keep).wait(0.1).press('Dash');
    hit(game);
    expect(game.level.player.fighter.health).toBe(5);
  });

  it('stays down once dead', () => {
    const game = new Duellist(Keep).wait(0.1);
    game.level.player.fighter.Lose(5);
    const { x, y } = game.wait(0.1);
    game.stick(1).press('Jump').wait(1);
    expect([game.state, game.x, game.y]).toEqual(['Dead', x, y]);
  });
});

it.each([
  ['the keep', Keep, winKeep],
  ['the watch', Watch, winWatch],
])('%s plays on the same after a rewind to any step', (_, Level, win) => {
  const look = ({ level }) =>
    level.actors.map(({ controller, state, fighter }) => [controller.position, state, fighter?.health]);
  const script = [];
  const game = new Duellist(Level, (game) => {
    script.push({ look: look(game), snapshot: game.level.Save() });
  });
  // What the controls were before each step.
  const inputs = [];
  const step = game.level.Step;
  game.level.Step = (dt) => (inputs.push(game.input.Save()), step(dt));
  win(game);

  const steps = script.length;
  for (let start = steps - 41; start >= 0; start -= 37) {
    game.level.Restore(structuredClone(script[start].snapshot));
    for (const input of inputs.slice(start + 1, start + 41)) {
      game.input.Restore(input);
      step(STEP);
    }
    expect(look(game)).toEqual(script[start + 40].look);
  }
});

describe.each([
  ['the cliff paths', trails, Errand],
  ['the maze paths', maze, Maze],
])('%s', (_, plan, Level) => {
  const play = () => new Pilot((input) => new Level(input, plan));

  it('are won by sending the agent to each coin', () => {
    const game = play();
    for (const coin of game.level.coins) {
      game.level.SendTo(coin.position);
      game.until(() => coin.reached);
    }
    expect(game.level.status.outcome).toBe('won');
  });

  it('let the stick move the flag, and the agent follows', () => {
    const game = play().stick(-1).wait(0.2).stick(0).wait(1);
    expect(game.level.flag.x).toBeCloseTo(plan.start.x - 64);
    expect(game.x).toBeCloseTo(game.level.flag.x, -1);
  });
});
