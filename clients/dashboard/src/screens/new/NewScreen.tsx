import { useLayoutEffect, useState } from 'preact/hooks';
import { readSOS } from '../../api/calls';
import { api, body } from '../../api/client';
import { Failure } from '../../api/failure';
import { useLive } from '../../api/live';
import type { SOS } from '../../api/types';
import { useDesk } from '../../shell/desk';
import { go, href, type ScreenProps } from '../../shell/router';
import { language, t } from '../../texts';
import { Button } from '../../ui/buttons';
import { useForm } from '../../ui/form';
import { Heading, Loaded, Warning } from '../../ui/layout';
import { AlreadyOpen } from './AlreadyOpen';
import { CallForm } from './CallForm';
import { CarriedOver } from './CarriedOver';
import { errorsOf, positionFault, typedPoint, valuesOf, type CallValues } from './values';

/** "#/new/ID" searches again for that SOS. The id is in the path, since only a new path asks about unsaved edits. */
export function NewScreen({ rest }: ScreenProps) {
  return (
    <>
      <Heading title={t.nav.newSOS}>
        <small class="keys">{t.call.keys}</small>
      </Heading>
      {rest ? <SearchAgain id={rest} /> : <Call />}
    </>
  );
}

function SearchAgain({ id }: { id: string }) {
  const earlier = useLive(() => readSOS(id), [id], 60_000);
  return <Loaded live={earlier}>{(sos) => <Call earlier={sos} />}</Loaded>;
}

/** The key stays with what was typed, so that no repeat of it raises a second SOS. */
interface Draft {
  idempotencyKey: string;
  raisedId?: string;
}

const newDraft = (): Draft => ({ idempotencyKey: crypto.randomUUID() });

function Call({ earlier }: { earlier?: SOS }) {
  const { config } = useDesk();
  const [record, setRecord] = useState(newDraft);
  const [raisedBefore, setRaisedBefore] = useState<string>();
  useLayoutEffect(() => document.querySelector<HTMLElement>('[name=phone], [name=trade]')?.focus(), []);

  async function raise(values: CallValues, { seen }: { seen: Draft }) {
    const header = { 'Idempotency-Key': seen.idempotencyKey };
    const { name, phone, locale, trade, address, description, reference } = values;
    const sos = { ...typedPoint(values.position)!, trade, address, description, reference };
    try {
      const raised = earlier
        ? await body(api.POST('/v1/sos/{id}/again', { params: { header, path: { id: earlier.id } }, body: sos }))
        : await body(api.POST('/v1/sos', { params: { header }, body: { ...sos, contact: { name, phone, locale } } }));
      return { ...seen, raisedId: raised.id };
    } catch (error) {
      if (error instanceof Failure && error.code === 'key_reused') setRaisedBefore(error.sosId);
      throw error;
    }
  }

  function startAnother() {
    const draft = newDraft();
    setRecord(draft);
    setRaisedBefore(undefined);
    form.moveTo(draft);
  }

  function raiseAsNew() {
    startAnother();
    return form.submit();
  }

  const required = (text: string) => (text.trim() ? undefined : t.fields.required);
  const onlyTrade = config.trades.length === 1 ? config.trades[0] : undefined;
  const form = useForm({
    name: `call ${earlier?.id ?? ''}`,
    record,
    toValues: (): CallValues => ({
      ...valuesOf(earlier),
      locale: language,
      trade: config.trades.find((trade) => trade === earlier?.trade) ?? onlyTrade ?? '',
    }),
    check: ({ phone, name, trade, position }) => ({
      phone: earlier ? undefined : required(phone),
      name: earlier ? undefined : required(name),
      trade: required(trade),
      position: positionFault(position),
    }),
    save: raise,
    errorsOf,
    done: t.call.raised,
    onSaved: ({ raisedId }) => go(`sos/${raisedId}`),
    onDiscard: startAnother,
  });

  const choice = raisedBefore && (
    <Warning tone="amber">
      <a href={href(`sos/${raisedBefore}`)} target="_blank">
        {t.call.openRaised}
      </a>
      <Button disabled={form.busy} onClick={raiseAsNew}>
        {t.call.raiseAsNew}
      </Button>
    </Warning>
  );
  const notice = (
    <>
      <AlreadyOpen phone={form.values.phone} />
      {earlier && <CarriedOver earlier={earlier} />}
    </>
  );
  return <CallForm form={form} verb={t.call.raise} isNew hasContact={!earlier} notice={notice} footer={choice} />;
}
