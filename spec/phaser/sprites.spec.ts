import { describeInSandbox } from './support/index.js';

describeInSandbox((inPage) => {
  it.each([
    ['a sprite', "add.sprite(100, 300, 'hero')"],
    ['an image', "add.image(100, 300, 'hero')"],
    ['a shape', 'add.rectangle(100, 300, 24, 48)'],
    ['a container', "add.container(100, 300, [scene.add.sprite(0, 0, 'hero')])"],
    ['a Matter sprite', "matter.add.sprite(100, 300, 'hero').setFixedRotation()"],
    ['a Matter image', "matter.add.image(100, 300, 'hero')"],
    ['a Matter game object', "matter.add.gameObject(scene.add.sprite(100, 300, 'hero'))"],
    ['a Matter shape', 'matter.add.gameObject(scene.add.rectangle(100, 300, 24, 48))'],
  ])('%s lands, walks, flips, teleports and turns, with one body', async (_, make) => {
    const seen = await inPage(async (make) => {
      await start();
      const hero = addHero({}, eval(`scene.${make}`));
      const { sprite, controller } = hero;
      const look = () => ({ x: sprite.x, y: sprite.y, flipped: Boolean(sprite.flipX) || sprite.scaleX < 0 });
      const made = look();
      let collisions = 0;
      sprite.setOnCollide(() => collisions++);
      display.run(1);
      const landed = { ...look(), collisions };
      lean(hero, -1);
      display.run(0.5);
      lean(hero, 0);
      display.run(0.5);
      const walked = { ...look(), centre: controller.position };
      sprite.setPosition(900, 200);
      display.run(1);
      const teleported = look();
      sprite.x = 700;
      display.run(0.1);
      const moved = controller.position;
      hero.fsm.Reset({ x: 0, y: -500 });
      controller.up = { x: 1, y: 0 };
      const angles = [];
      display.run(0.2, () => void angles.push(sprite.rotation));
      const bodies = scene.matter.world.getAllBodies().length;
      const isLinked = sprite.body === controller.body && sprite.body.gameObject === sprite;
      const size = [controller.width, controller.height];
      return { made, landed, walked, teleported, moved, angles, bodies, isLinked, size };
    }, make);
    expect(seen).toMatchObject({ bodies: 2, isLinked: true, size: [24, 48] });
    expect(seen.made).toBeNear({ x: 100, y: 300 });
    expect(seen.landed).toBeNear({ x: 100, y: 376 }, 0.1);
    expect(seen.landed).toMatchObject({ flipped: false, collisions: 1 });
    expect(seen.walked).toBeNear(seen.walked.centre);
    expect(seen.walked.x).toBeLessThan(0);
    expect(seen.walked.flipped).toBe(true);
    expect(seen.teleported).toBeNear({ x: 900, y: 376 }, 0.1);
    expect(seen.moved).toBeNear({ x: 700, y: 376 }, 0.1);
    expect(Math.max(...seen.angles)).toBeNear(Math.PI / 2);
    expect(seen.angles.at(-1)).toBeNear(Math.PI / 2);
  });

  it('keeps the foot of the sprite on the ground, whatever its origin, scale and size', async () => {
    const feet = await inPage(async () => {
      await start();
      const sprite = (x) => scene.add.sprite(x, 200, 'hero');
      const heroes = [
        addHero({}, sprite(0).setOrigin(0, 0)),
        addHero({}, sprite(100).setOrigin(0.5, 1).setScale(2)),
        addHero({ width: 16, height: 30 }, sprite(200)),
        addHero({}, scene.matter.add.sprite(300, 200, 'hero').setScale(0.25)),
        addHero({}, scene.matter.add.sprite(400, 200, 'hero')),
      ];
      heroes[4].sprite.setScale(1.3, 0.7);
      display.run(1);
      return heroes.map(({ sprite, controller }) => {
        const { centerX, bottom } = sprite.getBounds();
        return { x: centerX - controller.position.x, y: bottom, height: controller.height };
      });
    });
    expect(feet).toBeNear({ x: 0, y: 400 }, 0.1);
    expect(feet.map(({ height }) => height)).toEqual([48, 96, 30, 12, 48]);
  });

  it.each([
    ['a tilted Matter sprite', "scene.matter.add.sprite(100, 376, 'hero').setAngle(30)"],
    ['a tilted container', 'holding(art()).setAngle(30)'],
    ['a container with a Graphics too', 'holding(art(), scene.add.graphics())'],
    ['a container of containers', 'holding(scene.add.container(0, 24, [art().setOrigin(0.5, 1)]))'],
    ['a container with a turned, scaled child', 'holding(art().setAngle(90).setScale(2, 0.5))'],
  ])('gives %s the size and place of its art', async (_, make) => {
    const seen = await inPage(async (make) => {
      await start();
      window.art = () => scene.add.sprite(0, 0, 'hero');
      window.holding = (...children) => scene.add.container(100, 376, children);
      const { width, height, position } = addHero({}, eval(make)).controller;
      return { width, height, ...position };
    }, make);
    expect(seen).toBeNear({ width: 24, height: 48, x: 100, y: 376 }, 0.1);
  });

  it('stands a container with no size by its origin, and one that grows from nothing by its art', async () => {
    const places = await inPage(async () => {
      await start();
      const drawn = scene.add.container(100, 300, [scene.add.graphics()]);
      const grown = scene.add.container(200, 300, [scene.add.sprite(0, 0, 'hero')]).setScale(0);
      const heroes = [drawn, grown].map((sprite) => addHero({ width: 24, height: 48 }, sprite));
      grown.setScale(1);
      display.run(1);
      return heroes.flatMap(({ controller, sprite }) => [controller.position.x, sprite.x, sprite.y]);
    });
    expect(places.map(Math.round)).toEqual([100, 100, 400, 200, 200, 376]);
  });

  it("lines up an atlas's frames by their pivots, or else by their bottom edges", async () => {
    const places = await inPage(async () => {
      await start();
      const frame = (w, h, x, y) => ({ frame: { x: 0, y: 0, w, h }, pivot: { x: x / w, y: y / h } });
      scene.textures.addAtlas('knight', document.createElement('canvas'), {
        frames: { idle: frame(24, 48, 8, 48), stab: frame(60, 56, 8, 48), duck: frame(24, 20, 12, 10) },
      });
      const { sprite, controller } = addHero({}, scene.add.sprite(96, 400, 'knight', 'idle'));
      return [
        () => sprite.setFrame('stab'),
        () => (controller.heading = Math.PI),
        () => sprite.setFrame('idle'),
        () => sprite.setFrame('duck'),
      ].map((act) => (act(), display.run(0.1), [sprite.x, sprite.y].map(Math.round).join()));
    });
    expect(places).toEqual(['96,400', '104,400', '104,400', '100,390']);
  });

  it("animates the sprite that has taken the place of a container's first", async () => {
    const playing = await inPage(async () => {
      await start();
      scene.anims.create({ key: 'step', frames: [{ key: 'hero' }] });
      const container = scene.add.container(100, 376, [scene.add.sprite(0, 0, 'hero')]);
      const hero = addHero({ animations: { CharacterWalk: 'step' } }, container);
      container.removeAll(true).add(scene.add.sprite(0, 0, 'hero'));
      lean(hero, 1);
      display.run(0.2);
      return container.first.anims.getName();
    });
    expect(playing).toBe('step');
  });

  it("takes a Matter sprite's shape, filter, label and callbacks", async () => {
    const seen = await inPage(async () => {
      await start();
      let collisions = 0;
      const sprite = scene.matter.add.sprite(100, 300, 'hero');
      sprite.setRectangle(16, 40, { label: 'player' }).setCollisionGroup(-3);
      sprite.setOnCollide(() => collisions++);
      const { width, height, body } = addHero({}, sprite).controller;
      display.run(1);
      return [width, height, Math.round(sprite.y), body.label, body.collisionFilter.group, collisions];
    });
    expect(seen).toEqual([16, 40, 380, 'player', -3, 1]);
  });

  it('heeds `faces`, `offset`, and a flip that the sprite starts with', async () => {
    const seen = await inPage(async () => {
      await start();
      const sprite = (x) => scene.add.sprite(x, 300, 'hero');
      const left = addHero({ faces: 'left' }, sprite(0));
      const never = addHero({ faces: false }, sprite(200));
      const flipped = addHero({}, sprite(400).setFlipX(true));
      const shifted = addHero({ offset: { x: 3, y: 5 } }, sprite(600));
      lean(left, 1);
      lean(never, -1);
      display.run(0.3);
      lean(left, 0);
      display.run(1);
      const { x, y } = shifted.controller.position;
      return {
        flips: [left, never, flipped].map(({ sprite }) => sprite.flipX),
        offset: { x: shifted.sprite.x - x, y: shifted.sprite.y - y },
      };
    });
    expect(seen.flips).toEqual([true, false, true]);
    expect(seen.offset).toBeNear({ x: 3, y: 5 });
  });

  it('draws a character seen from above by its centre, lifted by its jump', async () => {
    const seen = await inPage(async () => {
      await start();
      const hero = addHero({ view: 'top-down' }, scene.add.sprite(100, 100, 'hero'));
      hero.input.Set('Jump', true);
      let top = Infinity;
      display.run(1.5, () => void (top = Math.min(top, hero.sprite.y)));
      return { top, rest: { x: hero.sprite.x, y: hero.sprite.y }, centre: hero.controller.position };
    });
    expect([seen.rest, seen.centre]).toBeNear({ x: 100, y: 100 });
    expect(seen.top).toBeNear(4, 1);
  });

  it("plays each state's animation once, and leaves alone one that the game starts", async () => {
    const played = await inPage(async () => {
      await start();
      for (const key of ['idle', 'walk', 'run', 'air', 'duck', 'wave']) {
        scene.anims.create({ key, frames: [{ key: 'hero' }], frameRate: 30 });
      }
      const hero = addHero({
        animations: {
          CharacterIdle: 'idle',
          CharacterWalk: () => (hero.input.GetKey('Run') ? 'run' : 'walk'),
          CharacterJump: 'air',
          Crouch: 'duck',
        },
      });
      addCrouch(hero.fsm);
      const played = [];
      hero.sprite.on('animationstart', ({ key }) => played.push(key));
      for (const act of [
        () => {},
        () => hero.sprite.play('wave'),
        () => lean(hero, 1),
        () => hero.input.Set('Run', true),
        () => hero.input.Set('Jump', true),
        () => lean(hero, 0, -1),
      ]) {
        act();
        display.run(1);
      }
      return played;
    });
    expect(played).toEqual(['idle', 'wave', 'walk', 'run', 'air', 'run', 'duck']);
  });

  describe.each([30, 60, 75, 144, 240])('on a display of %i Hz', (rate) => {
    it('a walking sprite goes the same distance in every frame', async () => {
      const strides = await inPage(async (rate) => {
        await start(undefined, { rate });
        const hero = addHero();
        lean(hero, 1);
        display.run(1);
        const xs = [];
        display.run(2, () => void xs.push(hero.sprite.x));
        return xs.slice(1).map((x, i) => x - xs[i]);
      }, rate);
      expect(strides).toBeNear(240 / rate, 0.01);
    });

    it('a rider is drawn still on a tweened platform, and jumps back onto it', async () => {
      const { places, landing } = await inPage(async (rate) => {
        await start(undefined, { rate });
        const platform = scene.matter.add.image(100, 200, 'hero', null, { isStatic: true }).setScale(5, 0.5);
        const hero = addHero({}, scene.add.sprite(100, 164, 'hero'));
        display.run(0.5);
        scene.tweens.add({ targets: platform, x: 700, y: 0, duration: 4000 });
        const place = () => ({ x: hero.sprite.x - platform.x, y: hero.sprite.y - platform.y });
        const places = [];
        display.run(1.5, () => void places.push(place()));
        hero.input.Set('Jump', true);
        display.run(1.5);
        return { places, landing: place() };
      }, rate);
      expect(places).toBeNear({ x: 0, y: -36 }, 0.1);
      expect(landing).toBeNear({ x: 0, y: -36 }, 8);
    });
  });

  it('never draws a teleport as a flight', async () => {
    const xs = await inPage(async () => {
      await start(undefined, { rate: 144 });
      const { controller, sprite } = addHero();
      scene.matter.add.rectangle(500, 376, 20, 20, { isStatic: true, isSensor: true });
      controller.OnTrigger(() => controller.MoveToTarget({ x: 900, y: 376 }));
      const xs = new Set();
      display.run(0.2, () => void xs.add(sprite.x));
      controller.MoveToTarget({ x: 500, y: 376 });
      display.run(0.2, () => void xs.add(sprite.x));
      return [...xs].filter((x) => x !== 500);
    });
    expect(xs).toEqual([100, 900]);
  });
});
