import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useFailure } from '../stage/use-failure.ts';

/** A component whose code is fetched when it is first shown. A failure reaches the error screen. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => VNode | null {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  return (props) => {
    const fail = useFailure();
    const Component = loaded.value;
    useLayoutEffect(() => {
      if (Component) return;
      load().then((fetched) => {
        loaded.value = fetched;
      }, fail);
    }, []);
    return Component ? <Component {...props} /> : null;
  };
}
