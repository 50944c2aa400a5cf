import { useRef, useState } from 'preact/hooks';

/** Runs one action at a time, and tells whether it is under way. A second press meanwhile does nothing. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  // A double click comes before the state is drawn.
  const running = useRef(false);

  async function run(act: () => Promise<unknown>, onError: (error: unknown) => unknown) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await act();
    } catch (error) {
      await onError(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return { busy, run };
}
