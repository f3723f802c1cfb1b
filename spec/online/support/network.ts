import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export const HOST = '127.0.0.1';

async function listen(server) {
  await once(server.listen(0, HOST), 'listening');
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

/** A bad line to a server of ours. Each chunk is held for `delay()` ms, and none overtakes another, as in TCP. */
export async function openLine(serverPort, delay = () => 0) {
  const sockets = new Set();
  let isDown = false;

  function carry(from, to) {
    let queue = Promise.resolve();
    const inTurn = (action) => {
      const held = sleep(delay());
      queue = queue.then(() => held).then(action);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => inTurn(() => to.write(chunk)));
    from.on('close', () => inTurn(() => to.end()));
    from.on('error', () => to.destroy());
  }

  const relay = createServer((client) => {
    if (isDown) return client.destroy();
    const server = connect(serverPort, HOST);
    carry(client, server);
    carry(server, client);
  });
  const line = {
    url: `http://${HOST}:${await listen(relay)}`,
    cut() {
      isDown = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      isDown = false;
    },
    close() {
      line.cut();
      relay.close();
    },
  };
  return line;
}
