import type Matter from 'matter-js';
import type { SuperCharacterController } from 'matter-character';

export interface Placement {
  x: number;
  y: number;
  angle: number;
  elevation: number;
  /** A character's, which changes with its centre as it crouches. */
  height: number;
}

type Subject = Matter.Body | SuperCharacterController;

/** Further than this in one step is a teleport, which should not be drawn as a flight. */
const TELEPORT = 80;

function read(subject: Subject, into: Placement): Placement {
  const body = 'body' in subject ? subject.body : subject;
  into.x = body.position.x;
  into.y = body.position.y;
  into.angle = body.angle;
  into.elevation = 'elevation' in subject ? subject.elevation : 0;
  into.height = 'height' in subject ? subject.height : 0;
  return into;
}

const origin = (): Placement => ({ x: 0, y: 0, angle: 0, elevation: 0, height: 0 });

/** Places things between their last two steps, so that motion is smooth on a display of any rate. */
export class Interpolator {
  private readonly before = new Map<Subject, Placement>();

  /** Call before each step. */
  Remember(): void {
    for (const [subject, placement] of this.before) read(subject, placement);
  }

  Place(subject: Subject, alpha: number): Placement {
    const now = read(subject, origin());
    const before = this.before.get(subject);
    if (!before) this.before.set(subject, { ...now });
    if (!before || Math.hypot(now.x - before.x, now.y - before.y) > TELEPORT) return now;
    for (const key of ['x', 'y', 'angle', 'elevation', 'height'] as const) {
      now[key] = before[key] + (now[key] - before[key]) * alpha;
    }
    return now;
  }
}
