// Preloaded into a program that gets random input, which can reach the form that hosts and joins.
// It may listen only on a free port of 127.0.0.1, and dial only the port there that the soak names in a file.
const dns = require('node:dns');
const { existsSync, writeSync } = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { Server, Socket } = require('node:net');
const os = require('node:os');
const { join } = require('node:path');

const LOOPBACK = '127.0.0.1';

/** It exits, since the program would catch an error and carry on. */
function requireLoopback(deed, address) {
  if (address === LOOPBACK) return;
  // By then the program has given the screen back.
  process.on('exit', () => writeSync(2, `Fenced in: it tried to ${deed} ${address}.\n`));
  process.exit(70);
}

const { listen } = Server.prototype;
Server.prototype.listen = function (_port, address) {
  requireLoopback('listen on', address);
  return listen.call(this, 0, LOOPBACK);
};

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...values) {
  // `net.connect` passes its arguments on in a list.
  const [{ host, port, path }] = values.flat();
  requireLoopback('dial', path ?? host);
  if (existsSync(join(process.env.PYGAMES_TUI_HOME, `may-dial-${port}`))) return connect.apply(this, values);
  const refusal = Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
  process.nextTick(() => this.destroy(refusal));
  return this;
};

const { lookup } = dns;
dns.lookup = (name, ...rest) => {
  requireLoopback('look up', name);
  return lookup(name, ...rest);
};

os.networkInterfaces = () => ({ lo: [{ address: LOOPBACK }] });
syncBuiltinESMExports();
