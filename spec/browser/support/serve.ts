import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** Anything outside this path is a 404, which fails the spec: the site must work from a sub-path. */
const BASE = '/games/ember/';
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves the built site on a free local port. */
export async function serveSite() {
  const folder = process.env.SITE ?? join(__dirname, '../../../site');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no site in ${folder}. Run "npm run test:browser", which builds it first.`);
  }
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const file = join(folder, pathname.slice(BASE.length) || 'index.html');
    const content = pathname.startsWith(BASE) && (await readFile(file).catch(() => undefined));
    if (content)
      response.writeHead(200, { 'content-type': types[extname(file)] ?? 'text/plain' }).end(content);
    else response.writeHead(404).end();
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${BASE}`,
    close: () => new Promise((closed) => server.close(closed)),
  };
}
