import { Container, Graphics, type Text } from 'pixi.js';
import { duskBackdrop } from '../../art/backdrop.js';
import { OUTLINE, riding } from '../../art/bodies.js';
import { CharacterView } from '../../art/CharacterView.js';
import { fox, type Look } from '../../art/critter.js';
import { ledgesView, stonesView } from '../../art/ground.js';
import { animated, Layer } from '../../art/Layer.js';
import { coinView, label, legibleScale } from '../../art/markers.js';
import { CREAM, GOLD, INK } from '../../art/paint.js';
import { Particles } from '../../art/Particles.js';
import { tiles } from '../../level/terrain.js';
import type { Drawn, Scene } from '../../shell/Scene.js';
import { type Arena, plan } from './Arena.js';
import type { Peer } from './Peer.js';
import { Rollback, SPACING } from './Rollback.js';

const looks: Look[] = [fox, { coat: '#f3e9ff', scarf: '#e8566d', ears: 'long' }];
const MIDDLE = plan.width / 2;
const WIRE_Y = -312;

/** On a small screen it keeps a size that can be read, and wraps downward from `top`. */
function caption(
  x: number,
  top: number,
  size: number,
  read: () => string,
  colour = CREAM,
  width = plan.width,
): Text & Drawn {
  const text = label('', colour, size);
  text.position.set(x, top);
  text.anchor.y = 0;
  text.style.wordWrap = true;
  text.style.stroke = { color: INK, width: size / 5, join: 'round' };
  // These are painted again in most frames.
  text.resolution = 2;
  return animated(text, ({ camera }) => {
    const scale = legibleScale(size, camera);
    text.scale.set(scale);
    text.style.wordWrapWidth = width / scale;
    text.text = read();
  });
}

/** The ball, with sparks for each kick. */
function ballView(arena: Arena): Layer {
  if (!arena.ball) return new Layer();
  const { radius } = plan.ball;
  const picture = new Graphics().circle(0, 0, radius).fill(CREAM);
  for (const from of [0, Math.PI])
    picture
      .moveTo(0, 0)
      .arc(0, 0, radius, from, from + Math.PI / 2)
      .fill('#2fd4c0');
  picture.circle(0, 0, radius).stroke(OUTLINE);

  const particles = new Particles();
  let shown = arena.lastKick;
  const sparks = animated(new Container(), () => {
    if (arena.lastKick && arena.lastKick !== shown)
      particles.Burst(arena.lastKick, { colour: CREAM, speed: 160 });
    shown = arena.lastKick;
  });
  return new Layer(riding(arena.ball, picture), sparks, particles);
}

function machineView(peer: Peer): Layer {
  const { arena, side } = peer;
  const lift = ledgesView([plan.lift]);
  const coin = new Layer(coinView({ position: { x: 0, y: 0 }, reached: false }, new Particles()));
  const describe = (): string => {
    const { guesses, rollbacks, depth } = peer.ledger;
    const lead = peer.isWaiting ? 'waiting' : `${guesses.length} steps predicted`;
    return `${lead} · ${rollbacks} rollbacks, the last of ${depth} steps`;
  };
  const view = new Layer(
    new Graphics().rect(0, -288, plan.width, 288).fill({ color: INK, alpha: 0.45 }),
    caption(MIDDLE, -284, 17, () => (side === 0 ? 'Your machine' : "The rival's machine")),
    caption(MIDDLE, -246, 22, () => arena.race.scores.join('  :  '), GOLD),
    stonesView([...tiles(-32, 0, 16, 1), ...tiles(-32, -288, 1, 9), ...tiles(plan.width, -288, 1, 9)]),
    ledgesView(plan.ledges),
    animated(lift, ({ place }) => lift.position.copyFrom(place(arena.lift))),
    animated(new Container(), () => coin.position.copyFrom(arena.coin)),
    ballView(arena),
    coin,
    ...arena.actors.map((actor, index) => new CharacterView(actor, { look: looks[index] })),
    caption(MIDDLE, 42, 14, describe),
  );
  view.x = side * SPACING;
  return view;
}

/** Packets on their way, in their sender's colour. A lost one drops off the wire half way. */
function wireView({ links }: Rollback): Drawn {
  const wire = new Graphics();
  return animated(wire, ({ time }) => {
    wire.clear();
    links.forEach(({ flights }, side) => {
      const y = WIRE_Y + (side === 0 ? -7 : 7);
      wire.rect(MIDDLE, y - 1, SPACING, 2).fill({ color: CREAM, alpha: 0.25 });
      for (const { sentAt, dueAt, isLost } of flights) {
        const share = Math.max(0, (time - sentAt) / (dueAt - sentAt || 1));
        const fall = isLost ? Math.max(0, share * 2 - 1) : 0;
        const x = MIDDLE + SPACING * (side === 0 ? share : 1 - share);
        wire
          .circle(x, y + fall * fall * 30, 4)
          .fill({ color: fall ? '#ff4d6a' : looks[side].coat, alpha: 1 - fall });
      }
    });
  });
}

export const rollback: Scene<Rollback> = {
  title: 'Rollback',
  goal: 'Race the rival for coins. Each machine predicts the other player, and rolls back when it was wrong.',
  actions: ['Jump', 'Run'],
  createSimulation: (input, edition) => new Rollback(input, { hasBall: edition >= 4 }),
  createView(match) {
    const centre = MIDDLE + SPACING / 2;
    const verdict = (): string => {
      const { same, different } = match.tally;
      return different > 0 ? `They differ on ${different} steps` : `They agree on all ${same} final steps`;
    };
    const world = new Layer(
      new Graphics().rect(-3000, 32, 7000, 3000).fill(INK),
      ...match.peers.map(machineView),
      wireView(match),
      caption(centre, WIRE_Y - 56, 15, verdict, '#2fd4c0', 2 * SPACING),
    );
    return {
      world,
      backdrop: duskBackdrop(),
      Aim: () => ({ x: centre, y: -140, span: { width: 2 * SPACING + 20, height: 640 } }),
    };
  },
};
