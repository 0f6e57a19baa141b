export const LOG_LEVELS = ['silent', 'error', 'warn', 'info'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

let shown: LogLevel = 'info';

export function setLogLevel(level: LogLevel): void {
  shown = level;
}

function printer(level: Exclude<LogLevel, 'silent'>): (...parts: unknown[]) => void {
  return (...parts) => {
    if (LOG_LEVELS.indexOf(level) <= LOG_LEVELS.indexOf(shown)) console[level](...parts);
  };
}

export const log = { info: printer('info'), warn: printer('warn'), error: printer('error') };
