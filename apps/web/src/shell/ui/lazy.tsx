import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { loadCode } from '../files/problem.ts';
import { useFailure } from '../stage/use-failure.ts';

/**
 * A component whose code is fetched when it is first shown. If it does not arrive, an `optional`
 * one is left out, and any other brings up the error screen.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { optional = false } = {},
): (props: Props) => VNode | null {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  return (props) => {
    const fail = useFailure();
    const Component = loaded.value;
    useLayoutEffect(() => {
      if (Component) return;
      loadCode(load()).then(
        (fetched) => {
          loaded.value = fetched;
        },
        (error) => optional || fail(error),
      );
    }, []);
    return Component ? <Component {...props} /> : null;
  };
}
