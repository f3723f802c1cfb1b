import type { Vector } from 'matter-character';
import { COINS, HEIGHT, LIFT, liftY, WIDTH } from '../game/plan.js';
import type { Player } from '../game/state.js';
import { drawCoin, drawCrate, drawLift, drawPlayer, drawPuff, drawScenery, GOLD } from './art.js';
import { colourOf, nameOf } from './cast.js';
import type { Session } from './Session.js';

/** The canvas has this many pixels to each of the level's, so that it is sharp in a large window. */
const SHARPNESS = 2;
const PUFF_MS = 350;

/** Draws a session on a canvas. */
export class Picture {
  private readonly pen: CanvasRenderingContext2D;
  private readonly scenery = document.createElement('canvas');
  private puffs: { colour: string; at: Vector; born: number }[] = [];
  private now = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly session: Session,
  ) {
    this.pen = penFor(canvas);
    drawScenery(penFor(this.scenery), session.level.tiles);
    session.onEffect = (effect, at) =>
      this.puffs.push({ colour: effect === 'coin' ? GOLD : '#ffffff88', at, born: this.now });
  }

  draw(now: number): void {
    const { pen, session } = this;
    const { pose, player: own } = session;
    this.now = now;
    pen.drawImage(this.scenery, 0, 0, WIDTH, HEIGHT);
    this.at({ x: LIFT.x, y: liftY(pose.tick) }, () => drawLift(pen));
    for (const [coin, at] of COINS)
      if (session.showsCoin(coin)) this.at(at, () => drawCoin(pen, now / 400 + at.x));
    this.at({ x: pose.crateX, y: pose.crateY }, () => {
      pen.rotate(pose.crateAngle);
      drawCrate(pen);
    });
    for (const player of session.room.state.players.values())
      if (player !== own) this.drawPlayer(player, session.placeOf(player), nameOf(player), player.facesLeft);
    this.drawPlayer(own, pose, 'You', session.hero.facesLeft);

    this.puffs = this.puffs.filter(({ born }) => now - born < PUFF_MS);
    for (const { colour, at, born } of this.puffs)
      this.at(at, () => drawPuff(pen, colour, (now - born) / PUFF_MS));
  }

  private drawPlayer(player: Player, place: Vector, name: string, facesLeft: boolean): void {
    this.at(place, () => {
      this.pen.globalAlpha = player.isAway ? 0.5 : 1;
      drawPlayer(this.pen, colourOf(player), name, facesLeft);
    });
  }

  private at({ x, y }: Vector, draw: () => void): void {
    this.pen.save();
    this.pen.translate(x, y);
    draw();
    this.pen.restore();
  }
}

function penFor(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  canvas.width = WIDTH * SHARPNESS;
  canvas.height = HEIGHT * SHARPNESS;
  const pen = canvas.getContext('2d', { alpha: false })!;
  pen.scale(SHARPNESS, SHARPNESS);
  return pen;
}
