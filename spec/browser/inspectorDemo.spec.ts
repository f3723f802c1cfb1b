import { ReplayPlayer } from 'matter-character';
import { actions } from '../../demo/player/actions.js';
import { Meadow } from '../../demo/scenes/meadow/Meadow.js';
import { stateOf } from '../../demo/shell/replays.js';
import { useDemo } from './support/Demo.js';
import { InspectorPanel } from './support/InspectorPanel.js';

const open = useDemo();
/** A phone's, where the inspector lies below the game: the fewer pixels to draw, the quicker. */
const viewport = { width: 480, height: 560 };

/** Stops the scene, so that the character is where the click lands. */
async function clickOn(demo, findActor) {
  await demo.read((game) => (game.loop.paused = true));
  await demo.frames();
  const { x, y } = await demo.read(`(game) => game.stage.Outline((${findActor})(game.simulation)).centre`);
  await demo.page.mouse.click(x, y);
  await demo.read((game) => (game.loop.paused = false));
}

it('inspects a character that is clicked, rewinds the scene, and plays on', async () => {
  const demo = await open('meadow', { viewport });
  const panel = new InspectorPanel(demo.page);
  await demo.play(0.5);
  await clickOn(demo, ({ player }) => player);
  expect(await panel.texts('h2')).toEqual(['Ember']);
  const start = await demo.player();

  await demo.hold(['ArrowRight'], (game) => game.simulation.status.coins > 0);
  await panel.button('Pause').click();
  expect(await panel.timeline()).toContain('CharacterIdle → CharacterWalk | CharacterIdleToWalk');
  await panel.scrubTo(0);
  expect(await demo.player()).toEqual(start);
  expect(await demo.read((game) => game.simulation.status.coins)).toBe(0);

  await panel.button('Close').click();
  await demo.hold(['ArrowRight'], (game) => game.simulation.status.coins > 0);
  expect(await panel.root.count()).toBe(0);
});

it('scrubs the machine room back and forth, crates and all, and the run still replays as recorded', async () => {
  const demo = await open('machines', { viewport });
  const panel = new InspectorPanel(demo.page);
  const state = () => demo.read(({ simulation }) => JSON.stringify(simulation.ReadState()));
  await demo.page.keyboard.press('KeyI');
  await panel.root.waitFor();
  await demo.read((game) => {
    window.states = {};
    game.stepped.On(() => (states[game.simulation.time] = JSON.stringify(game.simulation.ReadState())));
  });
  await demo.hold(['ArrowRight'], ({ simulation }) => simulation.crates[0].position.x > 300);
  await panel.button('Pause').click();
  await panel.notice();
  const last = Number(await panel.slider.inputValue());

  const seen = new Set();
  for (const back of [30, 5, 20, 0, 12]) {
    await panel.scrubTo(last - back);
    expect(await state()).toBe(await demo.read(({ simulation }) => states[simulation.time]));
    seen.add(await demo.read(({ simulation }) => simulation.crates[0].position.x));
  }
  expect([seen.size, await panel.notice()]).toEqual([5, '']);

  await panel.button('Play').click();
  await demo.play(0.5);
  await panel.button('Pause').click();
  const end = await state();
  await panel.loadReplay(await panel.saveReplay());
  await panel.untilNotice('as recorded');
  expect(await state()).toBe(end);
});

it("opens by key, and shows an enemy's brain beside its character", async () => {
  const demo = await open('watch', { viewport });
  const panel = new InspectorPanel(demo.page);
  await demo.page.keyboard.press('KeyI');
  await panel.root.waitFor();
  const hunter = await demo.read((game) => {
    const actor = game.simulation.actors.find(({ brain }) => brain?.blackboard);
    game.picked.Emit(actor);
    return actor.brain.name;
  });
  expect(await panel.texts('.tabs button')).toEqual([hunter, 'character']);
  expect(await panel.texts('.task > .name')).toContain('Sequence');
});

it('saves a run that ends in the same state in Node, and again when it is loaded from another scene', async () => {
  const demo = await open('meadow', { viewport });
  const panel = new InspectorPanel(demo.page);
  await demo.page.keyboard.down('ArrowRight');
  await demo.hold(['KeyX'], () => window.seen.includes('Dash'));
  await demo.page.keyboard.press('KeyI');
  await demo.play(0.6);
  await demo.hold(['Space'], () => window.seen.includes('CharacterJump'));
  await demo.page.keyboard.up('ArrowRight');
  await panel.button('Pause').click();
  const file = await panel.saveReplay();
  const end = await demo.player();

  const replay = new ReplayPlayer(file, { actions });
  const meadow = new Meadow(replay);
  replay.Play(
    (dt) => meadow.Step(dt),
    () => stateOf(meadow),
  );
  const { controller, fsm } = meadow.player;
  expect({ ...controller.position, state: fsm.CurrentStateID }).toEqual({
    x: expect.closeTo(end.x, 6),
    y: expect.closeTo(end.y, 6),
    state: end.state,
  });

  await demo.page.evaluate(() => (location.hash = 'planets'));
  await demo.until((game) => !game.simulation.door);
  await panel.loadReplay(file);
  await panel.untilNotice('as recorded');
  expect(await demo.player()).toEqual(end);
});

it('rollback: both machines follow the keys, roll back and agree, and the link can be changed', async () => {
  const demo = await open('rollback', { viewport });
  const copyMoved = ({ simulation }) => simulation.peers[1].arena.actors[0].controller.position.x < 60;
  await demo.hold(['ArrowLeft'], copyMoved);
  await demo.until(({ simulation }) => simulation.peers.every(({ ledger }) => ledger.rollbacks > 0));

  await demo.page.click('#settings-button');
  await demo.page.getByLabel('Delay').fill('500');
  await demo.until(({ simulation }) => simulation.peers[0].ledger.guesses.length > 25);
  const tally = await demo.read(({ simulation }) => simulation.tally);
  expect(tally.same).toBeGreaterThan(20);
  expect(tally.different).toBe(0);

  await demo.page.click('#settings-button');
  await clickOn(demo, ({ actors }) => actors[2]);
  expect(await new InspectorPanel(demo.page).texts('h2')).toEqual([
    expect.stringContaining("the rival's machine"),
  ]);
});
