import { useDemo } from './support/Demo.js';

const open = useDemo();

it('machine room: pushes a crate, and is carried by a conveyor and a lift', async () => {
  const demo = await open('machines');
  await demo.hold(['ArrowRight'], (game) => game.simulation.crates[0].position.x > 250);

  await demo.moveTo(780, -24);
  await demo.until((game) => game.simulation.player.controller.position.x < 700);

  await demo.read(({ simulation: { player, lifts } }) => {
    player.fsm.Reset({ x: lifts[0].position.x, y: -24 });
  });
  await demo.play(0.2);
  const offset = ({ simulation: { player, lifts } }) => player.controller.position.x - lifts[0].position.x;
  const before = await demo.read(offset);
  await demo.play(1.5);
  expect(await demo.read(offset)).toBeCloseTo(before, 0);
});

it('planets: walks to the underside, and the camera turns with it', async () => {
  const demo = await open('planets');
  await demo.hold(['ArrowRight'], (game) => game.simulation.player.controller.up.y > 0.9);
  await demo.until((game) => Math.cos(game.stage.camera.angle) < -0.3);
  expect(await demo.seen()).not.toContain('CharacterFall');
  expect(await demo.read((game) => game.simulation.status.coins)).toBeGreaterThan(0);
});

it('garden: up on the keys is up on the screen, however the camera has turned', async () => {
  const demo = await open('garden');
  await demo.hold(['KeyE'], (game) => game.simulation.player.fsm.cameraAngle > 1);
  await demo.until(
    (game) => Math.abs(Math.sin(game.stage.camera.angle - game.simulation.player.fsm.cameraAngle)) < 0.01,
  );
  await demo.page.keyboard.down('ArrowUp');
  await demo.play(0.4);
  const forward = await demo.read(({ stage, simulation }) => {
    const ahead = stage.view.world.toGlobal(simulation.player.controller.GetForward());
    const origin = stage.view.world.toGlobal({ x: 0, y: 0 });
    return Math.atan2(ahead.y - origin.y, ahead.x - origin.x);
  });
  expect(forward).toBeCloseTo(-Math.PI / 2, 1);

  await demo.hold(['Space'], () => window.seen.includes('CharacterFall'));
  expect(await demo.seen()).toContain('CharacterJump');
});

it('crowd: a thousand characters move, and the tick time is shown', async () => {
  const demo = await open('crowd');
  const places = (game) => game.simulation.actors.map(({ controller }) => controller.position.x);
  const before = await demo.read(places);
  await demo.play(1);
  const moved = (await demo.read(places)).filter((x, index) => Math.abs(x - before[index]) > 10);
  expect(before).toHaveLength(1000);
  expect(moved.length).toBeGreaterThan(600);
  const [, milliseconds] = /^1,000 characters · (\d+\.\d) ms a tick$/.exec(
    await demo.page.textContent('#tick'),
  );
  expect(Number(milliseconds)).toBeGreaterThan(0);
});
