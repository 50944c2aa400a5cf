import { readSOS } from '../../api/calls';
import { api, body } from '../../api/client';
import { useLive } from '../../api/live';
import type { SOS } from '../../api/types';
import { useDesk } from '../../shell/desk';
import { goBack } from '../../shell/router';
import { t } from '../../texts';
import { BackLink } from '../../ui/BackLink';
import { useForm } from '../../ui/form';
import { Heading, Loaded, Warning } from '../../ui/layout';
import { CallForm } from '../new/CallForm';
import { errorsOf, positionFault, typedPoint, valuesOf, type CallValues } from '../new/values';
import { changesOf } from './changes';
import { isOpen, StatusBadge } from './status';

export function EditScreen({ id }: { id: string }) {
  const live = useLive(() => readSOS(id), [id]);
  return (
    <>
      <BackLink path={`sos/${id}`} />
      <Loaded live={live}>{(sos) => <Edit sos={sos} />}</Loaded>
    </>
  );
}

/** Sends only what was edited, so that an untouched position is no move. */
function save(_: CallValues, { seen, edits }: { seen: SOS; edits: Partial<CallValues> }): Promise<SOS> {
  const { name, phone, locale, address, description, reference, position = '' } = edits;
  const contact = (name ?? phone ?? locale) === undefined ? undefined : { name, phone, locale };
  const edit = { ...typedPoint(position), contact, address, description, reference, revision: seen.revision };
  return body(api.PATCH('/v1/sos/{id}', { params: { path: { id: seen.id } }, body: edit }));
}

function Edit({ sos }: { sos: SOS }) {
  const { tradeName } = useDesk();
  const form = useForm({
    name: `sos ${sos.id}`,
    record: sos,
    toValues: valuesOf,
    version: ({ revision }) => revision,
    check: ({ position }) => ({ position: positionFault(position) }),
    save,
    errorsOf,
    conflict: { reload: () => readSOS(sos.id), describe: changesOf },
    done: t.edit.saved,
    onSaved: () => goBack(`sos/${sos.id}`),
  });
  const isMoved = form.values.position !== valuesOf(sos).position;
  const notice = sos.status === 'PENDING' && isMoved && <Warning tone="amber">{t.edit.moveRestarts}</Warning>;
  return (
    <>
      <Heading title={t.edit.title(tradeName(sos.trade))}>
        <StatusBadge sos={sos} />
      </Heading>
      {!isOpen(sos) && <Warning>{t.edit.ended}</Warning>}
      <CallForm form={form} verb={t.common.save} hasContact={sos.customer.guest} footer={notice} />
    </>
  );
}
