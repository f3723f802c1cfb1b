import { describeInSandbox } from './support/index.js';

describeInSandbox((inPage) => {
  it.each([
    ['a static sensor', { isStatic: true, isSensor: true }],
    ['a wall', { isStatic: true }],
    ['a crate', {}],
  ])('tells every kind of listener once of meeting and leaving %s', async (_, options) => {
    const { told, active } = await inPage(async (options) => {
      await start(undefined, { physics: { default: 'matter', matter: { debug: true } } });
      const hero = addHero();
      const { sprite } = hero;
      const other = scene.matter.add.image(200, 376, 'hero', null, options).setFixedRotation();
      const told = [];
      const active = new Set();
      const isOurs = ({ bodyA, bodyB }) =>
        [sprite, other].every((each) => each === bodyA.gameObject || each === bodyB.gameObject);
      const note = (name) => (pair) => isOurs(pair) && told.push(name);
      sprite.setOnCollide(note('start')).setOnCollideEnd(note('end'));
      sprite.setOnCollideActive((pair) => isOurs(pair) && active.add('sprite'));
      sprite.setOnCollideWith(other, () => told.push('with'));
      sprite.on('collide', (_a, _b, pair) => note('event')(pair));
      other.setOnCollide(note('other start')).setOnCollideEnd(note('other end'));
      scene.matter.world
        .on('collisionstart', ({ pairs }) => pairs.forEach(note('world start')))
        .on('collisionactive', ({ pairs }) => pairs.some(isOurs) && active.add('world'))
        .on('collisionend', ({ pairs }) => pairs.forEach(note('world end')));
      lean(hero, 1);
      display.run(0.4);
      lean(hero, -1);
      display.run(1);
      return { told, active: [...active] };
    }, options);
    expect(told.slice(0, 5).sort()).toEqual(['event', 'other start', 'start', 'with', 'world start']);
    expect(told.slice(5).sort()).toEqual(['end', 'other end', 'world end']);
    expect(active).toEqual(['sprite', 'world']);
  });

  it('tells two characters of each other, unless their filters differ', async () => {
    const met = await inPage(async () => {
      await start();
      const hero = addHero();
      const [ghost] = ['ghost', 'guard'].map((name, i) =>
        addHero({}, scene.add.sprite(200 + 100 * i, 376, 'hero').setName(name)),
      );
      ghost.sprite.setCollisionGroup(-1);
      hero.sprite.setCollisionGroup(-1);
      const met = [];
      hero.sprite.on('collide', (_, { gameObject, label }) => met.push(gameObject?.name ?? label));
      lean(hero, 1);
      display.run(2);
      return met;
    });
    expect(met).toEqual(['floor', 'guard']);
  });

  it.each([
    ['destroy the other sprite', 'other.destroy()', 2],
    ['destroy the sprite', 'hero.sprite.destroy()', 2],
    ['destroy the controller', 'hero.controller.Destroy()', 2],
    ['restart the scene', 'scene.scene.restart()', 1],
    ['restart it at once', "game.scene.start('main')", 1],
    ['move the sprite', 'hero.sprite.setPosition(900, 376)', 3],
  ])('a callback may %s', async (_, action, bodies) => {
    for (const options of [{}, { isStatic: true, isSensor: true }]) {
      const seen = await inPage(
        async ([action, options]) => {
          stop();
          await start();
          const hero = addHero();
          const other = scene.matter.add.image(200, 376, 'hero', null, options);
          let calls = 0;
          hero.sprite.setOnCollideWith(other, () => (calls++, eval(action)));
          lean(hero, 1);
          display.run(1);
          return { calls, bodies: scene.matter.world.getAllBodies().length };
        },
        [action, options],
      );
      expect(seen).toEqual({ calls: 1, bodies });
    }
  });

  it("a Matter sprite's setVelocityY launches it", async () => {
    const y = await inPage(async () => {
      await start();
      const { sprite } = addHero({}, scene.matter.add.sprite(100, 376, 'hero'));
      display.run(0.2);
      sprite.setVelocityY(-10);
      display.run(0.2);
      return sprite.y;
    });
    expect(y).toBeLessThan(320);
  });
});
