#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { localAddresses } from './http/listen.ts';
import { LIMITS } from './limits.ts';
import { log, setLogLevel } from './log.ts';
import { parseOptions } from './options.ts';
import { startServer } from './server.ts';

// V8 collects a small heap in full after every 8 MB of growth, and on one core that holds up each
// room for some 50 ms. Letting the heap triple makes such pauses rare.
setFlagsFromString('--heap-growing-percent=200');

const options = parseOptions(process.argv.slice(2));
setLogLevel(options.logLevel);

const server = await startServer(options).catch((error: Error) => {
  log.error(`error: ${error.message}`);
  process.exit(1);
});

// Rooms catch their own exceptions. One from a library must not end every round in the process.
process.on('uncaughtException', (error) => log.error(error));
// A closed log must not either, nor be reported to itself for ever.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const stop = (graceMs: number) => server.stop(graceMs).then(() => process.exit());
process.on('SIGINT', () => stop(0));
process.on('SIGTERM', () => {
  log.info('Stopping once the running rounds have ended. SIGINT stops at once.');
  stop(LIMITS.drainMs);
});

const { local, network } = localAddresses(server.address, options.base);
for (const url of local) log.info(`Local:   ${url}`);
for (const url of network) log.info(`Network: ${url}`);
if (network.length === 0 && !options.trustProxy) log.info('Add --host to let other devices in.');

if (options.open) {
  const { default: open } = await import('open');
  await open(new URL(options.open === true ? '' : options.open, local[0] ?? network[0]).href);
}
