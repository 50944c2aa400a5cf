// What the desk can do to an SOS. Each asks first, and sends the version of the SOS that it is given.
import { readSOS } from '../../api/calls';
import { api, body } from '../../api/client';
import { now } from '../../api/clock';
import { Assignment, Completion } from '../../api/generated/bounds';
import type { Schemas, SOS } from '../../api/types';
import { nameOf, secondsUntil, timeOfDay } from '../../format';
import { t } from '../../texts';
import { confirm, type Question } from '../../ui/confirm';
import { Field, optionsOf, type FieldProps, type Options } from '../../ui/fields';
import { PhoneLink } from '../../ui/people';
import { toast } from '../../ui/toast';
import { changesOf } from './changes';
import { isHeld } from './status';

export interface Candidate {
  id: string;
  name: string;
  phone: string;
}

const ask = (sos: SOS, question: Question) =>
  confirm({ ...question, whatChanged: async () => changesOf(sos, await readSOS(sos.id)) });

const pathOf = (sos: SOS) => ({ path: { id: sos.id } });

/** The revision also counts edits and extensions, which leave the version as it is. */
const asSeen = ({ version, revision }: SOS) => ({ version, revision });

const holderOf = (sos: SOS) => (sos.professional ? nameOf(sos.professional) : '');

function Minutes({ required, ...field }: FieldProps & { required?: boolean }) {
  const { minimum, maximum } = Assignment.eta_minutes;
  return (
    <Field {...field}>
      {(input) => <input {...input} type="number" min={minimum} max={maximum} required={required} />}
    </Field>
  );
}

function Note({ error }: { error?: string }) {
  return (
    <Field name="note" label={t.act.note} hint={t.act.noteHint(Completion.note.maxLength)} error={error}>
      {(input) => <textarea {...input} rows={2} dir="auto" />}
    </Field>
  );
}

function Choice({ name, label, options }: { name: string; label: string; options: Options }) {
  return (
    <Field name={name} label={label}>
      {(input) => <select {...input}>{optionsOf(options)}</select>}
    </Field>
  );
}

export function assign(sos: SOS, who: Candidate) {
  const replace = isHeld(sos);
  return ask(sos, {
    title: replace ? t.act.reassignTitle(nameOf(who)) : t.act.assignTitle(nameOf(who)),
    text: (
      <p>
        {replace && `${t.act.reassignText(holderOf(sos))} `}
        {t.act.assignText(nameOf(who))} <PhoneLink phone={who.phone} />
      </p>
    ),
    fields: (errors) => <Minutes name="eta_minutes" label={t.act.etaIfKnown} error={errors.eta_minutes} />,
    verb: replace ? t.act.reassign : t.act.assign,
    done: t.act.assigned(nameOf(who)),
    act: ({ eta_minutes }) =>
      api.POST('/v1/admin/sos/{id}/assign', {
        params: pathOf(sos),
        body: { professional_id: who.id, ...asSeen(sos), replace, eta_minutes: Number(eta_minutes) || undefined },
      }),
  });
}

export const release = (sos: SOS) =>
  ask(sos, {
    title: t.act.releaseTitle(holderOf(sos)),
    text: t.act.releaseText,
    verb: t.act.release,
    done: t.act.released(holderOf(sos)),
    act: () =>
      api.POST('/v1/sos/{id}/release', {
        params: pathOf(sos),
        body: { professional_id: sos.professional?.id ?? '', ...asSeen(sos) },
      }),
  });

export const cancel = (sos: SOS) =>
  ask(sos, {
    title: t.act.cancelTitle,
    text: t.act.cancelText,
    fields: (errors) => <Note error={errors.note} />,
    verb: t.act.cancel,
    danger: true,
    done: t.act.cancelled,
    act: ({ note }) => api.POST('/v1/sos/{id}/cancel', { params: pathOf(sos), body: { note, ...asSeen(sos) } }),
  });

export function arrive(sos: SOS) {
  const askedAt = now();
  return ask(sos, {
    title: t.act.arriveTitle(holderOf(sos)),
    fields: (errors) => <Minutes name="at" label={t.act.minutesAgo} error={errors.at} />,
    verb: t.act.arrive,
    done: t.act.arrived(holderOf(sos)),
    act({ at: minutesAgo }) {
      const at = minutesAgo ? new Date(askedAt - Number(minutesAgo) * 60_000).toISOString() : undefined;
      return api.POST('/v1/sos/{id}/arrive', { params: pathOf(sos), body: { at, version: sos.version } });
    },
  });
}

export const complete = (sos: SOS) =>
  ask(sos, {
    title: t.act.completeTitle,
    text: t.act.completeText(holderOf(sos)),
    fields: (errors) => (
      <>
        <Choice name="outcome" label={t.act.outcome} options={Object.entries(t.sos.outcomes)} />
        <Note error={errors.note} />
      </>
    ),
    verb: t.act.complete,
    done: t.act.completed,
    act: ({ outcome, note }) =>
      api.POST('/v1/sos/{id}/complete', {
        params: pathOf(sos),
        body: { outcome: outcome as Schemas['Completion']['outcome'], note, version: sos.version },
      }),
  });

export const setETA = (sos: SOS) =>
  ask(sos, {
    title: t.act.etaTitle(holderOf(sos)),
    fields: (errors) => <Minutes name="eta_minutes" label={t.act.minutesFromNow} error={errors.eta_minutes} required />,
    verb: t.act.setETA,
    done: t.act.etaSet,
    act: ({ eta_minutes }) =>
      api.PATCH('/v1/sos/{id}', {
        params: pathOf(sos),
        body: { eta_minutes: Number(eta_minutes), revision: sos.revision },
      }),
  });

const extraMinutes = ['5', '10', '30', '60'];

export const extend = (sos: SOS) =>
  ask(sos, {
    title: t.act.extendTitle,
    text: t.act.extendText(timeOfDay(sos.expires_at)),
    fields: () => (
      <Choice
        name="minutes"
        label={t.act.extendBy}
        options={extraMinutes.map((minutes) => [minutes, `${minutes} min`])}
      />
    ),
    verb: t.act.extend,
    async act({ minutes }) {
      // The API counts from now, and stops at the SOS's last deadline.
      const seconds = Math.max(0, Math.round(secondsUntil(sos.expires_at))) + Number(minutes) * 60;
      const request = { params: pathOf(sos), body: { seconds, revision: sos.revision } };
      const { expires_at } = await body(api.POST('/v1/admin/sos/{id}/extend', request));
      toast(expires_at === sos.expires_at ? t.act.notExtended : t.changes.extended(timeOfDay(expires_at)));
    },
  });
