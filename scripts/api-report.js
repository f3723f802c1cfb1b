// Compares the public API of the built package with the committed report; with --write, updates the report.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { readJson, root } from './project.js';

const REPORT = 'spec/package/api-report.txt';

const { name: packageName, exports } = readJson('package.json');
const entries = Object.entries(exports)
  .filter(([, target]) => target.import)
  .map(([path, target]) => ({ name: packageName + path.slice(1), file: join(root, target.import.types) }));

const program = ts.createProgram(
  entries.map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const byName = (a, b) => (a.name < b.name ? -1 : Number(a.name > b.name));
const isOurs = (node) => join(node.getSourceFile().fileName).startsWith(join(root, 'dist'));

/** The statements at the top of our files that declare `symbol`. */
function statementsOf(symbol) {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter((node) => node.parent && ts.isSourceFile(node.parent) && isOurs(node));
}

function print(symbol) {
  return statementsOf(symbol)
    .flatMap((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).split('\n'))
    .filter((line) => !/^\s*(private (?!constructor)|#private)/.test(line))
    .map((line) => line.replace(/^(export )?(declare )?/, ''))
    .join('\n');
}

/** Adds every type of ours that `node` mentions: users depend on those too, exported or not. */
function addMentioned(node, symbols) {
  const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
  if (found && statementsOf(resolve(found)).length > 0) symbols.add(resolve(found));
  node.forEachChild((child) => addMentioned(child, symbols));
}

function exportsOf({ name, file }) {
  const source = program.getSourceFile(file);
  if (!source) throw new Error(`Cannot report on ${name}: ${file} was not built.`);
  return checker.getExportsOfModule(checker.getSymbolAtLocation(source)).sort(byName);
}

function writeReport() {
  const exported = new Set();
  const parts = ['// The public API, which must keep working. Written by `npm run api`, and checked in CI.'];
  for (const entry of entries) {
    const symbols = exportsOf(entry);
    parts.push(`// ==== ${entry.name} ====\n${symbols.map(({ name }) => `// exports ${name}`).join('\n')}`);
    for (const symbol of symbols.map(resolve)) {
      if (!exported.has(symbol)) parts.push(print(symbol));
      exported.add(symbol);
    }
  }
  const reachable = new Set(exported);
  for (const symbol of reachable) statementsOf(symbol).forEach((node) => addMentioned(node, reachable));
  const unexported = [...reachable].filter((symbol) => !exported.has(symbol)).sort(byName);
  parts.push('// ==== Not exported, but mentioned above ====', ...unexported.map(print));
  return `${parts.join('\n\n')}\n`;
}

const report = writeReport();
const path = join(root, REPORT);
if (process.argv.includes('--write')) {
  writeFileSync(path, report);
  console.log(`Wrote ${REPORT}.`);
} else if (existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === report) {
  console.log(`The public API matches ${REPORT}.`);
} else {
  const diff = ['--no-pager', 'diff', '--no-index', '--', REPORT, '-'];
  spawnSync('git', diff, { cwd: root, input: report, stdio: ['pipe', 'inherit', 'inherit'] });
  console.error(
    `The public API differs from ${REPORT}. If the change is meant, run "npm run api" and commit it.`,
  );
  process.exitCode = 1;
}
