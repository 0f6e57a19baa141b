export * from '@games/kernel/public';
