import { describeInSandbox } from './support/index.js';

describeInSandbox((inPage) => {
  it('without the plugin, an engine is refused until useMatter is called', async () => {
    const { message, y } = await inPage(async () => {
      await start(undefined, { plugins: {} });
      const { engine } = scene.matter.world;
      const create = () => new SuperCharacterController(engine, { position: { x: 0, y: 300 } });
      const message = messageOf(create);
      useMatter(engine, Phaser.Physics.Matter.Matter);
      const controller = create();
      controller.MoveVertical(1800, -900);
      display.run(1);
      return { message, y: controller.position.y };
    });
    expect(message).toMatch(/CharacterPlugin.*useMatter/);
    expect(y).toBeNear(376, 0.1);
  });

  it('a scene with no Matter world runs, and refuses a character', async () => {
    const message = await inPage(async () => {
      await start(undefined, { physics: { default: 'arcade' } });
      return messageOf(addHero);
    });
    expect(message).toMatch(/no Matter world.*default: 'matter'/);
  });

  it.each([
    ['scene.characters.add()', /sprite must be a game object/],
    ['scene.characters.add(sprite.body)', /sprite must be a game object/],
    ['addHero({ hieght: 3 }, sprite)', /hieght/],
    ['addHero({ width: -1 }, sprite)', /width must be/],
    ['addHero({ faces: "up" }, sprite)', /faces must be/],
    ['addHero({ input: {}, tuning: { walkSpeed: NaN } }, sprite)', /walkSpeed must be/],
    ['addHero({ input: { gamepad: "mine" } }, sprite)', /gamepad must be/],
    ['addHero({ input: scene.input.keyboard }, sprite)', /Cannot/],
    ['addHero({ input: () => 3 }, sprite)', /input must be/],
    ['addHero({ animations: { idle: "idle" } }, sprite)', /spelt "CharacterIdle"/],
    ['addHero({ animations: {} }, scene.add.image(0, 0, "hero"))', /cannot play any/],
    ['scene.matter.world.add(tileBodies(["#"]))', /another copy.*matter: Phaser.Physics.Matter.Matter/],
    ['scene.matter.world.add(Matter.Composite.create())', /another copy/],
  ])('%s is refused, and changes nothing', async (call, pattern) => {
    const { message, before, after } = await inPage(async (call) => {
      await start();
      const sprite = scene.matter.add.sprite(100, 376, 'hero');
      const state = () => [countListeners(), sprite.body.id, scene.matter.world.getAllBodies().length];
      const before = state();
      const message = messageOf(() => eval(call));
      display.run(0.1);
      return { message, before, after: state() };
    }, call);
    expect(message).toMatch(pattern);
    expect(after).toEqual(before);
  });

  it('refuses a sprite that is a character already, or destroyed', async () => {
    const messages = await inPage(async () => {
      await start();
      const { sprite } = addHero();
      const again = () => messageOf(() => addHero({}, sprite));
      return [again(), (sprite.destroy(), again())];
    });
    expect(messages).toEqual([expect.stringMatching(/already/), expect.stringMatching(/been destroyed/)]);
  });

  it("says so when a character's sprite is given another body", async () => {
    const message = await inPage(async () => {
      await start();
      addHero({}, scene.matter.add.sprite(100, 376, 'hero')).sprite.setCircle(10);
      return messageOf(() => scene.matter.step(1000 / 60));
    });
    expect(message).toMatch(/another body.*Resize/);
  });
});
