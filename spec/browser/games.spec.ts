import { useDemo } from './support/Demo.js';

const open = useDemo();

/**
 * Opens a game with its loop paused. `run` then takes the steps, so that a slow machine cannot let an enemy
 * act between two keys. A frame is drawn whenever anyone enters a new state.
 */
async function openGame(scene, options?) {
  const demo = await open(scene, options);
  await demo.read((game) => {
    game.loop.paused = true;
    game.Load(game.scene);
    game.simulation.player.fsm.OnTransition((_, to) => window.seen.push(to));
    window.states = game.simulation.actors.slice(1).map(({ state }) => new Set([state]));
  });

  const stepUntil = async (game, condition, argument) => {
    const level = game.simulation;
    const deadline = level.time + 30;
    while (!condition(level, argument)) {
      if (level.time > deadline) throw new Error(`Never came: ${condition}`);
      game.loop.StepOnce();
      for (const [index, seen] of window.states.entries()) {
        const { state } = level.actors[index + 1];
        if (seen.has(state)) continue;
        seen.add(state);
        await new Promise(requestAnimationFrame);
      }
    }
  };
  const run = (condition, argument?) =>
    demo.page.evaluate(`(${stepUntil})(game, ${condition}, ${JSON.stringify(argument)})`);

  return Object.assign(demo, {
    run,
    states: () => demo.page.evaluate('states.map((seen) => [...seen])'),
    async holdUntil(key, condition) {
      await demo.page.keyboard.down(key);
      await run(condition);
      await demo.page.keyboard.up(key);
    },
    /** Puts the player, healed, `gap` to the left of an enemy and facing it. */
    approach: (index, gap) =>
      demo.read(
        ({ simulation: { player, enemies } }, [index, gap]) => {
          const { position, height, view } = enemies[index].controller;
          const y = position.y + (view === 'side' ? (height - player.controller.height) / 2 : 0);
          player.controller.MoveToTarget({ x: position.x - gap, y });
          player.controller.Stop();
          player.controller.heading = 0;
          player.fighter.Heal(5);
        },
        [index, gap],
      ),
    /** Takes all but `health` from an enemy, and then one more with the Attack key. */
    async wound(index, health) {
      await run(
        ({ player }) => player.fsm.CurrentStateID === 'Alive' && player.sword.CurrentStateID === 'Ready',
      );
      await demo.read(
        ({ simulation: { enemies } }, [index, health]) => {
          const { fighter } = enemies[index];
          if (fighter.health > health) fighter.Lose(fighter.health - health);
        },
        [index, health],
      );
      await this.approach(index, 36);
      await demo.page.keyboard.press('KeyC');
      await run(({ enemies }, [index, health]) => enemies[index].fighter.health < health, [index, health]);
    },
  });
}

const reaches = ({ enemies }, [index, state]) => enemies[index].state === state;

it('keep: every enemy goes through its states, and the boss’s fall wins the game', async () => {
  const demo = await openGame('keep');
  await demo.holdUntil('ArrowRight', ({ player }) => player.controller.position.x > 380);
  await demo.run(({ knights }) => knights.every((_, index) => window.states[index].has('Wait')));

  for (const knight of [0, 1, 2]) {
    await demo.run(({ knights }, index) => knights[index].controller.velocity.x < -50, knight);
    await demo.approach(knight, 50);
    await demo.run(reaches, [knight, 'Attack']);
    await demo.wound(knight, 3);
    await demo.run(reaches, [knight, 'Run']);
    await demo.run(({ knights }, index) => knights[index].fighter.sinceHit > 0.6, knight);
    await demo.read(({ simulation: { knights } }, index) => knights[index].fighter.Lose(2), knight);
    await demo.run(reaches, [knight, 'Dead']);
  }

  const boss = 3;
  await demo.approach(boss, 200);
  await demo.run(reaches, [boss, 'Brawl/Rest']);
  await demo.approach(boss, 400);
  await demo.run(reaches, [boss, 'Brawl/Charge']);
  await demo.wound(boss, 21);
  await demo.run(reaches, [boss, 'Stomp/Rest']);
  await demo.wound(boss, 11);
  await demo.run(reaches, [boss, 'Fury/Rest']);
  await demo.wound(boss, 1);
  await demo.run(reaches, [boss, 'Dead']);

  const [first, second, third, king, companion] = await demo.states();
  for (const knight of [first, second, third]) {
    expect(knight.sort()).toEqual(['Attack', 'Dead', 'Hurt', 'Run', 'Wait', 'Walk']);
  }
  expect(king.join(' ')).toBe(
    'Asleep Brawl/Stalk Brawl/Swipe Brawl/Rest Brawl/Charge Stomp/Roar Stomp/Leap Stomp/Quake Stomp/Rest ' +
      'Fury/Roar Fury/Embers Fury/Whirl Fury/Rest Dead',
  );
  expect(companion).toEqual(expect.arrayContaining(['Wait', 'Follow']));
  await demo.untilScreen('over');
  expect(await demo.page.textContent('#heading')).toBe('Well done!');
});

it('watch: every enemy goes through its states, with gizmos on, and the hunter ends the game', async () => {
  const demo = await openGame('watch');
  await demo.read((game) => (game.debug = true));
  await demo.run(({ guards }) => guards.every(({ memory }) => memory.waypoint > 0));
  await demo.holdUntil('ArrowUp', ({ guards }) => guards[2].state === 'Chase');

  for (const guard of [2, 0, 1]) {
    await demo.approach(guard, 40);
    await demo.run(reaches, [guard, 'Attack']);
    await demo.wound(guard, 1);
    await demo.run(reaches, [guard, 'Dead']);
  }
  await demo.read(({ simulation: { player, hunter } }) => {
    player.controller.MoveToTarget({
      x: hunter.controller.position.x,
      y: hunter.controller.position.y + 150,
    });
  });
  await demo.run(({ status }) => status.outcome);

  const [first, second, third, hunter] = await demo.states();
  for (const guard of [first, second, third])
    expect(guard).toEqual(['Patrol', 'Rest', 'Chase', 'Attack', 'Dead']);
  expect(hunter).toEqual(['Idle', 'Chase', 'Attack', 'Ultimate']);
  await demo.untilScreen('over');
  expect(await demo.page.textContent('#heading')).toBe('Game over');
  expect(await demo.page.textContent('#hearts')).toBe('');
});

it('attacks by touch and by pad', async () => {
  const before = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { connected: true, index: 0, mapping: 'standard', axes: [0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  };
  const demo = await openGame('watch', { before, hasTouch: true, isMobile: true });
  const slashes = ({ player }) => player.sword.CurrentStateID === 'Slash';

  await demo.page.tap('#touch-Attack');
  await demo.run(slashes);
  await demo.run(({ player }) => player.sword.CurrentStateID === 'Ready');
  await demo.page.evaluate('pad.buttons[1] = { pressed: true, value: 1 }');
  await demo.frames();
  await demo.run(slashes);
  expect(await demo.read((game) => game.simulation.player.fighter.swing.landsAt)).toBeGreaterThan(0.3);
});

it.each([
  ['trails', { x: 352, y: -152 }, 'CharacterJump'],
  ['maze', { x: 648, y: 400 }, 'CharacterWalk'],
])('%s: a click sends the agent there', async (scene, goal, state) => {
  const demo = await openGame(scene, { viewport: { width: 640, height: 480 } });
  await demo.frames();
  const { x, y } = await demo.read(({ stage }, goal) => {
    const { x, y } = stage.view.world.toGlobal(goal);
    return { x, y };
  }, goal);
  await demo.page.mouse.click(x, y);
  await demo.run(({ agent }) => agent.pathStatus === 'complete' && agent.remainingDistance < 1);

  const player = await demo.player();
  expect(Math.hypot(player.x - goal.x, player.y - goal.y)).toBeLessThan(5);
  expect(await demo.seen()).toContain(state);
});
