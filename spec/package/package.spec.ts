import { buildSync, transformSync } from 'esbuild';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { checkout, Consumer, entryPoints, manifest, packTarball, publishToGit } from './consumer.js';

const INSTALL_TIMEOUT = 600_000;
/** Where Node can `require` an ES module, that would hide a build that Jest and older Nodes cannot load. */
const STRICT_REQUIRE = '--no-experimental-require-module';

const scratch = mkdtempSync(join(tmpdir(), 'matter-character-'));
const program = (name) => readFileSync(join(__dirname, 'programs', name), 'utf8');
/** The types of the others need an optional peer. */
const withoutPeers = entryPoints.filter((name) => !/pixi|phaser/.test(name));
const reExport = (names) => names.map((name, i) => `export * as entry${i} from '${name}';`).join('\n');
const toFormat = (code, format) => transformSync(code, { loader: 'ts', format }).code;

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function checkTypes(user, files, options) {
  const compilerOptions = { strict: true, noEmit: true, target: 'es2022', types: [], ...options };
  user.write('tsconfig.json', JSON.stringify({ compilerOptions, files }));
  return user.tool('typescript/bin/tsc');
}

describe.each([
  ['npm pack', packTarball],
  ['a git URL', publishToGit],
])('installed from %s', (origin, publish) => {
  const user = new Consumer(join(scratch, origin.replaceAll(' ', '-')));
  beforeAll(() => user.install(publish(scratch)), INSTALL_TIMEOUT);

  it('brings Matter, but neither Pixi nor Phaser', () => {
    const has = (name) => existsSync(join(user.folder, 'node_modules', name));
    expect([has('matter-js'), has('pixi.js'), has('phaser')]).toEqual([true, false, false]);
  });

  describe.each([
    ['import', 'esm', 'main.mjs'],
    ['require', 'cjs', 'main.cjs'],
  ])('by %s', (_, format, file) => {
    function execute(code) {
      user.write(file, toFormat(code, format));
      return JSON.parse(user.node(STRICT_REQUIRE, file));
    }

    it('runs the whole program in Node', () => {
      const { state, x, y } = execute(program('whole.ts'));
      expect(state).toBe('CharacterWalk');
      expect(x).toBeGreaterThan(250);
      expect(y).toBeCloseTo(556, 0);
    });

    it("finds a path round a pillar, which takes all of navigation's libraries", () => {
      const { corners } = execute(program('navigation.ts'));
      expect(corners.at(-1)).toEqual({ x: 200, y: 0 });
      expect(Math.max(...corners.map(({ y }) => Math.abs(y)))).toBeGreaterThan(60);
    });

    it.each(entryPoints)('loads %s in Node', (name) => {
      const code = `import * as all from '${name}'; console.log(JSON.stringify(Object.keys(all)));`;
      expect(execute(code).filter((key) => key !== 'default')).not.toEqual([]);
    });

    it('gives the same classes from the main entry and from /fsm', () => {
      const code = `import * as main from 'matter-character'; import * as fsm from 'matter-character/fsm';
        console.log(JSON.stringify(Object.keys(fsm).filter((key) => key !== 'default' && main[key] !== fsm[key])));`;
      expect(execute(code)).toEqual([]);
    });
  });

  it.each([
    ['node16', ['mts', 'cts'], { module: 'node16' }],
    ['bundler', ['ts'], { module: 'esnext', moduleResolution: 'bundler' }],
    ['node10', ['ts'], { module: 'commonjs', moduleResolution: 'node10', ignoreDeprecations: '6.0' }],
  ])('type-checks under %s resolution, its own declarations included', (_, extensions, options) => {
    const sources = {
      whole: program('whole.ts'),
      types: program('types.ts'),
      moves: program('moves.ts'),
      entries: reExport(withoutPeers),
    };
    const files = extensions.flatMap((extension) =>
      Object.entries(sources).map(([name, code]) => {
        user.write(`${name}.${extension}`, code);
        return `${name}.${extension}`;
      }),
    );
    expect(checkTypes(user, files, options)).toBe('');
  });

  it("loads in a user's Jest, with no configuration", () => {
    const specs = entryPoints.map(
      (name) => `it('${name}', () => expect(require('${name}')).not.toEqual({}));`,
    );
    user.write('load.spec.js', specs.join('\n'));
    const { numPassedTests } = JSON.parse(user.tool('jest/bin/jest.js', '--json', '--runInBand'));
    expect(numPassedTests).toBe(entryPoints.length);
  });
});

describe('in a game that has Pixi', () => {
  const user = new Consumer(join(scratch, 'game'));
  const { version } = JSON.parse(readFileSync(join(checkout, 'node_modules/pixi.js/package.json'), 'utf8'));
  beforeAll(() => user.install(packTarball(scratch), `pixi.js@${version}`), INSTALL_TIMEOUT);

  function bundle(contents, options = {}) {
    const { outputFiles, metafile } = buildSync({
      stdin: { contents, resolveDir: user.folder },
      bundle: true,
      minify: true,
      format: 'esm',
      metafile: true,
      write: false,
      ...options,
    });
    // Every file that was reached counts, used or not: Node would load it.
    const packages = Object.keys(metafile.inputs).map(
      (path) => path.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1],
    );
    return { code: outputFiles[0].contents, packages: [...new Set(packages.filter(Boolean))].sort() };
  }

  it('has no entry point but those checked here', () => {
    const exported = Object.keys(manifest.exports).map((path) => `matter-character${path.slice(1)}`);
    expect(exported).toEqual([...entryPoints, 'matter-character/package.json']);
  });

  it('bundles all of /fsm to under 8 kB gzipped', () => {
    expect(gzipSync(bundle("export * from 'matter-character/fsm';").code).length).toBeLessThan(8000);
  });

  it.each([
    ['matter-character/fsm', []],
    ['matter-character/behavior', []],
    ['matter-character/animation', []],
    ['matter-character', ['matter-js']],
    ['matter-character/phaser', ['matter-js']],
  ])('%s loads no library but %j', (name, libraries) => {
    for (const code of [`export * from '${name}';`, `module.exports = require('${name}');`]) {
      expect(bundle(code).packages).toEqual(['matter-character', ...libraries]);
    }
  });

  it('has no side effects: with nothing used, nothing is bundled', () => {
    const code = entryPoints.map((name, i) => `import * as unused${i} from '${name}';`).join('\n');
    expect(bundle(code).code).toHaveLength(0);
  });

  it('type-checks /pixi, by import and by require', () => {
    const files = ['pixi.mts', 'pixi.cts'];
    for (const file of files) user.write(file, "export { bindAnimator } from 'matter-character/pixi';");
    expect(checkTypes(user, files, { module: 'node16', skipLibCheck: true })).toBe('');
  });
});
