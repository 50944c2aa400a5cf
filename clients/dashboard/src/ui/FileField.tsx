import { messageOf } from '../api/failure';
import { t } from '../texts';
import { Field, type FieldProps } from './fields';

interface Props extends FieldProps {
  accept: string;
  onText: (text: string, fileName: string) => void;
  onFault: (message: string) => void;
}

const largestMegabytes = 5;

async function textOf(file: File) {
  if (file.size > largestMegabytes * 1e6) throw new Error(t.file.tooLarge(file.name, largestMegabytes));
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(t.file.notUTF8(file.name));
  }
}

/** Lets the person choose a text file. */
export function FileField({ accept, onText, onFault, ...field }: Props) {
  function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    void textOf(file)
      .then(
        (text) => onText(text, file.name),
        (error) => onFault(messageOf(error)),
      )
      // Otherwise the same file, once corrected, could not be chosen again.
      .finally(() => (input.value = ''));
  }
  return (
    <Field {...field}>
      {(input) => (
        <label class="file">
          <input type="file" accept={accept} {...input} onChange={(event) => read(event.currentTarget)} />
          {t.file.choose}
        </label>
      )}
    </Field>
  );
}
