import { fileURLToPath } from 'node:url';
import { HOST, startServer } from './startServer.js';

const { PORT = '2567', REDIS_URL } = process.env;
const port = Number(PORT);

// Colyseus lets the error of a malformed request escape, and would then shut down for it.
process.on('unhandledRejection', (error) => console.error(String(error)));

try {
  if (!Number.isInteger(port) || port < 1 || port > 65535) throw new Error(`"${PORT}" is not a port.`);
  await startServer({ port, redisUrl: REDIS_URL, page: fileURLToPath(new URL('../page', import.meta.url)) });
  console.log(`Play at http://${HOST}:${port}, in as many windows as you like.`);
} catch (error) {
  console.error(`Cannot start the server: ${(error as Error).message}`);
  console.error(
    `Set PORT to a free port, from 1 to 65535${REDIS_URL ? ', and REDIS_URL to a running Redis' : ''}.`,
  );
  process.exit(1);
}
