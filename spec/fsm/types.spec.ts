import { join } from 'node:path';
import { typeErrors } from '../support/typeErrors.js';

it('compiles ids that are declared, and no others', () => {
  expect(typeErrors(join(__dirname, 'types.fixture.ts'))).toEqual([]);
}, 60_000);
