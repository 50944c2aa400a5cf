// What the desk can do to an SOS, short of ending it. Each asks first.
import { readSOS } from '../../api/calls';
import { api, body } from '../../api/client';
import { now } from '../../api/clock';
import { failedWith } from '../../api/failure';
import type { SOS } from '../../api/types';
import { nameOf, secondsUntil, timeOfDay } from '../../format';
import { jobNumber } from '../../jobNumber';
import { thisScreen } from '../../shell/router';
import { t } from '../../texts';
import { PhoneLink } from '../../ui/people';
import { toast } from '../../ui/toast';
import { ask, asSeen, Choice, holderOf, Minutes, pathOf } from './asking';
import { isHeld, isOpen } from './status';

export interface Candidate {
  id: string;
  name: string;
  phone: string;
}

/** What is said of one professional is never asked again of another who has taken their place. */
const hasSameHolder = (sos: SOS, seen: SOS) => isHeld(sos) && sos.professional?.id === seen.professional?.id;

/** `from` is the job that they are on the way to, if they are to be diverted. */
export const assign = (seen: SOS, who: Candidate, from?: SOS) =>
  ask(seen, (sos) => {
    const replace = isHeld(sos);
    if (!isOpen(sos) || (replace && sos.professional?.id === who.id)) return false;
    const name = nameOf(who);
    const verb = from ? 'divert' : replace ? 'reassign' : 'assign';
    return {
      draft: `assign sos/${sos.id} people/${who.id}`,
      title: t.act[`${verb}Title`](name),
      text: (
        <>
          {from && <p>{t.act.divertText(name, jobNumber(from), t.sos.priorities[from.priority], from.address)}</p>}
          <p>
            {replace && `${t.act.reassignText(holderOf(sos))} `}
            {t.act.assignText(name)} <PhoneLink phone={who.phone} />
          </p>
        </>
      ),
      fields: (errors) => (
        <>
          <Minutes name="eta_minutes" label={t.act.etaIfKnown} error={errors.eta_minutes} />
          <label class="option">
            <input type="checkbox" name="confirmed" />
            {t.act.theyKnow}
          </label>
        </>
      ),
      verb: t.act[verb],
      done: t.act.assigned(name),
      async act(answers) {
        const said = { eta_minutes: Number(answers.eta_minutes) || undefined, confirmed: 'confirmed' in answers };
        const assignment = { professional_id: who.id, ...asSeen(sos), replace, divert_from: from?.id, ...said };
        try {
          await api.POST('/v1/admin/sos/{id}/assign', { params: pathOf(sos), body: assignment });
        } catch (error) {
          const hasArrived = from && failedWith(error, 'wrong_status') && (await readSOS(from.id)).status === 'ARRIVED';
          throw hasArrived ? new Error(t.act.tooLateToDivert(name)) : error;
        }
      },
    };
  });

export async function divert(sos: SOS, who: Candidate, jobId: string) {
  const isShowing = thisScreen();
  const job = await readSOS(jobId);
  if (!isShowing()) return;
  const holdsIt = isHeld(job) && job.professional?.id === who.id;
  if (holdsIt && job.status === 'ARRIVED') throw new Error(t.act.tooLateToDivert(nameOf(who)));
  void assign(sos, who, holdsIt ? job : undefined);
}

/** Says that the holder knows of a job that the desk gave them. */
export const acknowledge = (seen: SOS) =>
  ask(
    seen,
    (sos) =>
      hasSameHolder(sos, seen) && {
        title: t.act.acknowledgeTitle(holderOf(sos)),
        text: t.act.acknowledgeText,
        verb: t.act.acknowledge,
        done: t.act.acknowledged(holderOf(sos)),
        act: () =>
          api.POST('/v1/admin/sos/{id}/assign', {
            params: pathOf(sos),
            body: { professional_id: sos.professional?.id ?? '', ...asSeen(sos), confirmed: true },
          }),
      },
  );

export const release = (seen: SOS) =>
  ask(
    seen,
    (sos) =>
      hasSameHolder(sos, seen) && {
        title: t.act.releaseTitle(holderOf(sos)),
        text: t.act.releaseText,
        verb: t.act.release,
        done: t.act.released(holderOf(sos)),
        act: () =>
          api.POST('/v1/sos/{id}/release', {
            params: pathOf(sos),
            body: { professional_id: sos.professional?.id ?? '', ...asSeen(sos) },
          }),
      },
  );

function arrival(sos: SOS, askedAt: number, label: string) {
  return {
    draft: `arrive sos/${sos.id} people/${sos.professional?.id}`,
    fields: (errors: Record<string, string>) => <Minutes name="at" label={label} error={errors.at} />,
    act({ at: minutesAgo }: Record<string, string>) {
      const at = minutesAgo ? new Date(askedAt - Number(minutesAgo) * 60_000).toISOString() : undefined;
      return api.POST('/v1/sos/{id}/arrive', { params: pathOf(sos), body: { at, version: sos.version } });
    },
  };
}

export function arrive(seen: SOS) {
  const askedAt = now();
  return ask(
    seen,
    (sos) =>
      hasSameHolder(sos, seen) && {
        title: t.act.arriveTitle(holderOf(sos)),
        verb: t.act.arrive,
        done: t.act.arrived(holderOf(sos)),
        ...arrival(sos, askedAt, t.act.minutesAgo),
      },
  );
}

/** Stands by a holder's word of arrival that no position supports. */
export function confirmArrival(seen: SOS) {
  const askedAt = now();
  return ask(
    seen,
    (sos) =>
      sos.arrival?.in_doubt === true &&
      sos.professional?.id === seen.professional?.id && {
        title: t.act.confirmArrivalTitle(holderOf(sos)),
        text: t.act.confirmArrivalText,
        verb: t.act.confirmArrival,
        done: t.act.arrivalConfirmed,
        ...arrival(sos, askedAt, t.act.minutesAgoIfOther),
      },
  );
}

export const setETA = (seen: SOS) =>
  ask(
    seen,
    (sos) =>
      sos.status === 'ASSIGNED' &&
      hasSameHolder(sos, seen) && {
        draft: `eta sos/${sos.id} people/${sos.professional?.id}`,
        title: t.act.etaTitle(holderOf(sos)),
        fields: (errors) => (
          <Minutes name="eta_minutes" label={t.act.minutesFromNow} error={errors.eta_minutes} required />
        ),
        verb: t.act.setETA,
        done: t.act.etaSet,
        act: ({ eta_minutes }) =>
          api.PATCH('/v1/sos/{id}', {
            params: pathOf(sos),
            body: { eta_minutes: Number(eta_minutes), revision: sos.revision },
          }),
      },
  );

const extraMinutes = ['5', '10', '30', '60'].map((minutes) => [minutes, `${minutes} min`] as const);

export const extend = (seen: SOS) =>
  ask(
    seen,
    (sos) =>
      sos.status === 'PENDING' && {
        title: t.act.extendTitle,
        text: t.act.extendText(timeOfDay(sos.expires_at)),
        fields: () => <Choice name="minutes" label={t.act.extendBy} options={extraMinutes} />,
        verb: t.act.extend,
        async act({ minutes }) {
          // The API counts from now, and stops at the SOS's last deadline.
          const seconds = Math.max(0, Math.round(secondsUntil(sos.expires_at))) + Number(minutes) * 60;
          const request = { params: pathOf(sos), body: { seconds, revision: sos.revision } };
          const { expires_at } = await body(api.POST('/v1/admin/sos/{id}/extend', request));
          toast(expires_at === sos.expires_at ? t.act.notExtended : t.changes.extended(timeOfDay(expires_at)));
        },
      },
  );
