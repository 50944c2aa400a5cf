import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readPoint, wordsBesidePoint, writePoint } from '../../coordinates';
import { settings } from '../../settings';
import { t } from '../../texts';
import { useAction } from '../../ui/action';
import { Button } from '../../ui/buttons';
import { Field } from '../../ui/fields';
import type { Form } from '../../ui/form';
import { Warning } from '../../ui/layout';
import { addressAfterMatch } from './address';
import { findAddress, type Match } from './geocoder';
import type { CallValues } from './values';

/** The address, which Enter looks up if there is an address search. Nothing is sent there while it is typed. */
export function AddressField({ form }: { form: Form<CallValues> }) {
  const { address, position } = form.values;
  const [chosen, setChosen] = useState<{ address: string; position: string; label: string }>();
  const [answer, setAnswer] = useState<{ address: string; matches?: Match[] }>();
  const { busy, run } = useAction();
  const element = useRef<HTMLDivElement>(null);

  const isAnswered = answer?.address === address;
  const matches = (isAnswered && answer.matches) || [];
  useLayoutEffect(() => {
    // Someone who has moved on to another field keeps the focus.
    const field = element.current;
    if (field?.contains(document.activeElement)) field.querySelector<HTMLElement>('.matches button')?.focus();
  }, [answer]);

  async function search() {
    if (address.trim()) setAnswer({ address, matches: await findAddress(address.trim()) });
  }
  const startSearch = () => void run(search, () => setAnswer({ address }));

  function type(text: string) {
    // A position that is pasted here belongs in the next field.
    const isPasted = text.length > address.length + 1;
    const hasPosition = isPasted && !address && typeof readPoint(text) !== 'string';
    form.set(hasPosition ? { position: text, address: wordsBesidePoint(text) } : { address: text });
  }

  function choose(match: Match) {
    const place = { position: writePoint(match), address: addressAfterMatch(address, match.label) };
    form.set(place);
    setChosen({ ...place, label: match.label });
    setAnswer(undefined);
    element.current?.closest('form')?.querySelector<HTMLElement>('[name=position]')?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey || !settings.geocoder) return;
    event.preventDefault();
    startSearch();
  }

  let hint = settings.geocoder ? t.place.addressHint : undefined;
  if (isAnswered && matches.length === 0) hint = answer.matches ? t.place.noMatch : t.place.searchFailed;
  return (
    <div ref={element} class="whole-row">
      <Field
        name="address"
        label={t.sos.address}
        hint={hint && <span role="status">{hint}</span>}
        error={form.errors.address}
      >
        {(input) => (
          <div class="with-button">
            <input
              {...input}
              type="text"
              dir="auto"
              autocomplete="off"
              value={address}
              onInput={(event) => type(event.currentTarget.value)}
              onKeyDown={onKeyDown}
            />
            {settings.geocoder && (
              <Button busy={busy} onClick={startSearch}>
                {t.place.find}
              </Button>
            )}
          </div>
        )}
      </Field>
      {chosen?.position === position && chosen.address !== address && (
        <Warning tone="amber">{t.place.changedSinceMatch(chosen.label)}</Warning>
      )}
      {matches.length > 0 && (
        <div class="matches" role="group" aria-label={t.place.matches} onKeyDown={moveByArrows}>
          {matches.map((match, index) => (
            <Button key={index} onClick={() => choose(match)}>
              {match.label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function moveByArrows(event: KeyboardEvent) {
  const { nextElementSibling, previousElementSibling } = event.target as HTMLElement;
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const next = event.key === 'ArrowDown' ? nextElementSibling : previousElementSibling;
  if (next instanceof HTMLElement) next.focus();
}
