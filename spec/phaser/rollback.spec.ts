import { describeInSandbox } from './support/index.js';

describeInSandbox((inPage) => {
  it('rolls back a character, crates and a rope, and runs the same again', async () => {
    const { atSave, restored, first, second } = await inPage(async () => {
      await start(undefined, { physics: { default: 'matter', matter: { enableSleeping: true } } });
      const { world, add } = scene.matter;
      world.autoUpdate = false;
      const hero = addHero();
      const crates = [376, 320, 260].map((y, i) => add.sprite(170 + 9 * i, y, 'hero'));
      add.worldConstraint(crates[2].body, 80, 0.9, { pointA: { x: 240, y: 240 } });
      let collisions = 0;
      crates[0].setOnCollide(() => collisions++);
      const look = () => [hero.sprite, ...crates].map(({ x, y, rotation }) => [x, y, rotation]);
      const play = (steps) =>
        Array.from({ length: steps }, () => ((collisions = 0), world.step(1000 / 60), [look(), collisions]));
      lean(hero, 1);
      play(20);

      const saved = { look: look(), world: saveWorld(world.engine), fsm: hero.fsm.Save() };
      const first = play(150);
      crates[1].setScale(2).setIgnoreGravity(true).setFixedRotation().setCollisionGroup(-1).setBounce(1);
      world.setGravity(1, 0);
      restoreWorld(world.engine, saved.world);
      hero.fsm.Restore(saved.fsm);
      display.run(0.05);
      return { atSave: saved.look, restored: look(), first, second: play(150) };
    });
    expect(first.at(-1)[0][1][0]).toBeGreaterThan(atSave[1][0] + 100);
    expect(restored).toEqual(atSave);
    expect(second).toEqual(first);
  });

  it('lets a restore take away a character that was added since, and bring it back', async () => {
    const seen = await inPage(async () => {
      await start();
      const { engine } = scene.matter.world;
      const before = saveWorld(engine);
      const hero = addHero();
      display.run(0.2);
      const after = saveWorld(engine);
      const look = () => (display.run(0.5), [hero.controller.destroyed, Math.round(hero.sprite.x)]);
      restoreWorld(engine, before);
      hero.sprite.x = -500;
      const gone = look();
      restoreWorld(engine, after);
      const back = look();
      lean(hero, 1);
      return { gone, back, walks: look()[1] > 150 };
    });
    expect(seen).toEqual({ gone: [true, -500], back: [false, 100], walks: true });
  });

  it('gives a sprite that was added again back to its first character, with the keyboard', async () => {
    const { before, after, ...seen } = await inPage(async () => {
      await start();
      const { engine } = scene.matter.world;
      const before = countListeners();
      const first = scene.characters.add(scene.add.sprite(100, 376, 'hero'));
      const { sprite } = first;
      const saved = saveWorld(engine);
      first.controller.Destroy();
      const second = addHero({}, sprite.setX(300));
      display.run(0.2);
      restoreWorld(engine, saved);
      display.run(0.2);
      const destroyed = [first, second].map(({ controller }) => controller.destroyed);
      const x = Math.round(sprite.x);
      takesSpace();
      display.run(0.1);
      const jumps = sprite.y < 370 && !first.input.GetKey('Run');
      sprite.destroy();
      return { before, after: countListeners(), destroyed, x, jumps, gone: first.controller.destroyed };
    });
    expect(seen).toEqual({ destroyed: [false, true], x: 100, jumps: true, gone: true });
    expect(after).toEqual(before);
  });

  it('leaves no unseen character behind when its sprite has been destroyed since', async () => {
    const seen = await inPage(async () => {
      await start();
      const { world } = scene.matter;
      const { sprite, controller } = scene.characters.add(scene.add.sprite(100, 376, 'hero'));
      display.run(0.1);
      const saved = saveWorld(world.engine);
      sprite.destroy();
      restoreWorld(world.engine, saved);
      display.run(0.1);
      return [controller.destroyed, world.getAllBodies().length];
    });
    expect(seen).toEqual([true, 1]);
  });
});
