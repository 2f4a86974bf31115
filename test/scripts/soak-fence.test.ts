import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchHome } from '../storage/scratch.js';

/** Stands in for the network under the fence, so that nothing is opened even if the fence fails. */
const FENCED = `
  net.Server.prototype.listen = (port, address) => console.log('listen', address, port);
  net.Socket.prototype.connect = ({ host, port }) => console.log('dial', host, port);
  dns.lookup = (name) => console.log('look up', name);
  require('./scripts/soak/fence.cjs');`;

function run(code) {
  const { folder } = scratchHome();
  writeFileSync(join(folder, 'may-dial-5000'), '');
  const options = { env: { PYGAMES_TUI_HOME: folder }, encoding: 'utf8' };
  return spawnSync(process.execPath, ['-e', FENCED + code], options);
}

it.each([
  ['tls.createServer().listen(5000, "127.0.0.1")', 'listen 127.0.0.1 0'],
  ['tls.connect({ host: "127.0.0.1", port: 5000 })', 'dial 127.0.0.1 5000'],
  ['tls.connect({ host: "127.0.0.1", port: 5001 }).on("error", (e) => console.log(e.code))', 'ECONNREFUSED'],
  ['console.log(JSON.stringify(os.networkInterfaces()))', '{"lo":[{"address":"127.0.0.1"}]}'],
])('keeps %s to what the soak owns', (code, printed) => {
  expect(run(code)).toMatchObject({ status: 0, stdout: `${printed}\n` });
});

it.each([
  'tls.createServer().listen(5000)',
  'tls.createServer().listen(5000, "localhost")',
  'tls.connect({ host: "localhost", port: 5000 })',
  'dns.lookup("localhost")',
])('stops the program before %s', (code) => {
  expect(run(code)).toMatchObject({ status: 70, stdout: '', stderr: expect.stringContaining('Fenced in') });
});
