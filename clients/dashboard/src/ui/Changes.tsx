import { t } from '../texts';

/** One thing that differs between two states of a record, in words. */
export interface Change {
  label: string;
  was: string;
  is: string;
}

/** Keeps those that really differ. An empty value reads "none". */
export const realChanges = (changes: Change[]) =>
  changes
    .filter(({ was, is }) => was !== is)
    .map(({ label, was, is }) => ({ label, was: was || t.change.none, is: is || t.change.none }));

export const changeInWords = ({ label, was, is }: Change) => `${label}: ${was} → ${is}`;

export function Changes({ changes }: { changes: Change[] }) {
  return changes.map(({ label, was, is }) => (
    <small key={label} class="change">
      {label}: <bdi>{was}</bdi> →{' '}
      <strong>
        <bdi>{is}</bdi>
      </strong>
    </small>
  ));
}
