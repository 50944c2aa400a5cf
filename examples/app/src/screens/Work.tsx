import type { Config, Offer, Shift } from '@dibs-dispatch/client';
import { useEffect, useState } from 'react';
import { sendFromBackground } from '../device/background';
import { howToLocate, mayLocate } from '../device/location';
import { currentShift } from '../dibs';
import { type Action, useAction, useLive } from '../hooks';
import { ActionButton, Card, Choices, ConnectionNotice, Line, Notice, Title } from '../ui';
import { distance, tradeName } from '../words';
import { Job } from './Job';
import { PlaceField } from './PlaceField';

/** The professional's side: duty and offers, or the job. */
export function Work({ config, reloadMe }: { config: Config; reloadMe: () => void }) {
  const [shift] = useState(currentShift);
  const { on_duty, job, lostJob, offers, position, has_device, arrivalWaiting, connection, error } = useLive(shift);
  const action = useAction(job?.id);
  const [inBackground, setInBackground] = useState(true);

  const atWork = connection !== 'refused' && (on_duty || job !== null);
  const known = atWork || connection === 'live' || connection === 'refused';
  useEffect(() => {
    if (known) sendFromBackground(atWork).then(setInBackground, () => setInBackground(false));
  }, [known, atWork]);
  useEffect(() => {
    if (error?.code === 'forbidden') reloadMe();
  }, [error, reloadMe]);

  async function goOnDuty() {
    if (!(await mayLocate())) throw new Error(`Offers go by your place. ${howToLocate}`);
    await shift.setDuty(true);
  }

  return (
    <>
      <ConnectionNotice connection={connection} error={error} retry={shift.refresh} />
      <Notice>{action.failure}</Notice>
      <Notice>
        {atWork &&
          position !== 'fresh' &&
          `We do not know where you are${job ? '' : ', so you get no offers'}. ${howToLocate}`}
      </Notice>
      {job && <Job key={job.id} job={job} arrivalWaiting={arrivalWaiting} {...{ shift, config, action }} />}
      {!job && known && (
        <>
          <Title>{on_duty ? 'You are on duty' : 'You are off duty'}</Title>
          <Notice>
            {lostJob &&
              `Your job${lostJob.address && ` at ${lostJob.address}`} has been ended or taken back. Do not go on to it.`}
          </Notice>
          {offers.map((offer) => (
            <OfferCard key={offer.sos_id} {...{ offer, shift, config, action }} />
          ))}
          {on_duty && offers.length === 0 && <Line>No offers just now.</Line>}
          {on_duty && !(has_device && inBackground) && <Line quiet>Keep the app open, or you will miss offers.</Line>}
          {on_duty ? (
            <ActionButton action={action} label="Go off duty" does={() => shift.setDuty(false)} />
          ) : (
            <ActionButton action={action} label="Go on duty" fill="go" does={goOnDuty} />
          )}
        </>
      )}
      <PlaceField />
    </>
  );
}

function OfferCard({ offer, shift, config, action }: { offer: Offer; shift: Shift; config: Config; action: Action }) {
  const [minutes, setMinutes] = useState(20);
  const id = offer.sos_id;
  return (
    <Card>
      <Title>{tradeName(config, offer.trade)}</Title>
      {offer.priority === 'high' && <Line>Urgent</Line>}
      {offer.distance_m !== null && <Line quiet>{distance(offer.distance_m)}</Line>}
      {offer.description ? <Line>{offer.description}</Line> : null}
      {offer.terms ? <Line>{`Terms: ${offer.terms}`}</Line> : null}
      <Line quiet>I can be there in</Line>
      <Choices options={[10, 20, 45]} chosen={[minutes]} labelOf={(n) => `${n} min`} onChoose={setMinutes} />
      <ActionButton
        action={action}
        name={`accept ${id}`}
        label="Accept"
        fill="go"
        does={() => shift.accept(id, { eta_minutes: minutes })}
      />
      <ActionButton action={action} name={`decline ${id}`} label="Decline" does={() => shift.decline(id)} />
    </Card>
  );
}
