import { describeInSandbox } from './support/index.js';

describeInSandbox((inPage, keys) => {
  const startPlayer = (input?) =>
    inPage(async (input) => {
      await start((scene) => {
        window.hero = scene.characters.add(scene.add.sprite(100, 376, 'hero'), { input });
        window.states = [];
        hero.fsm.OnTransition(() => states.push(hero.fsm.CurrentStateID));
      });
    }, input);
  /** Plays on, and gives the states entered since the last call. */
  const play = (seconds) => inPage((seconds) => (display.run(seconds), states.splice(0)), seconds);
  const JUMP = ['CharacterJump', 'CharacterFall', 'CharacterIdle'];

  it("walks and jumps by the keyboard, beside the game's own use of the same keys", async () => {
    await startPlayer();
    await inPage(() => void (window.cursors = scene.input.keyboard.createCursorKeys()));
    await keys.down('ArrowRight');
    expect(await play(0.5)).toEqual(['CharacterWalk']);
    expect(await inPage(() => cursors.right.isDown)).toBe(true);
    await keys.up('ArrowRight');
    expect(await play(0.5)).toEqual(['CharacterIdle']);
    await keys.press('Space');
    expect(await play(1)).toEqual(JUMP);
  });

  it('counts a press once, though more keys follow in the same frame', async () => {
    await startPlayer({ actions: { Fire: { keys: ['KeyX'] } } });
    await keys.press('KeyX');
    expect(await inPage(() => hero.input.ConsumePress('Fire'))).toBe(true);
    await keys.press('KeyQ');
    expect(await inPage(() => hero.input.ConsumePress('Fire'))).toBe(false);
  });

  it("hears nothing while the scene's keyboard is disabled", async () => {
    await startPlayer();
    await inPage(() => void (scene.input.keyboard.enabled = false));
    await keys.press('Space');
    expect(await play(1)).toEqual([]);
  });

  it('reads a pad, in a game that has no keyboard', async () => {
    const seen = await inPage(async () => {
      await start(undefined, { input: { keyboard: false, gamepad: true } });
      const { controller } = scene.characters.add(scene.add.sprite(100, 376, 'hero'));
      const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === 0, value: Number(i === 0) }));
      const pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [1, 0], buttons };
      navigator.getGamepads = () => [pad];
      display.run(0.3);
      delete navigator.getGamepads;
      return controller.position;
    });
    expect(seen.x).toBeGreaterThan(120);
    expect(seen.y).toBeLessThan(320);
  });

  it.each([
    ['the scene is paused', 'scene.scene.pause()', 'scene.scene.resume()'],
    ['the scene sleeps', 'scene.scene.sleep()', 'scene.scene.wake()'],
    ['the world is paused', 'scene.matter.pause()', 'scene.matter.resume()'],
    ['the game is paused', 'game.pause()', 'game.resume()'],
  ])('while %s it stands still, and no key is stuck or stored', async (_, pause, resume) => {
    await startPlayer();
    await keys.down('ArrowRight');
    await play(0.5);
    const read = () => inPage(() => [hero.sprite.x, hero.controller.time]);
    await inPage(`void ${pause}`);
    await play(0.1);
    const before = await read();
    await keys.up('ArrowRight');
    await keys.press('Space');
    await play(1);
    expect(await read()).toEqual(before);
    await inPage(`void ${resume}`);
    expect(await play(1)).toEqual(['CharacterIdle']);
    await keys.press('Space');
    expect(await play(1)).toEqual(JUMP);
  });
});
