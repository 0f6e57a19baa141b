// What lets several processes find each other's rooms.

import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { log } from './log.ts';

export interface SharedRooms {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  isConnected(): boolean;
}

/** Throws if Redis does not answer now. A later outage is waited out. */
export async function connectRedis(url: string): Promise<SharedRooms> {
  // Commands wait rather than fail: the driver would keep a failed query's result for ever.
  const redis = new Redis(url, { maxRetriesPerRequest: null });
  await new Promise((resolve, reject) => {
    redis.once('ready', resolve).on('error', ({ message, code }: NodeJS.ErrnoException) => {
      reject(new Error(`cannot use Redis: ${message || code}`));
    });
  });
  redis.on('ready', () => {
    log.warn('Redis is back.');
    // It may have started again with no data.
    matchMaker.restoreMissingRoomCaches();
  });
  return {
    presence: new RedisPresence(redis),
    driver: new RedisDriver(redis),
    isConnected: () => redis.status === 'ready',
  };
}
