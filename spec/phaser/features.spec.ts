import { describeInSandbox } from './support/index.js';

describeInSandbox((inPage) => {
  it('walks over converted tiles at an even speed, and an agent finds its way up them', async () => {
    const seen = await inPage(async () => {
      await start();
      const data = [' '.repeat(26) + '####', ' '.repeat(26) + '####', '#'.repeat(30)].map((row) =>
        [...row].map((cell) => (cell === '#' ? 0 : -1)),
      );
      const map = scene.make.tilemap({ data, tileWidth: 24, tileHeight: 24 });
      const layer = map.createLayer(0, map.addTilesetImage('hero'), 0, 0).setCollision(0);
      scene.matter.world.convertTilemapLayer(layer);
      const hero = addHero({}, scene.add.sprite(20, 24, 'hero'));
      const tiles = new Set();
      hero.sprite.on('collide', (_, { gameObject }) => tiles.add(gameObject.tile));
      lean(hero, 1);
      display.run(0.5);
      const speeds = [];
      display.run(1, () => void speeds.push(hero.controller.velocity));
      hero.sprite.destroy();

      const mesh = NavMesh.Bake(scene.matter.world.engine);
      const guard = addHero({ input: (it) => new NavMeshAgent(mesh, it) }, scene.add.sprite(300, 24, 'hero'));
      guard.input.SetDestination({ x: 680, y: -24 });
      display.run(4);
      return { speeds, tiles: tiles.size, guard: guard.controller.position };
    });
    expect(seen.speeds).toBeNear({ x: 240, y: 0 }, 0.01);
    expect(seen.tiles).toBeGreaterThan(12);
    expect(seen.guard).toBeNear({ x: 680, y: -24 }, 2);
  });

  it('plays a Tiled map that is loaded with the option `matter`', async () => {
    const seen = await inPage(async () => {
      await start();
      const tmx = `<map orientation="orthogonal" width="8" height="1" tilewidth="32" tileheight="32">
        <tileset firstgid="1" name="rock" tilewidth="32" tileheight="32" tilecount="1" columns="1"/>
        <layer name="Collisions" width="8" height="1"><data encoding="csv">1,1,1,1,1,1,1,1</data></layer>
        <objectgroup name="Things">
          <object id="1" type="Player" x="20" y="-30"><point/></object>
          <object id="2" type="Goal" x="200" y="-32" width="32" height="32"/>
        </objectgroup></map>`;
      const level = await loadTiled('cave.tmx', {
        read: () => tmx,
        kindOf: ({ type }) => (type === 'Goal' ? 'sensor' : undefined),
        matter: Phaser.Physics.Matter.Matter,
      });
      scene.matter.world.add(level.bodies);
      const [player, goal] = level.markers;
      const hero = addHero({}, scene.add.sprite(player.position.x, player.position.y, 'hero'));
      let seen;
      hero.sprite.setOnCollideWith(goal.body, () => (seen = hero.controller.position));
      lean(hero, 1);
      display.run(1);
      return seen;
    });
    expect(seen).toBeNear({ x: 190, y: -24 }, 3);
  });

  it('makes the moves, with its feet on the ground as it crouches', async () => {
    const { states, feet } = await inPage(async () => {
      await start(undefined, { rate: 144 });
      const hero = addHero();
      const { fsm, input, sprite } = hero;
      const moves = [addCrouch, addDash, addDoubleJump, addLadders, addSwimming, addWallJump, addLedgeGrab];
      for (const add of moves) add(fsm);
      const box = (x, y, width, height, isSensor) =>
        scene.matter.add.rectangle(x, y, width, height, { isStatic: true, isSensor });
      setSurface(box(1000, 300, 32, 200, true), { ladder: true });
      setSurface(box(2000, 300, 200, 200, true), { water: true });
      box(3000, 200, 100, 400, false);
      const states = new Set();
      const feet = [];
      fsm.OnTransition(() => states.add(fsm.CurrentStateID));
      const tap = (action) => [true, false].forEach((held) => (input.Set(action, held), display.run(0.15)));
      const go = (position, x, y) => (fsm.Reset(position), lean(hero, x, y), display.run(0.5));

      display.run(0.1);
      for (const y of [-1, 0]) {
        lean(hero, 0, y);
        display.run(0.3, () => void feet.push(sprite.getBounds().bottom));
      }
      ['Dash', 'Jump', 'Jump'].forEach(tap);
      go({ x: 1000, y: 376 }, 0, 1);
      go({ x: 2000, y: 300 }, 0, 0);
      go({ x: 2937, y: -10 }, 1, 0);
      go({ x: 2937, y: 100 }, 1, 0);
      tap('Jump');
      return { states: [...states], feet };
    });
    expect(feet).toBeNear(400, 0.1);
    expect(states).toEqual(
      expect.arrayContaining('Crouch Dash DoubleJump Ladder Swim LedgeGrab WallSlide WallJump'.split(' ')),
    );
  });

  it('is paused and rewound by the inspector, when that steps the world', async () => {
    const seen = await inPage(async () => {
      await start(undefined, { rate: 144 });
      const hero = addHero();
      const { world } = scene.matter;
      world.autoUpdate = false;
      const inspector = mountInspector(hero.fsm, { tick: (dt) => world.step(dt * 1000) });
      scene.time.addEvent({ delay: 1000 / 60, loop: true, callback: () => inspector.Update(1 / 60) });
      lean(hero, 1);
      display.run(1);
      const walked = hero.sprite.x;
      inspector.paused = true;
      display.run(0.5);
      const paused = hero.sprite.x;
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ',', code: 'Comma', bubbles: true }));
      display.run(0.1);
      const rewound = hero.sprite.x;
      inspector.Unmount();
      return { walked, paused, rewound };
    });
    expect(seen.walked).toBeNear(330, 10);
    expect(seen.paused).toBe(seen.walked);
    expect(seen.rewound).toBeNear(seen.walked - 4);
  });

  it('places the sprite after each step that the game takes by hand', async () => {
    const [drawn, centre] = await inPage(async () => {
      await start();
      const hero = addHero();
      lean(hero, 1);
      for (let step = 0; step < 60; step++) scene.matter.step(1000 / 60);
      return [hero.sprite.x, hero.controller.position.x];
    });
    expect(drawn).toBe(centre);
    expect(drawn).toBeGreaterThan(300);
  });

  it("swings on one of Phaser's constraints, when it is pushable", async () => {
    const farthest = await inPage(async () => {
      await start();
      const { sprite } = addHero({ pushable: true }, scene.add.sprite(100, 100, 'hero'));
      scene.matter.add.worldConstraint(sprite.body, 150, 1, { pointA: { x: 250, y: 100 } });
      const xs = [];
      display.run(2, () => void xs.push(sprite.x));
      return Math.max(...xs);
    });
    expect(farthest).toBeNear(400, 1);
  });

  it("follows the world's time scale", async () => {
    const strides = await inPage(async () => {
      await start();
      const hero = addHero();
      lean(hero, 1);
      return [0.5, 0].map((timeScale) => {
        scene.matter.world.engine.timing.timeScale = timeScale;
        display.run(1);
        const { x } = hero.sprite;
        display.run(1);
        return Math.round(hero.sprite.x - x);
      });
    });
    expect(strides).toEqual([120, 0]);
  });

  it('with autoStep false, only draws a character that the game steps', async () => {
    const seen = await inPage(async () => {
      await start();
      const hero = addHero({ autoStep: false });
      lean(hero, 1);
      display.run(0.5);
      const waited = hero.fsm.CurrentStateID;
      scene.events.on('update', () => (hero.fsm.Update(1 / 60), hero.controller.Step(1 / 60)));
      display.run(1);
      return { waited, x: hero.sprite.x, centre: hero.controller.position.x };
    });
    expect(seen).toMatchObject({ waited: 'CharacterIdle', x: seen.centre });
    expect(seen.x).toBeGreaterThan(300);
  });
});
