// Sets up the level that it is asked for, which bakes its mesh, and answers with the text of that.
import { VirtualInput } from 'matter-character';
import { meshTexts } from '../level/meshes.js';
import { actions } from '../player/actions.js';
import { Cave } from '../scenes/cave/Cave.js';
import { Keep } from '../scenes/keep/Keep.js';
import type { SlowLevel } from './Bakery.js';

const levels = { keep: Keep, cave: Cave };

onmessage = ({ data: name }: MessageEvent<SlowLevel>) => {
  new levels[name](new VirtualInput({ actions }));
  postMessage(meshTexts.get(name));
};
