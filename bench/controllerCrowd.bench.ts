import { checkTravel } from './crowd/checkTravel.js';
import { course } from './crowd/course.js';
import { dynamicBodies } from './crowd/dynamicBodies.js';
import { matterLevel } from './crowd/matterLevel.js';
import { Ours } from './crowd/Ours.js';
import { rapierBuilds, rapierCrowd } from './crowd/rapier.js';
import { compare, formatRatio, formatTime, report } from './support/index.js';

const level = course({ tiles: 2000, characters: 1000 });
const ours = new Ours(matterLevel(level), level.starts);
const contenders = Object.entries({
  'matter-character': ours,
  ...Object.fromEntries(
    Object.entries(rapierBuilds).map(([name, build]) => [name, rapierCrowd(build, level)]),
  ),
  'Dynamic Matter bodies': dynamicBodies(level),
});

const travel = contenders.map(([name, contender]) => checkTravel(name, contender));
const ticks = Object.fromEntries(contenders.map(([name, contender]) => [name, () => contender.tick()]));
const times = compare(ticks, { rounds: 36, calls: 10 });
const shares = ours.shares(200);
const lead = Math.min(...Object.keys(rapierBuilds).map((name) => times[name])) / times['matter-character'];

report('1,000 characters over hills, stairs and 2,000 tiles', [
  ...travel,
  ...contenders.map(([name]) => ({ name: `${name}: whole tick`, figure: formatTime(times[name]) })),
  { name: 'Of our tick: machines and controllers', figure: formatTime(shares.ours) },
  { name: "Of our tick: Matter's own step", figure: formatTime(shares.matter) },
  {
    name: 'Speed against dynamic bodies',
    figure: formatRatio(times['Dynamic Matter bodies'] / times['matter-character']),
  },
  {
    name: 'Speed against the faster Rapier',
    figure: formatRatio(lead),
    target: 'at least 3×',
    met: lead >= 3,
  },
]);
