import { useRef } from 'preact/hooks';
import { readAccount } from '../api/calls';
import { ifFound } from '../api/failure';
import { useLive } from '../api/live';
import type { Account } from '../api/types';
import { nameOf, shortId } from '../format';
import { href } from '../shell/router';
import { t } from '../texts';

export function PersonLink({ person }: { person: { id: string; name: string; subject?: string } }) {
  return (
    <a class="person" href={href(`people/${person.id}`)}>
      <bdi>{nameOf(person)}</bdi>
    </a>
  );
}

export function PhoneLink({ phone }: { phone: string }) {
  return phone ? (
    <a class="phone" href={`tel:${phone}`}>
      {phone}
    </a>
  ) : null;
}

/** Accounts by id. One that was erased is null, and one that has not been read yet is missing. */
export type Names = ReadonlyMap<string, Account | null>;

// Each call at once is a function instance and a database connection.
const callsAtOnce = 4;

async function readUnlessErased(id: string) {
  const account = await ifFound(readAccount(id));
  return account?.subject && !account.erased ? account : null;
}

/** Reads the accounts behind ids, each once. A screen has its own, so that an erased name does not linger. */
export function useNames(ids: (string | null | undefined)[]): Names {
  const known = useRef(new Map<string, Account | null>()).current;
  const wanted = [...new Set(ids)].filter((id): id is string => Boolean(id));
  useLive(
    async () => {
      const unknown = wanted.filter((id) => !known.has(id));
      async function work() {
        for (let id = unknown.shift(); id; id = unknown.shift()) known.set(id, await readUnlessErased(id));
      }
      await Promise.all(Array.from({ length: callsAtOnce }, work));
    },
    wanted,
    60_000,
  );
  return known;
}

/** The person with an id. Short ids tell erased accounts apart. */
export function Who({ id, names }: { id: string; names: Names }) {
  const account = names.get(id);
  if (account) return <PersonLink person={account} />;
  return <span class="erased">{account === null ? t.common.erased(shortId(id)) : shortId(id)}</span>;
}
