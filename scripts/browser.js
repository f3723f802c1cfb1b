import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = {
  darwin: [
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ],
  win32: [
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
  ],
};

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of a Chromium or Chrome for the browser specs. Throws, saying what to install, if there is none. */
export function findBrowser({ CHROME_PATH, PATH = '' } = process.env, platform = process.platform) {
  if (CHROME_PATH) {
    if (isProgram(CHROME_PATH)) return CHROME_PATH;
    throw new Error(
      `CHROME_PATH is "${CHROME_PATH}", which is not a program. Point it at Chromium or Chrome.`,
    );
  }
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const browser = [...onPath, ...(USUAL_PLACES[platform] ?? [])].find(isProgram);
  if (browser) return browser;
  throw new Error(
    'The browser specs need Chromium or Chrome, and neither was found.\n' +
      'Install one (Debian: sudo apt-get install chromium; macOS: brew install --cask google-chrome),\n' +
      'or set CHROME_PATH to its program.',
  );
}
