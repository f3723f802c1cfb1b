import { ReplayPlayer, ReplayRecorder, VirtualInput } from 'matter-character';
import { record, tally } from './games.js';

const recorded = record(tally);
const text = recorded.recorder.Export();
const load = (file) => () => new ReplayPlayer(file);
const edit = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
const withChange = (change) => edit({ changes: [{ step: 0, dt: 0.01 }, change] });

describe('a replay file', () => {
  it.each([
    ['with a BOM', `\uFEFF${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    [
      'indented, with a BOM and CRLF',
      `\uFEFF${JSON.stringify(JSON.parse(text), null, 2)}`.replaceAll('\n', '\r\n'),
    ],
    ['as UTF-8 bytes with a BOM', Buffer.from(`\uFEFF${text}`)],
    ['as UTF-16 bytes', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['as big-endian UTF-16 bytes', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['as an ArrayBuffer', new TextEncoder().encode(text).buffer],
    ['as parsed JSON', JSON.parse(text)],
  ])('loads %s', (_, file) => {
    const player = new ReplayPlayer(file);
    const game = tally(player);
    player.Play(game.tick, game.state);
    expect(game.totals).toEqual(recorded.game.totals);
  });

  it('keeps its setup, with the numbers that JSON lacks', () => {
    const setup = { level: 'cave "2"', timers: [-Infinity, Infinity, NaN, -0, 0.1] };
    expect(new ReplayPlayer(recorded.recorder.Export(setup)).setup).toEqual(setup);
  });

  it('may have no steps', () => {
    const player = new ReplayPlayer(new ReplayRecorder(new VirtualInput()).Export());
    expect([player.length, player.done]).toEqual([0, true]);
  });

  it('takes under 1 MB for an hour with a change of keys each second', () => {
    const source = new VirtualInput();
    const recorder = new ReplayRecorder(source);
    for (let step = 0; step < 216_000; step++) {
      source.Set('Run', step % 120 < 60);
      recorder.EndStep(1 / 60, step);
    }
    const hour = recorder.Export();
    expect(hour.length).toBeLessThan(1e6);
    expect(new ReplayPlayer(hour).length).toBe(216_000);
  });

  it('is refused as cut short, wherever it is cut', () => {
    for (let end = 1; end < text.trimEnd().length; end++)
      expect(load(text.slice(0, end))).toThrow(/cut short/);
  });

  it.each([
    ['empty', ' \n', /is empty/],
    ['a web page', '<!doctype html>', /not a replay/],
    ['a path', 'bugs/stuck.json', /not a replay. Give the contents of a file/],
    ['other JSON', '{"version":1}', /not a replay/],
    ['other broken JSON', '{"name":', /not a replay/],
    ['a picture', Buffer.from([0xff, 0xd8, 0xff, 0xe0]), /not a replay/],
    ['null', null, /not a replay/],
    ['missing', undefined, /file must be a replay's text/],
    ['UTF-16 read as UTF-8', Buffer.from(`\uFEFF${text}`, 'utf16le').toString(), /Give its bytes/],
    [
      'newer',
      '{"format":"matter-character-replay","version":3}',
      /version 3, newer.*Update matter-character/,
    ],
    ['endless', edit({ length: 1e15, checksums: '' }), /over the limit of 10000000/],
    ['of no version', edit({ version: '1' }), /damaged.*version/],
    ['short of checksums', edit({ length: 301 }), /damaged.*checksums/],
    ['of no precision', edit({ precision: null }), /damaged.*precision/],
    ['without changes', edit({ changes: [] }), /damaged.*changes/],
    ['without a first dt', edit({ changes: [{ step: 0 }] }), /damaged.*dt of step 0/],
    ['out of order', withChange({ step: 0 }), /damaged.*changes\[1\].step/],
    ['changed past its end', withChange({ step: 300 }), /damaged.*changes\[1\].step/],
    ['holed', withChange(null), /damaged.*changes\[1\].step/],
    ['running backwards', withChange({ step: 5, dt: -1 }), /damaged.*dt of step 5/],
    ['without a stick', withChange({ step: 5, stick: [null, 0] }), /damaged.*stick of step 5/],
    [
      'misspelt in a change',
      withChange({ step: 5, press: ['Jump'] }),
      /"press" is unknown in changes\[1\].*presses/,
    ],
    ['misspelt at the top', edit({ setUp: 'cave' }), /"setUp" is unknown in the file.*setup/],
    ['without a list of events', withChange({ step: 5, events: 'click' }), /damaged.*events of step 5/],
    ['of unknown actions', withChange({ step: 5, presses: ['Fly'] }), /damaged.*actions of step 5.*"Fly"/],
  ])('is refused when it is %s', (_, file, message) => {
    expect(load(file)).toThrow(message);
  });

  it('is refused when any key after its format is misspelt, and the key is named', () => {
    const file = withChange({ step: 5, stick: [1, 0], held: ['Jump'], presses: ['Jump'], events: [1] });
    const keys = file.match(/\w+(?=":)/g).filter((key) => key !== 'format');
    expect(keys).toEqual(expect.arrayContaining(['version', 'checksums', 'dt', 'presses', 'events']));
    for (const key of keys) {
      const typo = key.slice(0, -1);
      expect(load(file.replace(`"${key}":`, `"${typo}":`))).toThrow(`"${typo}" is unknown`);
    }
  });

  it('is refused, unread, over 128 MB', () => {
    expect(load(' '.repeat(128_000_001))).toThrow(/too large.*128 MB/);
    expect(load(new ArrayBuffer(128_000_001))).toThrow(/too large.*128 MB/);
  });
});
