import Matter from 'matter-js';
import { SuperCharacterController } from 'matter-character';
import { Dice } from '../soak/Dice.js';
import '../support/index.js';
import { diaryOf, Ledger, ledgerOf } from '../support/Ledger.js';

const { Bodies, Body, Composite, Engine, Sleeping, Vector } = Matter;
const DT = 1000 / 60;
const seeds = (count) => Array.from({ length: count * Number(process.env.SEEDS ?? 1) }, (_, i) => i + 1);

function randomBody(dice, { x, y }, isStatic = dice.chance(0.4)) {
  const part = (offset, isSensor) =>
    dice.pick([
      () => Bodies.circle(x + offset, y, dice.between(4, 16), { isSensor }),
      () => Bodies.polygon(x + offset, y, dice.whole(3, 6), dice.between(8, 16), { isSensor }),
      () => Bodies.rectangle(x + offset, y, dice.between(6, 30), dice.between(6, 30), { isSensor }),
    ])();
  const isSensor = dice.chance(0.5);
  const parts = dice.chance(0.35) && [part(-17, isSensor), part(17, isSensor !== dice.chance(0.4))];
  const body = parts ? Body.create({ parts }) : part(0, isSensor);
  Body.setAngle(body, dice.between(0, 6));
  Object.assign(body, { friction: dice.between(0, 1), restitution: dice.between(0, 0.3) });
  if (dice.chance(0.15)) body.collisionFilter.mask = 2;
  if (isStatic) Body.setStatic(body, true);
  else if (dice.chance(0.6)) Sleeping.set(body, true);
  else Body.setVelocity(body, { x: dice.between(-1, 1), y: dice.between(-1, 1) });
  return body;
}

/** Weightless bodies round the origin, and between the first half and the rest, whatever `between` makes. */
function randomWorld(seed, between, isStatic) {
  const dice = new Dice(seed);
  const engine = Engine.create({ gravity: { scale: 0 }, enableSleeping: true });
  const places = [-80, 0, 80]
    .flatMap((x) => [-80, 0, 80].map((y) => ({ x, y })))
    .filter(({ x, y }) => x || y);
  const bodies = places.slice(0, 4).map((place) => randomBody(dice, place, isStatic));
  const made = between(engine);
  bodies.push(...places.slice(4).map((place) => randomBody(dice, place, isStatic)));
  Composite.add(engine.world, bodies);
  return { engine, bodies, made };
}

function randomCharacter(dice, engine, options) {
  return new SuperCharacterController(engine, {
    position: { x: 0, y: 0 },
    cornerRadius: dice.pick([0, 5, 12]),
    view: dice.pick(['side', 'top-down']),
    staticEvents: dice.chance(0.5),
    ...options,
  });
}

function headFor(controller, { position }, speed) {
  controller.velocity = Vector.mult(Vector.normalise(Vector.sub(position, controller.position)), speed);
}

/** A dynamic body of a character's shape, `growth` larger all round. */
function twinOf({ width, height, view, cornerRadius }, growth) {
  const core = { x: width / 2 - cornerRadius, y: (view === 'side' ? height : width) / 2 - cornerRadius };
  const radius = Math.max(cornerRadius, 0.05);
  const vertices = Array.from({ length: 24 }, (_, i) => {
    const corner = Math.floor(i / 6);
    const out = Vector.rotate({ x: radius + growth, y: 0 }, ((corner + (i % 6) / 5) * Math.PI) / 2);
    const inset = radius - cornerRadius;
    return Vector.add(out, {
      x: (core.x - inset) * [1, -1, -1, 1][corner],
      y: (core.y - inset) * [1, 1, -1, -1][corner],
    });
  });
  return Body.create({
    vertices,
    friction: 1,
    sleepThreshold: 0,
    collisionFilter: { group: -1, category: 1, mask: -1 },
  });
}

describe("Matter's events", () => {
  // A character touches at a skin's distance, and Matter's circles are polygons. So there are three twins: it must
  // report every sensor that the first is in and every solid that the second is in, and nothing that the third misses.
  const GROWTHS = [-0.02, 0.02, 3];

  it('are those of a dynamic body of its shape, sent along the same path', () => {
    const compared = new Set();
    for (const seed of seeds(14)) {
      const dice = new Dice(-seed);
      const staticEvents = dice.chance(0.5);
      const real = randomWorld(seed, (engine) => randomCharacter(dice, engine, { staticEvents }));
      const controller = real.made;
      const copy = randomWorld(seed, () => GROWTHS.map((growth) => twinOf(controller, growth)));
      Object.assign(copy.engine, { positionIterations: 0, velocityIterations: 0, enableSleeping: false });
      Composite.add(copy.engine.world, copy.made);
      const ours = new Ledger(real.engine, controller.body);
      const [inner, skin, outer] = copy.made.map((twin) => new Ledger(copy.engine, twin));

      const slept = real.bodies.map(({ isSleeping }) => isSleeping);
      let target;
      for (let step = 0; step < 240; step++) {
        if (step % 40 === 0) target = dice.pick(real.bodies);
        headFor(controller, target, 120);
        for (const ledger of [ours, inner, skin, outer]) ledger.entries = [];
        const wasNear = new Set(outer.open.keys());
        Engine.update(real.engine, DT);
        real.bodies.forEach((body, i) => pose(copy.bodies[i], body));
        for (const twin of copy.made) pose(twin, controller.body);
        Engine.update(copy.engine, DT);

        real.bodies.forEach((body, i) =>
          body.parts.forEach((part, j) => {
            const theirPart = copy.bodies[i].parts[j];
            const told = ours.entries.filter((entry) => entry.part === part);
            const expected = (part.isSensor ? inner : skin).open.get(theirPart);
            const isQuiet = body.isStatic && !staticEvents;
            const fault = faultIn(told, {
              isOpen: ours.open.has(part),
              must: expected && !(isQuiet && !part.isSensor),
              may: (outer.open.has(theirPart) || wasNear.has(theirPart)) && !(isQuiet && !part.isSensor),
              hasActive: !isQuiet,
            });
            if (fault) throw new Error(`Seed ${seed}, step ${step}, body ${i}, part ${j}: ${fault}.`);
            if (!expected || told[0]?.word !== 'start') return;
            expectAlike(told[0].pair, part, expected, theirPart);
            const kind = body.isStatic ? 'static' : slept[i] ? 'sleeping' : 'dynamic';
            compared.add(`${kind} ${part.isSensor ? 'sensor' : 'solid'}`).add(j > 0 ? 'part' : 'whole');
          }),
        );
      }
    }
    expect([...compared]).toHaveLength(8);
  });

  function pose(body, { position, angle, isSleeping }) {
    Body.setPosition(body, position);
    Body.setAngle(body, angle);
    Body.setVelocity(body, { x: 0, y: 0 });
    Body.setAngularVelocity(body, 0);
    body.isSleeping = isSleeping;
  }

  function faultIn(told, { isOpen, must, may, hasActive }) {
    const words = told.map(({ word }) => word).join(' ');
    if (must && !isOpen) return 'Matter has a pair, and the character none';
    if (!may && (isOpen || words.includes('start'))) return 'the character has a pair, and Matter none';
    const allowed = isOpen ? ['start', hasActive ? 'active' : ''] : ['', 'end', 'start end'];
    return allowed.includes(words) ? undefined : `in one step it told "${words}"`;
  }

  function expectAlike(pair, part, theirs, theirPart) {
    const outline = ({ bodyA, collision, isSensor, friction, frictionStatic, restitution, slop }, other) => ({
      isFirst: bodyA === other,
      parent: [collision.parentA, collision.parentB].indexOf(other.parent),
      fields: [isSensor, friction, frictionStatic, restitution, slop, collision.collided],
    });
    const { id, bodyA, bodyB, collision, contacts, contactCount } = pair;
    expect(Object.keys(pair)).toEqual(Object.keys(theirs));
    expect(Object.keys(collision)).toEqual(Object.keys(theirs.collision));
    expect(outline(pair, part)).toEqual(outline(theirs, theirPart));
    expect(id).toBe(Matter.Pair.id(bodyA, bodyB));
    expect(Vector.dot(collision.normal, theirs.collision.normal)).toBeGreaterThan(0.8);
    expect(collision.depth).toBeNear(theirs.collision.depth, GROWTHS[2]);
    expect([1, 2]).toContain(contactCount);
    for (const point of [collision.supports[0], contacts[0].vertex])
      expect(point).toBeNear(part.position, 40);
  }
});

describe('each beginning has one end', () => {
  const upsets = [
    ({ engine, body }) => Composite.remove(engine.world, body),
    ({ engine, body }) => engine.world.bodies.includes(body) || Composite.add(engine.world, body),
    ({ body }) => (body.isSensor = !body.isSensor),
    ({ body }) => (body.collisionFilter.mask ^= 1),
    ({ body }) => Body.setStatic(body, !body.isStatic),
    ({ body }) => Body.scale(body, 1.05, 0.95),
    ({ body, controller }) => Body.setPosition(body, controller.position),
    ({ body, controller }) => controller.MoveToTarget(body.position),
    ({ controller }) => controller.MoveToTarget(controller.position),
    ({ engine, body, controller, made }) => {
      for (const other of made) if (!other.controller.destroyed) other.controller.Release(body);
      if (engine.world.bodies.includes(body)) controller.Hold(body, { x: 15, y: 0 });
    },
    ({ controller, dice }) => controller.Resize({ width: dice.between(24, 40) }),
    ({ body, controller }) =>
      body.isStatic ||
      Body.setVelocity(body, Vector.mult(Vector.sub(controller.position, body.position), 0.3)),
  ];

  it('whatever the game does, between steps or in its listeners', () => {
    let told = 0;
    for (const seed of seeds(20)) {
      const dice = new Dice(-seed);
      const { engine, bodies, made } = randomWorld(seed, (engine) =>
        [-15, 15].map((x) => {
          const autoStep = dice.chance(0.6);
          const controller = randomCharacter(dice, engine, {
            position: { x, y: 0 },
            autoStep,
            pushable: dice.chance(0.3),
          });
          return { engine, controller, autoStep };
        }),
      );
      const [ledgers, diaries] = [made.map(ledgerOf), made.map(diaryOf)];
      const upset = (chance) => {
        const { controller } = dice.pick(made);
        if (controller.destroyed || !dice.chance(chance)) return;
        if (dice.chance(0.02)) controller.Destroy();
        else dice.pick(upsets)({ engine, dice, made, controller, body: dice.pick(bodies) });
      };
      Matter.Events.on(engine, 'collisionStart collisionEnd', () => upset(0.1));
      Matter.Events.on(engine, 'collisionActive beforeSolve', () => upset(0.02));
      for (const { controller } of made) controller.OnTrigger(() => upset(0.1));

      for (let step = 0; step < 150; step++) {
        upset(0.15);
        if (dice.chance(0.9)) Engine.update(engine, DT);
        made.forEach(({ controller, autoStep }, i) => {
          if (controller.destroyed) return;
          if (idsOf(controller.sensors) !== idsOf(diaries[i].inside))
            throw new Error(`Seed ${seed}, step ${step}: sensors differs from what was told.`);
          if (step % 15 === 0)
            headFor(controller, dice.pick([...bodies, made[1 - i].controller]), dice.pick([0, 200, 900]));
          if (!autoStep && dice.chance(0.9)) controller.Step(DT / 1000);
        });
      }
      for (const { controller } of made) controller.Destroy();
      for (let step = 0; step < 2; step++) Engine.update(engine, DT);
      const open = [
        ...ledgers.map(({ open }) => open),
        ...diaries.flatMap((each) => [each.touching, each.inside]),
      ];
      expect({ seed, open: open.filter(({ size }) => size > 0).length }).toEqual({ seed, open: 0 });
      told += ledgers[0].story().length;
    }
    expect(told).toBeGreaterThan(200);
  });

  const idsOf = (bodies) =>
    [...bodies]
      .map(({ id }) => id)
      .sort()
      .join();
});

it('after a rollback, the events are those of the first run', () => {
  let told = 0;
  for (const seed of seeds(12)) {
    const dice = new Dice(-seed);
    const { engine, bodies, made } = randomWorld(
      seed,
      (engine) => [-15, 15].map((x) => randomCharacter(dice, engine, { position: { x, y: 0 } })),
      true,
    );
    // Dynamic sensors that stay where they are, so that Matter has pairs of its own, which nothing rolls back.
    for (const body of bodies) if (body.isSensor && dice.chance(0.5)) Body.setStatic(body, false);
    const log = [];
    Matter.Events.on(engine, 'collisionStart collisionActive collisionEnd', ({ name, pairs }) => {
      for (const { id, isSensor, bodyA, bodyB } of pairs)
        if (made.some(({ body }) => body === bodyA || body === bodyB)) log.push([name, id, isSensor]);
    });
    for (const event of ['OnContact', 'OnContactEnd', 'OnTrigger', 'OnTriggerExit'])
      made.forEach((controller, i) => controller[event](({ body }) => log.push([event, i, body.id])));
    const run = (round) => {
      const choices = new Dice(seed * 100 + round);
      for (const controller of made) headFor(controller, choices.pick([...bodies, ...made]), 300);
      for (let step = 0; step < 12; step++) log.push(Engine.update(engine, DT) && step);
      return log.splice(0);
    };

    for (let round = 0; round < 8; round++) {
      const saved = JSON.stringify(made.map((controller) => controller.Save()));
      const first = run(round);
      made.forEach((controller, i) => controller.Restore(JSON.parse(saved)[i]));
      expect({ seed, round, log: run(round) }).toEqual({ seed, round, log: first });
      told += first.length - 12;
    }
  }
  expect(told).toBeGreaterThan(500);
});
