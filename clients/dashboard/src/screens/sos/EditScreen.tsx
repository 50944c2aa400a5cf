import { readSOS } from '../../api/calls';
import { api, body } from '../../api/client';
import { useLive } from '../../api/live';
import type { SOS } from '../../api/types';
import { moment, secondsUntil } from '../../format';
import { useDesk } from '../../shell/desk';
import { go, goBack } from '../../shell/router';
import { t } from '../../texts';
import { BackLink } from '../../ui/BackLink';
import { Button } from '../../ui/buttons';
import { useForm, type Form } from '../../ui/form';
import { Loaded, Warning } from '../../ui/layout';
import { asSet, byField } from '../../ui/merge';
import { nameIn, useNames } from '../../ui/people';
import { againName, raiseAgainWith, takeAsNewCall } from '../new/again';
import { CallForm } from '../new/CallForm';
import { useSamePlaceQuestion } from '../new/samePlace';
import { contactIn, errorsOf, faultsOf, requestOf, typedPoint, valuesOf, type CallValues } from '../new/values';
import { changesOf } from './changes';
import { moveToNoteDraft } from './noting';
import { SOSHeading } from './SOSHeading';
import { isCleared, isOpen, mayBeFollowed } from './status';

export function EditScreen({ id }: { id: string }) {
  const live = useLive(() => readSOS(id), [id]);
  return (
    <>
      <BackLink path={`sos/${id}`} />
      <Loaded live={live}>{(sos) => (isCleared(sos) ? <Cleared sos={sos} /> : <Edit sos={sos} />)}</Loaded>
    </>
  );
}

/** An erasure takes the form away, with all that it held of the caller. */
function Cleared({ sos }: { sos: SOS }) {
  return (
    <>
      <SOSHeading sos={sos} title={t.edit.title(useDesk().tradeName(sos.trade))} />
      <Warning>{t.edit.ended}</Warning>
    </>
  );
}

const isPromiseDecided = ({ arrive_by, arrival }: SOS) =>
  arrival !== null || (arrive_by !== null && secondsUntil(arrive_by) <= 0);

function Edit({ sos }: { sos: SOS }) {
  const { tradeName } = useDesk();
  const mayKeepPlace = useSamePlaceQuestion();

  /** Sends only what was edited, so that an untouched position is no move. */
  async function save(values: CallValues, { seen, edits }: { seen: SOS; edits: Partial<CallValues> }) {
    if (isOpen(sos) && !(await mayKeepPlace(seen, values))) return undefined;
    const place = typedPoint(edits.position ?? '');
    const edit = { ...requestOf(edits), ...place, contact: contactIn(edits), revision: seen.revision };
    const saved: SOS = await body(api.PATCH('/v1/sos/{id}', { params: { path: { id: seen.id } }, body: edit }));
    return saved;
  }

  const form = useForm({
    name: `edit sos/${sos.id}`,
    record: sos,
    toValues: valuesOf,
    version: ({ revision }) => revision,
    check: (values) => ({
      ...faultsOf(values),
      ...(values.promise.trim() && isPromiseDecided(sos) && { promise: t.edit.promiseDecided }),
    }),
    save,
    errorsOf,
    conflict: { reload: () => readSOS(sos.id), describe: changesOf, merge: byField<CallValues>({ exclude: asSet }) },
    done: t.edit.saved,
    onSaved: () => goBack(`sos/${sos.id}`),
  });
  const isMoved = 'position' in form.edits;
  const notice = sos.status === 'PENDING' && isMoved && <Warning tone="amber">{t.edit.moveRestarts}</Warning>;
  const promised = sos.arrive_by ? t.edit.promised(moment(sos.arrive_by)) : t.edit.notPromised;
  return (
    <>
      <SOSHeading sos={sos} title={t.edit.title(tradeName(sos.trade))} />
      {!isOpen(sos) && <TooLate sos={sos} form={form} />}
      <CallForm
        form={form}
        verb={t.common.save}
        hasContact={sos.customer.guest}
        promiseHint={promised}
        fixedPromise={isPromiseDecided(sos) ? `${promised} ${t.edit.promiseIsFixed}` : undefined}
        footer={notice}
      />
    </>
  );
}

/** The SOS has ended under the form. What was typed can go on to a new SOS, or into a note. */
function TooLate({ sos, form }: { sos: SOS; form: Form<CallValues> }) {
  const { edits } = form;
  const names = useNames(edits.exclude ?? []);
  const hasOtherCaller = contactIn(edits) !== undefined;

  function raiseAgain() {
    form.discard();
    if (hasOtherCaller) takeAsNewCall(sos, { ...valuesOf(sos), ...edits });
    else raiseAgainWith(sos, edits);
  }

  function moveToNote() {
    const said: [string, string | undefined][] = [
      [t.call.phone, edits.phone],
      [t.call.name, edits.name],
      [t.call.language, edits.locale],
      [t.sos.address, edits.address],
      [t.sos.position, edits.position],
      [t.sos.problem, edits.description],
      [t.sos.priority, edits.priority && t.sos.priorities[edits.priority]],
      [t.promise.arriveBy, edits.arrive_by ? moment(edits.arrive_by) : edits.promise],
      [t.sos.reference, edits.reference],
      [t.sos.excluded, edits.exclude?.map((id) => nameIn(names, id)).join(', ')],
    ];
    moveToNoteDraft(sos.id, said.flatMap(([label, text]) => (text ? t.changes.said(label, text) : [])).join('\n'));
    form.discard();
    go(`sos/${sos.id}`);
  }

  return (
    <Warning>
      <span>
        {t.edit.ended} {form.isDirty && t.edit.stillHere} {hasOtherCaller && t.call.newCallWhy}
      </span>
      {form.isDirty && (
        <div class="actions">
          {mayBeFollowed(sos) && (
            <Button onClick={raiseAgain}>{t.edit.withThese(hasOtherCaller ? t.call.asNewCall : againName(sos))}</Button>
          )}
          <Button onClick={moveToNote}>{t.notes.moveToNote}</Button>
        </div>
      )}
    </Warning>
  );
}
