import { useState } from 'preact/hooks';

/** Returns a function that makes an error from outside a render this component's own. */
export function useFailure(): (error: unknown) => void {
  const [failure, setFailure] = useState<{ error: unknown }>();
  if (failure) throw failure.error;
  return (error) => setFailure({ error });
}
