// Says what to install once, before the browser specs would each fail for want of it.
import { findBrowser } from './browser.js';

try {
  console.log(`Browser: ${findBrowser()}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
