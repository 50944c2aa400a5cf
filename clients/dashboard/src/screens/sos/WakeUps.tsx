import { api, body } from '../../api/client';
import type { Schemas } from '../../api/types';
import { timeOfDay } from '../../format';
import { t } from '../../texts';
import { Card } from '../../ui/layout';
import { useNames, Who } from '../../ui/people';

export async function readWakeUps(id: string) {
  const query = { sos_id: id, channel: 'wake' as const, limit: 50 };
  return (await body(api.GET('/v1/admin/deliveries', { params: { query } }))).items;
}

const reasons = new Map(Object.entries(t.wakeUps.reasons));

function inWords({ kind, state, reason }: Schemas['Delivery']) {
  const whom = kind === 'wake_desk' ? t.wakeUps.desk : t.wakeUps.professional;
  return [whom, t.guest.states[state], reasons.get(reason) ?? reason].filter(Boolean).join(' · ');
}

/** The calls and texts that were to wake someone about an SOS, the latest first. */
export function WakeUps({ items }: { items: Schemas['Delivery'][] }) {
  const names = useNames(items.map((wakeUp) => wakeUp.woken_id));
  return items.length > 0 ? (
    <Card title={t.wakeUps.title}>
      <ol class="timeline wake-ups">
        {items.map((wakeUp) => (
          <li key={wakeUp.id}>
            <time dateTime={wakeUp.created_at}>{timeOfDay(wakeUp.created_at, 'medium')}</time>
            <div>
              {wakeUp.woken_id && [<Who key="who" id={wakeUp.woken_id} names={names} />, ' · ']}
              {inWords(wakeUp)}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  ) : null;
}
