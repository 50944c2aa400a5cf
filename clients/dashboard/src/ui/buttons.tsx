import type { ComponentChildren } from 'preact';
import { messageOf } from '../api/failure';
import { useAction } from './action';
import { toast } from './toast';

interface Props {
  look?: 'primary' | 'danger' | 'solid' | 'quiet';
  /** A name for a screen reader, where the label alone says too little. */
  label?: string;
  children: ComponentChildren;
}

interface ButtonProps extends Props {
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
  busy?: boolean;
  disabled?: boolean;
}

/** It is never disabled outright, which would drop the keyboard's focus. */
export function Button({ look, label, onClick, busy, disabled, children }: ButtonProps) {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={look}
      aria-label={label}
      aria-busy={busy || undefined}
      aria-disabled={busy || disabled || undefined}
      onClick={(event) => (busy || disabled ? event.preventDefault() : onClick?.())}
    >
      {children}
    </button>
  );
}

/** A button that acts with no question. It is busy meanwhile, and says `done` or why it failed. */
export function ActionButton({ act, done, ...props }: Props & { act: () => Promise<unknown>; done?: string }) {
  const { busy, run } = useAction();
  async function actAndTell() {
    await act();
    if (done) toast(done);
  }
  return <Button {...props} busy={busy} onClick={() => run(actAndTell, (error) => toast(messageOf(error)))} />;
}
