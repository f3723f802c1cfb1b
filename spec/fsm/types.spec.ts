import { join } from 'node:path';
import ts from 'typescript';

it('compiles ids that are declared, and no others', () => {
  const root = join(__dirname, '../..');
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const fixture = join(__dirname, 'types.fixture.ts');
  const program = ts.createProgram([fixture], options);
  const errors = program
    .getSemanticDiagnostics(program.getSourceFile(fixture))
    .map(
      (error) =>
        `${error.file.getLineAndCharacterOfPosition(error.start).line + 1}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`,
    );
  expect(errors).toEqual([]);
}, 60_000);
