import { createServer } from 'node:http';
import { loadTiled } from 'matter-character/levels';
import { boxesOf, external, json, layer, load, tileset, tmx, tsx } from './maps.js';

const mapWith = (source) => tmx({}, external(source), layer('Walls', [[1]]));

describe('a path inside a map', () => {
  it.each([
    ['a.tmx', 't.tsx', 't.tsx'],
    ['./a.tmx', './t.tsx', './t.tsx'],
    ['a.tmx', '../../t.tsx', '../../t.tsx'],
    ['../maps/a.tmx', '../../t.tsx', '../../t.tsx'],
    ['/maps/a.tmx', '../art/t.tsx', '/art/t.tsx'],
    ['maps/a.tmx', '..\\art\\t.tsx', 'art/t.tsx'],
    ['C:\\game\\C#\\a.tmx', 't.tsx', 'C:/game/C#/t.tsx'],
    ['maps/a.tmx', 'D:\\art\\t.tsx', 'D:/art/t.tsx'],
    ['maps/a.tmx', '/art/t.tsx', '/art/t.tsx'],
    ['file:///game/a.tmx', '../t.tsx', 'file:///t.tsx'],
    ['https://game.test/maps/a.tmx?from=x/y', '../t.tsx', 'https://game.test/t.tsx'],
    ['https://game.test/maps/a.tmx', '/art/t.tsx', 'https://game.test/art/t.tsx'],
    ['//game.test/maps/a.tmx', '../t.tsx', '//game.test/t.tsx'],
    ['https://game.test/a.tmx', 'https://art.test/t.tsx', 'https://art.test/t.tsx'],
  ])('%s, written %s, is %s', async (map, source, path) => {
    expect(boxesOf(await load({ [map]: mapWith(source), [path]: tsx() }))).toEqual([[0, 0, 32, 32]]);
  });

  it('cannot be followed from a data URL, and the error says where to keep the files', async () => {
    const inlined = `data:application/octet-stream;base64,${btoa(mapWith('t.tsx'))}`;
    await expect(load({ [inlined]: mapWith('t.tsx') })).rejects.toThrow(
      /"data:application\/octet-stream;base64,…" needs it.*public folder/,
    );
  });

  it('is fetched as the name of a file, whatever signs it has', async () => {
    const files = {
      '/maps/a.tmx?v=2': mapWith('../my art/höhle #2 50%.tsx'),
      '/my art/höhle #2 50%.tsx': tsx(),
    };
    const server = createServer(({ url }, response) => response.end(files[decodeURIComponent(url)]));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    try {
      const level = await loadTiled(`http://127.0.0.1:${server.address().port}/maps/a.tmx?v=2`);
      expect(boxesOf(level)).toEqual([[0, 0, 32, 32]]);
    } finally {
      server.close().closeAllConnections();
    }
  });
});

describe("a map's text in place of its path", () => {
  it.each([
    ['TMX', mapWith('t.tsx')],
    ['JSON', json({})],
  ])('is refused, and not fetched, as %s', async (_, text) => {
    await expect(loadTiled(text)).rejects.toThrow(
      /^Cannot load a map: it was given a file's text.*option read/,
    );
  });

  it('is passed to the option read, if there is one', async () => {
    const text = tmx({}, tileset(), layer('Walls', [[1]]));
    expect(boxesOf(await loadTiled(text, { read: (same) => same }))).toEqual([[0, 0, 32, 32]]);
  });
});
