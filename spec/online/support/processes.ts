import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { freePort, HOST } from './network.js';
import { until } from './until.js';

const GAME = join(__dirname, '../../../demo/online');

/** Programs that are ended when the file's specs are. */
export function useProcesses() {
  const children = [];
  const isRunning = (child) => child.pid && child.exitCode === null && child.signalCode === null;

  async function stop(child) {
    if (isRunning(child)) await Promise.all([once(child, 'exit'), child.kill()]);
  }

  async function start(command, args, env, readyText) {
    const child = spawn(command, args, { cwd: GAME, env: { ...process.env, ...env } });
    children.push(child);
    let output = '';
    let hasEnded = false;
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    child.on('error', (error) => (output += `Install ${command}, and put it on the PATH. ${error.message}`));
    child.on('close', () => (hasEnded = true));
    await until(() => hasEnded || output.includes(readyText));
    if (hasEnded) throw new Error(`${command} ended with code ${child.exitCode}:\n${output}`);
    return () => stop(child);
  }

  // Last first, so that no server loses its Redis.
  afterAll(async () => {
    for (const child of children.reverse()) await stop(child);
  });

  return {
    /** The game's server, as `npm start` runs it. */
    async startGame(settings = {}) {
      const env = { PORT: String(await freePort()), REDIS_URL: '', COLYSEUS_LATENCY: '', ...settings };
      const stop = await start(process.execPath, ['dist/node/server.js'], env, 'Play at');
      return { url: `http://${HOST}:${env.PORT}`, port: env.PORT, stop };
    },
    async startRedis() {
      const port = await freePort();
      await start('redis-server', ['--bind', HOST, '--port', port, '--save', ''], {}, 'Ready to accept');
      return `redis://${HOST}:${port}`;
    },
  };
}
