import { checkTravel } from './crowd/checkTravel.js';
import { course } from './crowd/course.js';
import { matterLevel } from './crowd/matterLevel.js';
import { Ours } from './crowd/Ours.js';
import { formatRatio, formatTime, median, report } from './support/index.js';

function crowd(size: Parameters<typeof course>[0]): Ours {
  const level = course(size);
  const ours = new Ours(matterLevel(level), level.starts);
  checkTravel(`${size.characters} among ${size.tiles} tiles`, ours);
  return ours;
}

const crowds = [1, 10].map((times) => crowd({ tiles: 2000 * times, characters: 1000 * times }));
const rounds = Array.from({ length: 12 }, () => crowds.map((each) => each.shares(10).ours));
const [small, large] = crowds.map((_, i) => median(rounds.map((round) => round[i])));
report("Ten times the characters on ten times the level, Matter's own step aside", [
  { name: '1,000 characters', figure: formatTime(small) },
  { name: '10,000 characters', figure: formatTime(large) },
  { name: 'Ratio', figure: formatRatio(large / small), target: 'at most 15×', met: large / small <= 15 },
]);

// Matter's step is at its cheapest when no two tiles share a column, which makes one row the harder test.
for (const rows of [10, 1]) {
  const { ours, matter } = crowd({ tiles: 20000, characters: 1, rows }).shares(120);
  const added = (100 * ours) / matter;
  report(`1 character among 20,000 static tiles, ${rows} deep`, [
    { name: "Matter's own step", figure: formatTime(matter) },
    { name: 'Machine and controller', figure: formatTime(ours) },
    { name: 'Added', figure: `${added.toFixed(1)}%`, target: 'under 15%', met: added < 15 },
  ]);
}
