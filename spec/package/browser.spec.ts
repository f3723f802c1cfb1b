import { spawnSync } from 'node:child_process';
import { checkout } from './consumer.js';

function requireBrowser(env) {
  return spawnSync(process.execPath, ['scripts/require-browser.js'], {
    cwd: checkout,
    env,
    encoding: 'utf8',
  });
}

describe('looking for a browser', () => {
  // Elsewhere it also looks in the usual install folders, which a spec cannot empty.
  (process.platform === 'linux' ? it : it.skip)('says what to install when there is none', () => {
    expect(requireBrowser({ PATH: '' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('apt-get install chromium'),
    });
  });

  it('takes CHROME_PATH, and says so if it is wrong', () => {
    expect(requireBrowser({ CHROME_PATH: process.execPath }).stdout).toContain(process.execPath);
    expect(requireBrowser({ CHROME_PATH: checkout }).stderr).toMatch(/CHROME_PATH .* is not a program/);
  });
});
