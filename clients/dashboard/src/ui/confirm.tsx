import { render, type ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { failedWith, Failure, messageOf } from '../api/failure';
import { t } from '../texts';
import { useAction } from './action';
import { Button } from './buttons';
import { Warning } from './layout';
import { toast } from './toast';

export interface Question {
  title: string;
  text?: ComponentChildren;
  verb: string;
  danger?: boolean;
  /** Inputs, each with a `name` that is the API's. It is given what the API found wrong with each. */
  fields?: (errors: Record<string, string>) => ComponentChildren;
  /** Sends the version that was on the screen when the question was asked, however long it has been open. */
  act?: (answers: Record<string, string>) => Promise<unknown>;
  /** Said once the action has succeeded. */
  done?: string;
  /** Reads what has changed since, a sentence for each thing, when the API refuses over a conflict. */
  whatChanged?: () => Promise<string[]>;
}

const dialogs = () => [...document.querySelectorAll('dialog')];

export function closeQuestions() {
  for (const dialog of dialogs()) dialog.close();
}

/** Closes those whose action is not under way, and resolves once whoever asked them has been told. */
export async function closeIdleQuestions() {
  const idle = dialogs().filter((dialog) => dialog.open && !dialog.querySelector('[aria-busy]'));
  const closed = idle.map((dialog) => new Promise((resolve) => dialog.addEventListener('close', resolve)));
  for (const dialog of idle) dialog.close();
  await Promise.all(closed);
}

/** Asks before acting, and shows a refusal in the same place. Resolves to whether it was agreed to and done. */
export function confirm(question: Question) {
  const holder = document.body.appendChild(document.createElement('div'));
  return new Promise<boolean>((resolve) => {
    function end(isDone: boolean) {
      render(null, holder);
      holder.remove();
      resolve(isDone);
    }
    render(<Dialog question={question} onEnd={end} />, holder);
  });
}

interface Refusal {
  message: string;
  changes: string[];
  fields: Record<string, string>;
  /** Whether asking again with the same version cannot succeed. */
  isFinal: boolean;
}

const movedOn = ['changed', 'taken', 'cancelled', 'expired', 'released', 'wrong_status', 'not_found'] as const;

async function refusalOf(error: unknown, question: Question): Promise<Refusal> {
  const isFinal = movedOn.some((code) => failedWith(error, code));
  const changes = (isFinal && (await question.whatChanged?.().catch(() => []))) || [];
  const fields = error instanceof Failure ? error.fields : {};
  return { message: changes.length > 0 ? t.failures.codes.changed : messageOf(error), changes, fields, isFinal };
}

function Dialog({ question, onEnd }: { question: Question; onEnd: (isDone: boolean) => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isDone = useRef(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const [mayBeDone, setMayBeDone] = useState(false);
  const { busy, run } = useAction();
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // A browser would focus a link in the text, and Enter would follow it.
    element.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
  }, []);

  async function proceed(form: HTMLFormElement) {
    setRefusal(undefined);
    await question.act?.(Object.fromEntries(new FormData(form)) as Record<string, string>);
    isDone.current = true;
    dialog.current?.close();
    if (question.done) toast(question.done);
  }

  async function refuse(error: unknown) {
    if (error instanceof Failure && error.mayBeDone) setMayBeDone(true);
    const refused = await refusalOf(error, question);
    // A browser closes a dialog at the second Escape, whatever the page wants.
    if (dialog.current?.open) setRefusal(refused);
    else toast([refused.message, ...refused.changes].join(' '));
  }

  const unplaced = Object.entries(refusal?.fields ?? {}).filter(
    ([name]) => !dialog.current?.querySelector(`[name="${CSS.escape(name)}"]`),
  );
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={(event) => busy && event.preventDefault()}
      onClose={() => onEnd(isDone.current)}
    >
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          if (!refusal?.isFinal) void run(() => proceed(form), refuse);
        }}
      >
        <h2 id={titleId}>{question.title}</h2>
        {question.text && <div class="stack">{question.text}</div>}
        {question.fields?.(refusal?.fields ?? {})}
        {refusal && (
          <Warning list={[...refusal.changes, ...unplaced.map(([, message]) => message)]}>
            {refusal.isFinal && mayBeDone ? t.failures.changedSinceLost : refusal.message}
          </Warning>
        )}
        <div class="actions">
          <Button disabled={busy} onClick={() => dialog.current?.close()}>
            {refusal?.isFinal || mayBeDone ? t.common.close : t.common.goBack}
          </Button>
          {!refusal?.isFinal && (
            <Button look={question.danger ? 'solid' : 'primary'} busy={busy}>
              {question.verb}
            </Button>
          )}
        </div>
      </form>
    </dialog>
  );
}
