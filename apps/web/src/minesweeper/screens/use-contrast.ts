import { useLayoutEffect } from 'preact/hooks';
import { setHighContrast } from '../../shell/contrast.ts';
import { useLive } from '../../shell/live.ts';
import { settings } from '../settings.ts';

/** Extends the high-contrast theme from the board to the windows around it. */
export function useContrast(): void {
  const { theme } = useLive(settings);
  useLayoutEffect(() => {
    setHighContrast(theme === 'contrast');
    return () => setHighContrast(false);
  }, [theme]);
}
