import type { LinkKind } from '../Move.js';
import { crawl } from './crawl.js';
import { custom } from './custom.js';
import { dash } from './dash.js';
import { doubleJump } from './doubleJump.js';
import { drop } from './drop.js';
import { dropThrough } from './dropThrough.js';
import { jump } from './jump.js';
import { ladder } from './ladder.js';
import { ride } from './ride.js';
import { swim } from './swim.js';
import { ledgeGrab } from './ledgeGrab.js';
import type { Traversal } from './Traversal.js';
import { walk } from './walk.js';
import { wallJump } from './wallJump.js';

/** Every way across. Of those that propose moves for one site, the earlier is tried first. */
export const TRAVERSALS: Readonly<Record<LinkKind, Omit<Traversal, 'drive'> & Partial<Traversal>>> = {
  walk,
  crawl,
  drop,
  'drop-through': dropThrough,
  jump,
  'double-jump': doubleJump,
  'ledge-grab': ledgeGrab,
  dash,
  'wall-jump': wallJump,
  ladder,
  swim,
  ride,
  custom,
};
