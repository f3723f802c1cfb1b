import { join } from 'node:path';
import ts from 'typescript';

/** What the compiler says of one file, under the project's own options. */
export function typeErrors(path) {
  const root = join(__dirname, '../..');
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram([path], ts.parseJsonConfigFileContent(config, ts.sys, root).options);
  return program.getSemanticDiagnostics(program.getSourceFile(path)).map(({ file, start, messageText }) => {
    const { line } = file.getLineAndCharacterOfPosition(start);
    return `${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
}
