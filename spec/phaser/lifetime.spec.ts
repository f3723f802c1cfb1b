import { describeInSandbox } from './support/index.js';

describeInSandbox((inPage) => {
  it.each([
    ['a sprite', 'add.sprite'],
    ['a Matter sprite', 'matter.add.sprite'],
  ])('destroying %s leaves no body, listener or key', async (_, factory) => {
    const { before, after, ...seen } = await inPage(async (factory) => {
      await start();
      const before = countListeners();
      const { sprite, controller } = scene.characters.add(eval(`scene.${factory}(100, 376, 'hero')`));
      display.run(0.2);
      const took = takesSpace();
      sprite.destroy();
      display.run(0.2);
      const bodies = scene.matter.world.getAllBodies().length;
      return {
        before,
        after: countListeners(),
        took,
        takes: takesSpace(),
        bodies,
        gone: controller.destroyed,
      };
    }, factory);
    expect(after).toEqual(before);
    expect(seen).toEqual({ took: true, takes: false, bodies: 1, gone: true });
  });

  it.each(['in the config', 'by the loader'])(
    'installed %s, it starts afresh with each restart',
    async (how) => {
      const runs = await inPage(async (how) => {
        const heroes = [];
        const preload = () =>
          game.scene.keys.main.load.scenePlugin('own', CharacterPlugin, 'own', 'characters');
        await start(
          (scene) => heroes.push(scene.characters.add(scene.add.sprite(100, 300, 'hero'))),
          how === 'by the loader' ? { preload, plugins: {} } : {},
        );
        const runs = [];
        for (let run = 0; run < 4; run++) {
          scene.scene.restart();
          display.run(1);
          const alive = heroes.filter(({ controller }) => !controller.destroyed).length;
          runs.push({ alive, y: Math.round(heroes.at(-1).sprite.y), ...countListeners() });
        }
        return runs;
      }, how);
      expect(runs[0]).toMatchObject({ alive: 1, y: 376 });
      expect(runs).toEqual(Array(4).fill(runs[0]));
    },
  );

  it.each(['scene.scene.stop()', 'scene.scene.remove()', 'game.destroy(true)'])(
    '%s destroys its characters, and leaves the page as a scene with none does',
    async (end) => {
      const [without, withOne] = await inPage(async (end) => {
        const results = [];
        for (const hasCharacter of [false, true]) {
          const before = countPageListeners();
          await start();
          const hero = hasCharacter && scene.characters.add(scene.add.sprite(100, 376, 'hero'));
          display.run(0.2);
          eval(end);
          display.run(0.2);
          const added = countPageListeners() - before;
          results.push({ added, takes: takesSpace(), alive: hero && !hero.controller.destroyed });
          stop();
        }
        return results;
      }, end);
      expect(withOne).toEqual(without);
      expect(withOne).toMatchObject({ takes: false, alive: false });
    },
  );

  it('leaves an input that the game gave it alive', async () => {
    const pressed = await inPage(async () => {
      await start();
      const input = new InputController();
      addHero({ input }).sprite.destroy();
      takesSpace();
      const pressed = input.ConsumePress('Jump');
      input.Destroy();
      return pressed;
    });
    expect(pressed).toBe(true);
  });

  it('leaves a sprite whose controller is destroyed to the game, which may add it again', async () => {
    const ys = await inPage(async () => {
      await start();
      const { sprite, controller } = addHero();
      controller.Destroy();
      sprite.y = 100;
      display.run(1);
      const left = sprite.y;
      addHero({}, sprite);
      display.run(1);
      return [left, Math.round(sprite.y)];
    });
    expect(ys).toEqual([100, 376]);
  });

  it('keeps two scenes apart', async () => {
    const times = await inPage(async () => {
      await start();
      const first = addHero();
      const other = game.scene.add('other', {}, true);
      const second = other.characters.add(other.add.sprite(0, 0, 'hero'));
      game.scene.pause('main');
      display.run(1);
      return [first, second].map(({ controller }) => Math.round(controller.time));
    });
    expect(times).toEqual([0, 1]);
  });
});
