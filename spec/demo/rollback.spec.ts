import { VirtualInput } from 'matter-character';
import { noise } from '../../demo/level/noise.js';
import { putAt } from '../../demo/level/terrain.js';
import { Arena, plan } from '../../demo/scenes/rollback/Arena.js';
import { LEFT, RIGHT } from '../../demo/scenes/rollback/buttons.js';
import { Link } from '../../demo/scenes/rollback/Link.js';
import { Peer } from '../../demo/scenes/rollback/Peer.js';
import { Rollback } from '../../demo/scenes/rollback/Rollback.js';
import { STEP } from '../../demo/shell/Loop.js';

/** Any buttons, changed about five times a second. */
const mash = (seed, side, step) => Math.floor(noise(seed * 2 + side, Math.floor(step / 11)) * 32);

/** Plays `steps` steps over a link, then lets the last packets arrive. */
function playOverLink(conditions, seed, steps) {
  const peers = [new Peer(0), new Peer(1)];
  const links = peers.map(({ side }) => new Link(conditions, seed * 2 + side));
  for (let tick = 0; peers.some(({ ledger }) => ledger.confirmed < steps); tick++) {
    if (tick > steps * 10) throw new Error('The peers have stopped hearing from each other.');
    for (const peer of peers) {
      peer.Read(links[1 - peer.side].Receive(tick * STEP));
      if (peer.step < steps && !peer.isWaiting) peer.Advance(mash(seed, peer.side, peer.step));
      links[peer.side].Send(peer.Write(), tick * STEP);
    }
  }
  return peers;
}

function playWithoutLink(seed, steps) {
  const arena = new Arena();
  const outcomes = Array.from({ length: steps }, (_, step) => {
    arena.Play([mash(seed, 0, step), mash(seed, 1, step)]);
    return arena.Describe();
  });
  return { arena, outcomes };
}

describe('two peers', () => {
  it.each([
    [{ delay: 200, jitter: 0, loss: 10 }, 1],
    [{ delay: 200, jitter: 60, loss: 10 }, 2],
    [{ delay: 500, jitter: 200, loss: 70 }, 3],
  ])('agree on every step, and with a run that had no network, at %j', (conditions, seed) => {
    const straight = playWithoutLink(seed, 900);
    for (const { arena, ledger } of playOverLink(conditions, seed, 900)) {
      expect(ledger.rollbacks).toBeGreaterThan(40);
      expect(ledger.outcomes).toEqual(straight.outcomes);
      expect(arena.SaveRules()).toEqual(straight.arena.SaveRules());
    }
  });
});

describe('the ball', () => {
  function play(arena, buttons, steps) {
    for (let step = 0; step < steps; step++) arena.Play(buttons);
    return arena;
  }

  it.each([
    [[RIGHT, 0], 1],
    [[0, LEFT], -1],
  ])('is pushed by the player who holds %j', (buttons, direction) => {
    const { ball } = play(new Arena(), buttons, 36);
    expect((ball.position.x - plan.ball.start.x) * direction).toBeGreaterThan(20);
  });

  it('is thrown in again from a corner', () => {
    const arena = new Arena();
    putAt(arena.ball, { x: plan.ball.radius, y: -plan.ball.radius });
    expect(play(arena, [0, 0], 1).ball.position.x).toBe(plan.ball.throwIn.x);
  });

  it('is heard to be kicked once, however often that step is run', () => {
    const arena = new Arena();
    const snapshot = arena.Save();
    const { lastKick } = play(arena, [RIGHT, 0], 36);
    expect(lastKick).toBeDefined();
    arena.Restore(snapshot);
    expect(play(arena, [RIGHT, 0], 36).lastKick).toBe(lastKick);
  });
});

describe('a link', () => {
  it('loses, delays and reorders packets as it is told', () => {
    const link = new Link({ delay: 200, jitter: 50, loss: 10 }, 1);
    for (let packet = 0; packet < 1000; packet++) link.Send(packet, 0);
    expect(link.Receive(0.149)).toEqual([]);
    const [early, late] = [link.Receive(0.2), link.Receive(0.25)];
    expect(link.flights).toEqual([]);
    expect(Math.abs(early.length + late.length - 900)).toBeLessThan(30);
    expect(Math.min(...late)).toBeLessThan(Math.max(...early));
  });
});

describe('the scene', () => {
  function start() {
    const input = new VirtualInput();
    const match = new Rollback(input);
    const play = (seconds) => {
      for (let step = 0; step < seconds * 60; step++) {
        input.Set('inputV', { x: Math.sin(match.time * 1.7), y: 0 });
        input.Set('Jump', match.time % 0.9 < 0.3);
        match.Step(STEP);
      }
    };
    return { input, match, play };
  }

  it('starts at 200 ms with 10% loss, where both machines roll back, score and agree', () => {
    const { match, play } = start();
    play(20);
    expect(match.conditions).toMatchObject({ delay: 200, loss: 10 });
    expect(match.tally.different).toBe(0);
    expect(match.tally.same).toBeGreaterThan(1170);
    for (const { ledger, arena } of match.peers) {
      expect(ledger.rollbacks).toBeGreaterThan(20);
      expect(ledger.depth).toBeGreaterThanOrEqual(10);
      expect(arena.race.scores[1]).toBeGreaterThan(2);
    }
  });

  it('moves you at once on your machine, and later on the other', () => {
    const { input, match } = start();
    input.Set('inputV', { x: -1, y: 0 });
    for (let step = 0; step < 6; step++) match.Step(STEP);
    const [ours, theirs] = match.peers.map(({ arena }) => arena.actors[0].controller.position.x);
    expect(ours).toBeLessThan(115);
    expect(theirs).toBe(120);
  });

  it.each([
    ['a player', ({ actors }) => (actors[0].fsm.tuning.walkSpeed += 1e-9)],
    ['the ball', ({ ball }) => (ball.frictionAir += 1e-9)],
  ])('notices when %s differs between the machines', (_, meddle) => {
    const { match, play } = start();
    meddle(match.peers[1].arena);
    play(2);
    expect(match.tally.different).toBeGreaterThan(0);
  });

  it('waits while the link is down, and goes on afterwards', () => {
    const { match, play } = start();
    match.conditions.loss = 100;
    play(3);
    expect(match.peers.map(({ step }) => step)).toEqual([45, 45]);
    match.conditions.loss = 0;
    play(3);
    expect(match.tally.same).toBeGreaterThan(150);
    expect(match.tally.different).toBe(0);
  });

  it('can itself be rewound, packets and all', () => {
    const { match, play } = start();
    play(2);
    const snapshot = match.Save();
    play(2);
    const look = () => [match.ReadState(), match.peers.map(({ arena }) => arena.Describe())];
    const end = structuredClone(look());
    match.Restore(snapshot);
    play(2);
    expect(look()).toEqual(end);
  });
});
